import type { Script } from '../../../authoring';
import { ballot } from '../ballot';
import { eitherOrder, inTheDock, killer, nth } from '../case';
import { nextDay } from '../day';
import { kit, type Stay } from '../kit';
import { portrait } from '../pictures';
import { SUSPECTS } from '../suspects';
import { alibi } from './case';
import { CLUES, isSolvable, nudges } from './clues';
import { MOTIVES } from './motives';

const { goTo, menu, narrate, notice, option, pick, say, scene, set } = kit;

export const vote = ballot({
  id: 'vote',
  // Each suspect's story is told again when their turn comes.
  clues: (['trace', 'tape', 'book'] as const).map(
    (id) => (stay: Stay) => stay[id] && notice('system', CLUES[id].text(stay)),
  ),
  present: [
    (stay) => portrait(inTheDock(stay)),
    (stay) => stay.stories && say(inTheDock(stay).name, alibi(stay, inTheDock(stay)).claim),
  ],
  onRight: goTo('motive'),
  onPass: nextDay('morning'),
  hint: (stay) =>
    [...nudges(stay), isSolvable(stay) ? 'Only one person fits.' : 'More than one person fits.'].join(' '),
});

const scoff: Script<Stay> = (stay) => say(killer(stay).name, MOTIVES[killer(stay).id].scoff);

const confess: Script<Stay> = [
  (stay) => [
    narrate(`You read it out. ${killer(stay).name} sits down, all at once.`),
    say(killer(stay).name, MOTIVES[killer(stay).id].confession),
  ],
  set({ understood: true }),
  goTo('showdown'),
];

/** Without the motive, only the clues can convict. */
const missTheMark: Script<Stay> = [
  (stay) => say(killer(stay).name, 'That? That’s nothing to me. You don’t know me at all.'),
  (stay) =>
    isSolvable(stay)
      ? [narrate('But the clues are enough. The others move their chairs away.'), goTo('showdown')]
      : goTo('wrong-vote'),
];

export const motive = scene({
  enter: scoff,
  look: scoff,
  hint: 'Each job would hurt one of the four. What did this one talk about, at the first dinner?',
  ask: (stay, seed) => {
    const other = nth(SUSPECTS, stay.killer + pick(seed, 'other-motive', [1, 2, 3]));
    return menu(
      'Which job on the list had to be stopped?',
      eitherOrder(seed, 'motive', killer(stay), other).map((suspect, index) =>
        option(`job-${index + 1}`, MOTIVES[suspect.id].job, suspect === other ? missTheMark : confess),
      ),
    );
  },
});
