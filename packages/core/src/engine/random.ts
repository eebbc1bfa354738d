/// <reference path="./alea.d.ts" />
import alea from 'esm-seedrandom/esm/alea.mjs';

/**
 * Numbers from 0 up to 1, fixed by the seed and the draw's name. There is no running stream, so undo cannot
 * re-roll a draw and no draw disturbs another.
 */
export function random(seed: string, name: string): () => number {
  return alea(`${seed}\n${name}`);
}

/** One choice among some outcomes: the `index`th that is drawn under a name. */
export interface Draw {
  readonly name: string;
  readonly index: number;
  readonly outcomes: number;
}

/** The checker passes a stand-in for the seed, whose method of this name decides each `Draw`. */
export const DRAW = Symbol.for('emptydesk.draw');

/** Gives the draws of a name in order, each from 0 up to its number of outcomes. */
function drawsOf(seed: string, name: string): (outcomes: number) => number {
  const decide: ((draw: Draw) => number) | undefined = typeof seed === 'object' ? Object(seed)[DRAW] : undefined;
  let index = 0;
  if (decide) return (outcomes) => (outcomes > 1 ? decide({ name, index: index++, outcomes }) : 0);
  const next = random(seed, name);
  return (outcomes) => Math.floor(next() * outcomes);
}

/** How a draw comes out with a seed. */
export function outcomeOf(seed: string, { name, index, outcomes }: Draw): number {
  const next = random(seed, name);
  for (let skipped = 0; skipped < index; skipped++) next();
  return Math.floor(next() * outcomes);
}

/** The name of the draws that shuffle a `roll` for one pass through its scripts. */
export const packName = (name: string, pass: number): string => `roll/${name}/${pass}`;

/** One of the items, fixed by the seed and the draw's name. */
export function pick<T>(seed: string, name: string, items: readonly T[]): T {
  const item = items[drawsOf(seed, name)(items.length)];
  if (item === undefined) throw new RangeError(`The draw "${name}" has nothing to pick from.`);
  return item;
}

/** The items in an order that the seed and the draw's name fix. */
export function shuffled<List extends readonly unknown[]>(seed: string, name: string, items: List): List {
  const draw = drawsOf(seed, name);
  const bag = [...items];
  // `map` keeps the length, which the compiler cannot see.
  return items.map(() => bag.splice(draw(bag.length), 1)[0]) as readonly unknown[] as List;
}
