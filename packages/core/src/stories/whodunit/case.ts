import type { Script } from '../../authoring';
import { kit, type Stay } from './kit';
import { SUSPECTS, type Suspect } from './suspects';

const { pick, set } = kit;

/** An item of a list that goes round. */
export function nth<T>(items: readonly [T, ...T[]], index: number): T {
  return items[index % items.length] ?? items[0];
}

/** The whole numbers from 0 up to a count. */
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Lets the seed choose one number of the case. */
export function deal(name: 'alibis' | 'way' | 'breakers' | 'hideout' | 'disputed', count: number): Script<Stay> {
  return (_, seed) => set({ [name]: pick(seed, name, upTo(count)) });
}

/** Anyone but the last game's killer. */
export const dealKiller: Script<Stay> = ({ lastKiller }, seed) => {
  const candidates = upTo(SUSPECTS.length).filter((index) => index + 1 !== lastKiller);
  return set({ killer: pick(seed, `killer-of-${candidates.length}`, candidates), lastKiller: 0 });
};

export const killer = (stay: Stay): Suspect => nth(SUSPECTS, stay.killer);

/** The suspect whom the vote has reached. */
export const inTheDock = ({ turn }: Stay): Suspect => nth(SUSPECTS, turn);

/** How many places after the killer a suspect stands, from 0 to 3. */
export const seatsOn = (stay: Stay, suspect: Suspect): number =>
  (SUSPECTS.indexOf(suspect) - stay.killer + SUSPECTS.length) % SUSPECTS.length;

/** A suspect's bit in `confessed`. */
export const bitOf = (suspect: Suspect): number => 2 ** SUSPECTS.indexOf(suspect);

export const hasConfessed = ({ confessed }: Stay, suspect: Suspect): boolean => (confessed & bitOf(suspect)) > 0;

/** The right answer and a wrong one, in an order that the seed fixes. */
export const eitherOrder = <T>(seed: string, name: string, right: T, wrong: T): T[] =>
  pick(seed, `order/${name}`, [true, false]) ? [right, wrong] : [wrong, right];
