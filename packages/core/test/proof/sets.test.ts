import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL, NONE, Sets, type StateSet, TooBig } from '../../src/check/proof/diagrams';

type Codes = readonly number[];

const SIZES = [2, 4, 1, 5];
const MEGABYTE = 2 ** 20;
const STATES = SIZES.reduce<Codes[]>(
  (states, size) => states.flatMap((codes) => Array.from({ length: size }, (_, code) => [...codes, code])),
  [[]],
);

/** The diagram for a rule, built from this level down. */
function diagram(sets: Sets, holds: (codes: Codes) => boolean, sizes = SIZES, codes: Codes = []): StateSet {
  const size = sizes[codes.length];
  if (size === undefined) return holds(codes) ? ALL : NONE;
  const edges = Array.from({ length: size }, (_, code) => [code, diagram(sets, holds, sizes, [...codes, code])]);
  return sets.node(codes.length, edges.flat());
}

const level = fc.nat(SIZES.length - 1);
/** A rule that reads only some of the levels, so that diagrams skip the others. */
const rule = fc
  .tuple(fc.subarray([...SIZES.keys()]), fc.array(fc.boolean(), { minLength: 40, maxLength: 40 }))
  .map(([read, table]) => (codes: Codes): boolean => {
    const row = read.reduce((sum, each) => sum * (SIZES[each] ?? 1) + (codes[each] ?? 0), 0);
    return table[row] === true;
  });
const codeIn =
  (codes: Codes) =>
  (each: number): number =>
    codes[each] ?? 0;

function check<Values extends [unknown, ...unknown[]]>(
  arbitraries: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> },
  holds: (sets: Sets, ...values: Values) => void,
): void {
  // One pool for all the cases, so that it grows and its cache is reused.
  const sets = new Sets(64 * MEGABYTE);
  fc.assert(
    fc.property(fc.tuple<Values>(...arbitraries), (values) => holds(sets, ...values)),
    { seed: 1, numRuns: 300 },
  );
}

test('a set has the states of its rule, in its own pool and in another', () =>
  check([rule], (sets, holds) => {
    const [set, other] = [diagram(sets, holds), new Sets(MEGABYTE)];
    expect(STATES.filter((codes) => sets.has(set, codeIn(codes)))).toEqual(STATES.filter(holds));
    expect(other.adopt(sets, set)).toBe(diagram(other, holds));
  }));

test('union, intersection and difference give the one diagram for their result', () =>
  check([rule, rule], (sets, first, second) => {
    const [a, b] = [diagram(sets, first), diagram(sets, second)];
    expect(sets.union(a, b)).toBe(diagram(sets, (codes) => first(codes) || second(codes)));
    expect(sets.intersection(a, b)).toBe(diagram(sets, (codes) => first(codes) && second(codes)));
    expect(sets.difference(a, b)).toBe(diagram(sets, (codes) => first(codes) && !second(codes)));
  }));

test('the states before a write are those that the write takes into the set', () =>
  check([rule, level, fc.integer({ min: -6, max: 6 })], (sets, holds, at, amount) => {
    const [set, size] = [diagram(sets, holds), SIZES[at] ?? 1];
    const clamped = (code: number): number => Math.max(0, Math.min(size - 1, code));
    const code = clamped(amount);
    expect(sets.beforeAdding(set, at, amount, size)).toBe(
      diagram(sets, (codes) => holds(codes.with(at, clamped(codeIn(codes)(at) + amount)))),
    );
    expect(sets.beforeSetting(set, at, code)).toBe(diagram(sets, (codes) => holds(codes.with(at, code))));
    expect(sets.beforeSettingAll(set, (each) => (each === at ? code : each === 0 ? 1 : undefined))).toBe(
      diagram(sets, (codes) => holds(codes.with(0, 1).with(at, code))),
    );
  }));

test('a set depends on just the levels that can change its answer', () =>
  check([rule], (sets, holds) => {
    const matters = (at: number): boolean => STATES.some((codes) => holds(codes) !== holds(codes.with(at, 0)));
    expect(sets.levelsOf(diagram(sets, holds))).toEqual(new Set([...SIZES.keys()].filter(matters)));
  }));

test('the distance to a set is that to its nearest state', () =>
  check([rule, fc.constantFrom(...STATES)], (sets, holds, from) => {
    const distanceTo = (codes: Codes): number =>
      SIZES.reduce((sum, size, at) => sum + Math.abs(codeIn(codes)(at) - codeIn(from)(at)) / size, 0);
    const nearest = Math.min(...STATES.filter(holds).map(distanceTo));
    expect(sets.distance(diagram(sets, holds), codeIn(from), SIZES)).toBeCloseTo(nearest);
  }));

/** The states in which each of the first levels equals its partner among the rest. It doubles with each pair. */
function twins(sets: Sets, pairs: number): StateSet {
  return Array.from({ length: pairs }, (_, pair) => {
    const [low, high] = [sets.node(pairs + pair, [0, ALL, 1, NONE]), sets.node(pairs + pair, [0, NONE, 1, ALL])];
    return sets.node(pair, [0, low, 1, high]);
  }).reduce((all, each) => sets.intersection(all, each));
}

test('paced work comes in pieces, and has the same result', () => {
  const sets = new Sets(512 * MEGABYTE);
  const steps = sets.paced(() => twins(sets, 17));
  let [step, pieces] = [steps.next(), 1];
  for (; !step.done; pieces++) step = steps.next();
  expect(pieces).toBeGreaterThan(1);
  expect(step.value).toBe(twins(sets, 17));
});

test('diagrams that outgrow their memory throw TooBig', () => {
  expect(() => twins(new Sets(MEGABYTE), 17)).toThrow(TooBig);
});
