import type { Script } from '../../../authoring';
import { deal, hasConfessed, killer, nth, seatsOn } from '../case';
import { kit, type Stay } from '../kit';
import { type ForEach, SUSPECTS, type Suspect } from '../suspects';

export interface Way {
  readonly name: string;
  readonly room: string;
  readonly hops: number;
  readonly prints: 'black' | 'wet';
}

/** The prints split these into two pairs, and so does the length. It takes both to pick out one. */
export const WAYS: readonly [Way, ...Way[]] = [
  { name: 'chimney', room: 'attic', hops: 5, prints: 'black' },
  { name: 'coal chute', room: 'garage', hops: 2, prints: 'black' },
  { name: 'drain', room: 'laundry', hops: 5, prints: 'wet' },
  { name: 'rain pipe', room: 'porch', hops: 2, prints: 'wet' },
];

/** How Chuckles got in. */
export const wayIn = (stay: Stay): Way => nth(WAYS, stay.way);

/** A wrong way that only one of the two clues rules out. */
export const rivalWay = (stay: Stay, seed: string): Way => nth(WAYS, stay.way ^ kit.pick(seed, 'rival', [1, 2]));

/** Where a suspect really was. Each was at the top of a different way, and the killer at the one that was used. */
export function roomOf(stay: Stay, suspect: Suspect): string {
  return nth(WAYS, stay.way + seatsOn(stay, suspect)).room;
}

/** Something that can be found, as it is when it fits a story and when it breaks it. */
type Thing = readonly [name: string, fits: string, breaks: string];

export interface Lie {
  readonly claim: string;
  /** The case picks which of the two breaks it. */
  readonly things: readonly [Thing, Thing];
}

/** The things for the first two are in the cellar, and the rest in the office. */
export const LIES: readonly [Lie, Lie, Lie, Lie] = [
  {
    claim: 'I was watching the quiz on TV.',
    things: [
      ['main fuse', 'blew at six, and was changed at seven', 'blew at eight, and was changed at ten'],
      ['newspaper', 'lists football at eight, then questions and prizes', 'lists football all night, on every channel'],
    ],
  },
  {
    claim: 'I was having a hot bath.',
    things: [
      [
        'boiler log',
        'says the fire died on Monday, and was relit on Tuesday',
        'says the fire went out on Monday, for good',
      ],
      ['only plug', 'is cracked, but wet and soapy', 'is deep in old cobwebs'],
    ],
  },
  {
    claim: 'I was at the telescope, counting stars.',
    things: [
      ['weather chart', 'shows a gap in the clouds from eight to ten', 'shows thick cloud from dusk to dawn'],
      [
        'repair slip',
        'says the big lens was away for months, until last week',
        'says the big lens comes back next week',
      ],
    ],
  },
  {
    claim: 'I was making an omelette.',
    things: [
      ['only egg box', 'has six holes and four eggs', 'has six holes and six eggs'],
      ['only pan', 'is stone cold, with a yellow crust', 'has been a mouse’s nest for months'],
    ],
  },
];

export const dealCase: Script<Stay> = [
  deal('alibis', LIES.length),
  deal('way', WAYS.length),
  deal('breakers', 2 ** LIES.length),
];

export const lieOf = (stay: Stay, suspect: Suspect): Lie => nth(LIES, SUSPECTS.indexOf(suspect) + stay.alibis);

/** Who tells the lie at this place in `LIES`. */
export const liar = (stay: Stay, index: number): Suspect => nth(SUSPECTS, index + LIES.length - stay.alibis);

/** The thing that breaks a lie. */
export const breaker = ({ breakers }: Stay, lie: Lie): Thing => nth(lie.things, breakers >> LIES.indexOf(lie));

/** One of a lie's things, as it is in this case. */
export function describe(stay: Stay, lie: Lie, thing: Thing): string {
  const [name, fits, breaks] = thing;
  return `The ${name} ${thing === breaker(stay, lie) ? breaks : fits}.`;
}

/** What each was ashamed of. It has to fit any of the four rooms. */
const SECRETS: ForEach<string> = {
  moss: 'I keep a life jacket there. A very small one.',
  quill: 'I was writing a name on the wall. It isn’t in my book.',
  bell: 'I was putting out milk and a biscuit. I do it every night.',
  fig: 'I was looking behind things. I can’t stop, in this house.',
};

/** Whether you know the way in, and who was at the top of it: they said so, or the other three were elsewhere. */
export function canProve(stay: Stay): boolean {
  if (!stay.prints || !stay.tray) return false;
  const silent = SUSPECTS.filter((suspect) => !hasConfessed(stay, suspect));
  return silent.length === 1 || !silent.includes(killer(stay));
}

/** What a suspect now says about nine o'clock. */
export function storyOf(stay: Stay, suspect: Suspect): string {
  return hasConfessed(stay, suspect)
    ? `I was in the ${roomOf(stay, suspect)}. ${SECRETS[suspect.id]}`
    : lieOf(stay, suspect).claim;
}
