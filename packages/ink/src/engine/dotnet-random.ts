import { MAX_INTEGER } from './arithmetic';

const SIZE = 55;
/** The first digits of the golden ratio, from which the table is filled. */
const FIRST_ENTRY = 161_803_398;
const FILL_STRIDE = 21;
const MIX_LAG = 31;
const DRAW_LAG = 21;
const MIX_ROUNDS = 4;

/** A difference modulo `MAX_INTEGER`. A large seed overflows here in .NET too. */
function difference(a: number, b: number): number {
  const wrapped = (a - b) | 0;
  return wrapped < 0 ? wrapped + MAX_INTEGER : wrapped;
}

/**
 * The numbers that .NET's `new Random(seed).Next()` gives, from which ink makes all its draws. It is Knuth's subtractive
 * generator, with .NET's lags.
 */
export function dotnetRandom(seed: number): () => number {
  const table = new Int32Array(SIZE);
  let previous = FIRST_ENTRY - Math.min(Math.abs(seed | 0), MAX_INTEGER);
  let current = 1;
  table[SIZE - 1] = previous;
  for (let step = 1; step < SIZE; step++) {
    table[((step * FILL_STRIDE) % SIZE) - 1] = current;
    [previous, current] = [current, difference(previous, current)];
  }
  const lagged = (index: number, lag: number): number =>
    difference(table[index] ?? 0, table[(index + lag) % SIZE] ?? 0);
  for (let step = 0; step < MIX_ROUNDS * SIZE; step++) table[step % SIZE] = lagged(step % SIZE, MIX_LAG);
  let drawn = 0;
  return () => {
    const index = drawn++ % SIZE;
    const next = Math.min(lagged(index, DRAW_LAG), MAX_INTEGER - 1);
    table[index] = next;
    return next;
  };
}
