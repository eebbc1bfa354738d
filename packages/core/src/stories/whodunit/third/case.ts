import type { Script } from '../../../authoring';
import { deal, nth, seatsOn } from '../case';
import type { Stay } from '../kit';
import type { Suspect } from '../suspects';

type Feature = readonly [string, string];

/** What a witness can have heard. Each pair tells apart the floor, what it is made of, or how it shuts. */
const HEARD: readonly [Feature, Feature, Feature] = [
  ['I sat on the bottom stair all game. He never came past.', 'I was in the hall. His feet ran over my head.'],
  ['He called out that he’d got a splinter.', 'He called out that it was all rusty inside.'],
  ['I heard him turn a handle, and step in.', 'I heard something drop shut on top of him.'],
];

interface Hideout {
  readonly name: string;
  readonly seen: string;
  /** For each pair in `HEARD`, the one that is true of it. */
  readonly features: readonly [number, number, number];
  /** The piece of it that is built into the boat. */
  readonly relic: string;
}

/** Any two features pick out one hideout. So when two witnesses disagree, the other two settle it. */
export const HIDEOUTS: readonly [Hideout, ...Hideout[]] = [
  {
    name: 'ark',
    seen: 'Downstairs, an oak ark, with giraffes on its door.',
    features: [0, 0, 0],
    relic: 'half a painted giraffe',
  },
  {
    name: 'tub',
    seen: 'Downstairs, an iron tub, with a spotty lid.',
    features: [0, 1, 1],
    relic: 'something round, with spots',
  },
  {
    name: 'chest',
    seen: 'Upstairs, a pine chest, with TOYS on its lid.',
    features: [1, 0, 1],
    relic: 'a plank that says OY',
  },
  {
    name: 'rocket',
    seen: 'Upstairs, a tin rocket, with stars on its door.',
    features: [1, 1, 0],
    relic: 'a sheet of faded stars',
  },
];

export const dealCase: Script<Stay> = [deal('hideout', HIDEOUTS.length), deal('disputed', HEARD.length)];

export const hideout = (stay: Stay): Hideout => nth(HIDEOUTS, stay.hideout);

/** A wrong hideout that fits the lie. */
export function decoy(stay: Stay): Hideout {
  const feature = ({ features }: Hideout): number => nth(features, stay.disputed);
  return HIDEOUTS.find((each) => feature(each) !== feature(hideout(stay))) ?? HIDEOUTS[0];
}

/** The three honest witnesses each give one feature. The killer gives the opposite of one of them. */
export function testimony(stay: Stay, suspect: Suspect): string {
  const seat = seatsOn(stay, suspect);
  const feature = seat === 0 ? stay.disputed : seat - 1;
  return nth(nth(HEARD, feature), nth(hideout(stay).features, feature) + (seat === 0 ? 1 : 0));
}

export const PHOTOS = `Old photos show four places that he could fit. ${HIDEOUTS.map(({ seen }) => seen).join(' ')}`;

export const theBoat = (stay: Stay): string =>
  `The boatman has a squint, and grey curls. His boat is all patches. You spot a road sign, ${hideout(stay).relic}, and a tea tray.`;
