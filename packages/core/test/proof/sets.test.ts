import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL, Diagrams, NONE, OutOfMemory, type StateSet } from '../../src/check/proof/diagrams';

type Valuation = readonly number[];

const SIZES = [2, 4, 1, 5];
const MEGABYTE = 2 ** 20;
const STATES = SIZES.reduce<Valuation[]>(
  (states, size) => states.flatMap((codes) => Array.from({ length: size }, (_, code) => [...codes, code])),
  [[]],
);

/** The diagram for a rule, built from this level down. */
function diagram(
  diagrams: Diagrams,
  holds: (codes: Valuation) => boolean,
  sizes = SIZES,
  codes: Valuation = [],
): StateSet {
  const size = sizes[codes.length];
  if (size === undefined) return holds(codes) ? ALL : NONE;
  const edges = Array.from({ length: size }, (_, code) => [code, diagram(diagrams, holds, sizes, [...codes, code])]);
  return diagrams.node(codes.length, edges.flat());
}

const level = fc.nat(SIZES.length - 1);
/** A rule that reads only some of the levels, so that diagrams skip the others. */
const rule = fc
  .tuple(fc.subarray([...SIZES.keys()]), fc.array(fc.boolean(), { minLength: 40, maxLength: 40 }))
  .map(([read, table]) => (codes: Valuation): boolean => {
    const row = read.reduce((sum, each) => sum * (SIZES[each] ?? 1) + (codes[each] ?? 0), 0);
    return table[row] === true;
  });
const codeIn =
  (codes: Valuation) =>
  (each: number): number =>
    codes[each] ?? 0;

function check<Values extends [unknown, ...unknown[]]>(
  arbitraries: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> },
  holds: (diagrams: Diagrams, ...values: Values) => void,
): void {
  // One pool for all the cases, so that it grows and its cache is reused.
  const diagrams = new Diagrams(64 * MEGABYTE);
  fc.assert(
    fc.property(fc.tuple<Values>(...arbitraries), (values) => holds(diagrams, ...values)),
    { seed: 1, numRuns: 300 },
  );
}

test('a set has the states of its rule, in its own pool and in another', () =>
  check([rule], (diagrams, holds) => {
    const [set, other] = [diagram(diagrams, holds), new Diagrams(MEGABYTE)];
    expect(STATES.filter((codes) => diagrams.has(set, codeIn(codes)))).toEqual(STATES.filter(holds));
    expect(other.copyFrom(diagrams, set)).toBe(diagram(other, holds));
  }));

test('union, intersection and difference give the one diagram for their result', () =>
  check([rule, rule], (diagrams, first, second) => {
    const [a, b] = [diagram(diagrams, first), diagram(diagrams, second)];
    expect(diagrams.union(a, b)).toBe(diagram(diagrams, (codes) => first(codes) || second(codes)));
    expect(diagrams.intersection(a, b)).toBe(diagram(diagrams, (codes) => first(codes) && second(codes)));
    expect(diagrams.difference(a, b)).toBe(diagram(diagrams, (codes) => first(codes) && !second(codes)));
  }));

test('the states before a write are those that the write takes into the set', () =>
  check([rule, level, fc.integer({ min: -6, max: 6 })], (diagrams, holds, at, amount) => {
    const [set, size] = [diagram(diagrams, holds), SIZES[at] ?? 1];
    const clamped = (code: number): number => Math.max(0, Math.min(size - 1, code));
    const code = clamped(amount);
    expect(diagrams.preimageOfAdd(set, at, amount, size)).toBe(
      diagram(diagrams, (codes) => holds(codes.with(at, clamped(codeIn(codes)(at) + amount)))),
    );
    expect(diagrams.restrict(set, at, code)).toBe(diagram(diagrams, (codes) => holds(codes.with(at, code))));
    expect(diagrams.restrictAll(set, (each) => (each === at ? code : each === 0 ? 1 : undefined))).toBe(
      diagram(diagrams, (codes) => holds(codes.with(0, 1).with(at, code))),
    );
  }));

test('a set depends on just the levels that can change its answer', () =>
  check([rule], (diagrams, holds) => {
    const matters = (at: number): boolean => STATES.some((codes) => holds(codes) !== holds(codes.with(at, 0)));
    expect(diagrams.support(diagram(diagrams, holds))).toEqual(new Set([...SIZES.keys()].filter(matters)));
  }));

test('the distance to a set is that to its nearest state', () =>
  check([rule, fc.constantFrom(...STATES)], (diagrams, holds, from) => {
    const distanceTo = (codes: Valuation): number =>
      SIZES.reduce((sum, size, at) => sum + Math.abs(codeIn(codes)(at) - codeIn(from)(at)) / size, 0);
    const nearest = Math.min(...STATES.filter(holds).map(distanceTo));
    expect(diagrams.distance(diagram(diagrams, holds), codeIn(from), SIZES)).toBeCloseTo(nearest);
  }));

/** The states in which each of the first levels equals its partner among the rest. It doubles with each pair. */
function twins(diagrams: Diagrams, pairs: number): StateSet {
  return Array.from({ length: pairs }, (_, pair) => {
    const [low, high] = [
      diagrams.node(pairs + pair, [0, ALL, 1, NONE]),
      diagrams.node(pairs + pair, [0, NONE, 1, ALL]),
    ];
    return diagrams.node(pair, [0, low, 1, high]);
  }).reduce((all, each) => diagrams.intersection(all, each));
}

test('paced work comes in pieces, and has the same result', () => {
  const diagrams = new Diagrams(512 * MEGABYTE);
  const steps = diagrams.resumable(() => twins(diagrams, 17));
  let [step, pieces] = [steps.next(), 1];
  for (; !step.done; pieces++) step = steps.next();
  expect(pieces).toBeGreaterThan(1);
  expect(step.value).toBe(twins(diagrams, 17));
});

test('diagrams that outgrow their memory throw TooBig', () => {
  expect(() => twins(new Diagrams(MEGABYTE), 17)).toThrow(OutOfMemory);
});

test('no operation is limited by the call stack', () => {
  const depth = 30_000;
  const diagrams = new Diagrams(256 * MEGABYTE);
  const allZeroThen = (last, into = diagrams) => {
    let set = last;
    for (let each = depth - 1; each >= 0; each--) set = into.node(each, [0, set, 1, NONE]);
    return set;
  };
  const off = allZeroThen(diagrams.node(depth, [0, ALL, 1, NONE]));
  const on = allZeroThen(diagrams.node(depth, [0, NONE, 1, ALL]));
  const either = allZeroThen(ALL);
  expect([diagrams.union(off, on), diagrams.intersection(off, on), diagrams.difference(either, on)]).toEqual([
    either,
    NONE,
    off,
  ]);
  expect([diagrams.restrict(on, depth, 1), diagrams.exists(on, (each) => each === depth)]).toEqual([either, either]);
  expect(diagrams.distance(on, () => 0, Array(depth + 1).fill(2))).toBe(0.5);
  const other = new Diagrams(256 * MEGABYTE);
  expect(other.copyFrom(diagrams, either)).toBe(allZeroThen(ALL, other));
});
