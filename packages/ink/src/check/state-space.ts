import { ALL, Diagrams, NONE, type StateSet } from '@emptydesk/core/check';
import type { Game } from '../engine/game';
import { LAST_RANDOM, STORY_SEED } from '../engine/load-state';
import { lookUp } from '../engine/table';
import type { Value } from '../engine/values';
import { destinationsOf, isLive, liveAt, type Transition } from './decision-trees';
import { wasSeeded } from './seeding';
import type { Variable, Variables } from './variables';

/** By level, a variable's code. */
export type Codes = ReadonlyMap<number, number>;

const RADIX = 32;

type Filter = (level: number) => boolean;

function memoised<Key, Made>(known: Map<Key, Made>, key: Key, make: () => Made): Made {
  const made = known.get(key) ?? make();
  known.set(key, made);
  return made;
}

/** Sets of a script's states, with the image and the preimage of a transition. */
export class StateSpace extends Diagrams {
  // The diagrams cache an operation by its function, so each function is made only once.
  readonly #filters = new Map<string, Filter>();
  readonly #allLevels: bigint;
  readonly #lookups = new Map<Codes, (level: number) => number | undefined>();

  constructor(
    private readonly variables: Variables,
    maxBytes: number,
  ) {
    super(maxBytes);
    this.#allLevels = (1n << BigInt(variables.all.length)) - 1n;
  }

  /** The states in which a level has a code from `least` to `most`, among some that depend only on deeper levels. */
  between(level: number, least: number, most: number, rest: StateSet = ALL): StateSet {
    return this.node(level, [...(least > 0 ? [least - 1, NONE] : []), most, rest, most + 1, NONE]);
  }

  /** The states that have all these codes. */
  matching(codes: Iterable<readonly [level: number, code: number]>): StateSet {
    const deepestFirst = [...codes].sort(([a], [b]) => b - a);
    return deepestFirst.reduce((rest, [level, code]) => this.between(level, code, code, rest), ALL);
  }

  /** A real game as a set of one state, or of all that agree with it on the variables that are known. */
  ofGame(game: Game, isKnown: (name: string) => boolean = () => true): StateSet {
    const { variables } = this;
    const isSeeded = variables.seeding === 'always' || wasSeeded(game);
    const has = (name: string): boolean =>
      lookUp(game.values, name) !== undefined && (isSeeded || (name !== STORY_SEED && name !== LAST_RANDOM));
    const known = variables.all.filter(({ name }) => isKnown(name));
    return this.matching(
      known.map((each) => [
        each.level,
        has(each.name) ? variables.codeOf(each, lookUp(game.values, each.name) ?? null) : 0,
      ]),
    );
  }

  /** A set that no longer says anything of these levels. It is rebuilt only as deep as the last of them. */
  without(set: StateSet, levels: bigint): StateSet {
    if (levels === 0n) return set;
    const digits = levels.toString(RADIX);
    const isQuantified = memoised(this.#filters, digits, () => (level) => isLive(levels, level));
    return this.exists(set, isQuantified, digits.length * Math.log2(RADIX));
  }

  /** Projects a set onto these levels: it no longer says anything of any other. */
  project(set: StateSet, levels: bigint): StateSet {
    return this.without(set, this.#allLevels & ~levels);
  }

  /** Splits a set by a variable. Each part no longer says anything of it. */
  split(set: StateSet, { level, values }: Variable): [code: number, part: StateSet][] {
    const codes: number[] = values.length <= 2 ? [...values.keys()] : [];
    for (let left = values.length <= 2 ? NONE : this.project(set, 1n << BigInt(level)); left !== NONE; ) {
      const code = this.sample(left).get(level) ?? 0;
      if (code >= values.length) break;
      codes.push(code);
      left = this.difference(left, this.between(level, 0, code));
    }
    const parts = codes.map((code): [number, StateSet] => [code, this.restrict(set, level, code)]);
    return parts.filter(([, part]) => part !== NONE);
  }

  /** The image of a transition, from a set that agrees with its guard and has been cofactored by it. */
  image(transition: Transition, source: StateSet): StateSet {
    const { location, writes, additions } = transition;
    const live = liveAt(destinationsOf(transition));
    const written = [...writes.keys()].reduce((bits, level) => bits | (1n << BigInt(level)), 0n);
    let set = this.without(source, location.live & ~(live & ~written));
    for (const [variable, amount] of additions) {
      set = this.split(set, variable).reduce((sum, [code, part]) => {
        const later = this.variables.codeOf(variable, added(variable, code, amount));
        return this.union(sum, this.intersection(part, this.between(variable.level, later, later)));
      }, NONE);
    }
    return this.intersection(set, this.matching(writes));
  }

  /** The preimage of a transition, without its guard. */
  preimage({ writes, additions }: Transition, target: StateSet): StateSet {
    if (target === NONE || target === ALL) return target;
    let set = this.restrictAll(
      target,
      memoised(this.#lookups, writes, () => (level) => writes.get(level)),
      Math.max(-1, ...writes.keys()),
    );
    for (const [variable, amount] of additions) {
      const { level, values } = variable;
      const after = set;
      set = [...values.keys()].reduce((sum, code) => {
        const later = this.variables.knownCode(variable, added(variable, code, amount)) ?? values.length;
        return this.union(sum, this.intersection(this.restrict(after, level, later), this.between(level, code, code)));
      }, NONE);
    }
    return set;
  }

  /** The states of `source` that take this transition into `target`. */
  guardedPreimage(transition: Transition, source: StateSet, target: StateSet): StateSet {
    const before = this.preimage(transition, target);
    return before === NONE
      ? NONE
      : this.intersection(source, this.intersection(before, this.matching(transition.guard)));
  }
}

/** A count with something added. The turns since a place that has never been visited stay as they are. */
function added({ values }: Variable, code: number, amount: number): Value {
  const value = values[code] ?? null;
  return typeof value === 'number' ? value + amount : value;
}
