import { shuffled } from '../../engine/random';
import { type Four, lastVisit } from './clues';
import { kit } from './kit';

// What Jacques is really after. On his last visit he hid it in one of four ornaments. Two of them behave as the switch
// does, and two are old enough, so it takes both the printer's notice and Jacques's date to pick out one.

const { pick } = kit;

interface Ornament {
  readonly noun: string;
  /** What comes before its year. */
  readonly dated: string;
  readonly magnetic: string;
  readonly warm: string;
}

/** The first safe holds the first two, and the second safe the rest. */
export const ORNAMENTS: Four<Ornament> = [
  {
    noun: 'snow globe',
    dated: 'from the Christmas party of',
    magnetic: 'trails a string of paperclips',
    warm: 'has mostly thawed',
  },
  {
    noun: 'china pig',
    dated: 'stamped',
    magnetic: 'has a beard of staples',
    warm: 'has melted the toffee next to it',
  },
  {
    noun: 'golf trophy',
    dated: 'for coming ninth in',
    magnetic: 'has to be peeled off the steel shelf',
    warm: 'feels as if someone has just put it down',
  },
  {
    noun: 'rubber duck',
    dated: 'from Team Day',
    magnetic: 'lunges at your zip',
    warm: 'gets the look that Admin gives the router',
  },
];

const isMagnetic = (seed: string): boolean => pick(seed, 'switch', [true, false]);

/** The hiding place, the one that is like it but too new, the one that is old but unlike it, and the one that is neither. */
const roles = (seed: string): Four<Ornament> => shuffled(seed, 'ornaments', ORNAMENTS);

/** Each role's year, counted from the break-in. */
const YEARS_ON = [-2, 3, -4, 1];

export const hidingPlace = (seed: string): Ornament => roles(seed)[0];

export const rewardNotice = (seed: string): string =>
  `‘Reward. Our master switch, which turns off the ink warning in every Inkwell, is still missing since the break-in. It is thumb-sized and ${isMagnetic(seed) ? 'strongly magnetic' : 'always warm'}. The intruder was searched, and had nothing on him.’`;

/** The two ornaments in one of the first two safes, as they were seen. */
export function ornamentsIn(safe: number, seed: string): string {
  const describe = (ornament: Ornament): string => {
    const role = roles(seed).indexOf(ornament);
    const behaviour = role < 2 === isMagnetic(seed) ? ornament.magnetic : ornament.warm;
    return `A ${ornament.noun}, ${ornament.dated} ${lastVisit(seed) + (YEARS_ON[role] ?? 0)}, ${behaviour}.`;
  };
  return ORNAMENTS.slice(safe * 2, safe * 2 + 2)
    .map(describe)
    .join(' ');
}

export const solution = (seed: string): string =>
  `He had nothing on him because he’d left it in a safe. Two of the ornaments were ${isMagnetic(seed) ? 'magnetic' : 'warm'}, and only the ${hidingPlace(seed).noun} was there in ${lastVisit(seed)}.`;
