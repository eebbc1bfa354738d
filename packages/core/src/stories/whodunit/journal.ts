import { hasConfessed } from './case';
import * as first from './first/clues';
import { IN_THE_WALL } from './first/dinner';
import { LIST, MOTIVES } from './first/motives';
import { PRIZES } from './first/prizes';
import { TICKING } from './first/traps';
import { kit, type Stay } from './kit';
import { storyOf } from './second/case';
import * as second from './second/clues';
import { SPRING } from './second/spring';
import { SUSPECTS, type Suspect } from './suspects';
import { PHOTOS, testimony, theBoat } from './third/case';
import { ONE_LIAR } from './third/crossing';

const { entry } = kit;

type Entry = ReturnType<typeof entry>;

function suspectEntry(suspect: Suspect): Entry {
  return entry({
    label: suspect.name,
    when: (stay) => stay.met || hasConfessed(stay, suspect),
    text: (stay) => {
      if (stay.night === 1) return suspect.seen;
      return `‘${stay.night === 2 ? storyOf(stay, suspect) : testimony(stay, suspect)}’`;
    },
  });
}

const item = (label: string, text: string, when: (stay: Stay) => boolean): Entry => entry({ label, text, when });

const SMALL_TALK = SUSPECTS.map(({ id, name }) => `${name}: ‘${MOTIVES[id].smallTalk}’`).join(' ');

export const journal: Readonly<Record<string, Entry>> = {
  ...Object.fromEntries(SUSPECTS.map((suspect) => [`suspect-${suspect.id}`, suspectEntry(suspect)])),
  chuckles: entry({ label: 'Chuckles', when: ({ met }) => met, text: ({ night }) => (night === 1 ? TICKING : SPRING) }),
  ...Object.fromEntries(
    first.CLUE_IDS.map((id) => [
      `clue-${id}`,
      entry({ label: first.CLUES[id].label, text: first.CLUES[id].text, when: (stay) => stay[id] }),
    ]),
  ),
  dinner: item('The first dinner', `${SMALL_TALK} ${IN_THE_WALL} ${LIST}`, ({ list }) => list),
  ...Object.fromEntries(Object.entries(second.CLUES).map(([id, clue]) => [`clue-${id}`, entry(clue)])),
  arrival: entry({
    label: 'The way here',
    when: ({ told }) => told,
    text: (stay) => `${theBoat(stay)} Mr Pym made Chuckles to look like Charlie: the same curls, the same wink.`,
  }),
  photos: item('The photos', `${PHOTOS} ${ONE_LIAR}`, ({ told }) => told),
  'item-torch': item('Torch', PRIZES.torch.use, PRIZES.torch.isSold),
  'item-key': item('Key', PRIZES.key.use, PRIZES.key.isSold),
  'item-scissors': item('Scissors', PRIZES.scissors.use, PRIZES.scissors.isSold),
  'item-first-aid-kit': item('First-aid kit', PRIZES.firstAid.use, ({ firstAid }) => firstAid === 'packed'),
};
