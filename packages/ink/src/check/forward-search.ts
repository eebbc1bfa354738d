import { ALL, NONE, type StateSet } from '@emptydesk/core/check';
import { type DecisionTree, DUPLICATE, destinationsOf, type Location, liveAt, type Transition } from './decision-trees';
import type { Model } from './model';
import type { StateSpace } from './state-space';
import type { Variable } from './variables';

/** A call stack may be this many times shallower than the number of values that a variable is allowed. */
const VALUES_PER_FRAME = 8;
const PROPAGATIONS_IN_ORDER = 100;

/**
 * The states that a transition brought to a location for the first time, and those that it started from. Routes are
 * rebuilt from these.
 */
interface Arrival {
  readonly transition: Transition;
  readonly source: StateSet;
  readonly fresh: StateSet;
}

/** A part of a location's states on its way down the decision tree, with the values that it has given so far. */
interface Partition {
  readonly find: () => DecisionTree | undefined;
  readonly set: StateSet;
  readonly branchValues: readonly (readonly [level: number, code: number])[];
  readonly outcomes: readonly number[];
}

type OnTransition = (transition: Transition, states: StateSet) => Generator<void>;

/** Below 0 if the first location comes earlier in the script's control flow. */
export function byRank(a: Location, b: Location): number {
  const index = a.ranks.findIndex((rank, each) => rank !== b.ranks[each]);
  return index < 0 ? 0 : (a.ranks[index] ?? 0) - (b.ranks[index] ?? 0);
}

/**
 * Symbolic forward reachability, by a worklist: finds the states in which each choice can be on offer, by taking whole
 * sets of them through the decision trees. A branch that has not been learnt is learnt by running one state of the set.
 */
export class ForwardSearch {
  readonly #reached = new Map<Location, StateSet>();
  /** The worklist: by location, the states whose turns have yet to be taken. */
  readonly #pending = new Map<Location, StateSet>();
  /** States that are left for a later round, since a variable in them has more values than this round allows. */
  readonly postponed = new Map<Location, StateSet>();
  readonly #arrivals = new Map<Location, Arrival[]>();
  #propagations = 0;

  constructor(
    private readonly model: Model,
    private readonly space: StateSpace,
    start: StateSet,
  ) {
    this.#reached.set(model.start, start);
    this.#pending.set(model.start, start);
  }

  statesOf(location: Location): StateSet {
    return this.#reached.get(location) ?? NONE;
  }

  /** The variables that have more than so many values. */
  overLimit(limit: number): Variable[] {
    return this.model.variables.all.filter(({ values }) => values.length > limit);
  }

  #arrive(transition: Transition, source: StateSet): void {
    const { space } = this;
    const destinations = destinationsOf(transition);
    const after = destinations.length > 0 ? space.image(transition, source) : NONE;
    const live = liveAt(destinations);
    for (const location of destinations) {
      const fresh = space.difference(space.without(after, live & ~location.live), this.statesOf(location));
      if (fresh === NONE) continue;
      // Both are worked out before either is kept, since `resumable` may interrupt this and start it again.
      const known = this.statesOf(location);
      const reached = space.union(known, fresh);
      const waiting = this.#pending.get(location) ?? NONE;
      this.#pending.set(location, waiting === known ? reached : space.union(waiting, fresh));
      this.#reached.set(location, reached);
      const arrivals = this.#arrivals.get(location) ?? [];
      this.#arrivals.set(location, arrivals);
      arrivals.push({ transition, source, fresh });
    }
  }

  /** Splits some states by the location's decision tree, and takes each part through its transition. */
  *#propagate(location: Location, states: StateSet, onTransition: OnTransition): Generator<void> {
    const { space } = this;
    const stack: Partition[] = [{ find: () => location.tree, set: states, branchValues: [], outcomes: [] }];
    for (let partition = stack.pop(); partition; partition = stack.pop()) {
      const { find, set, branchValues, outcomes } = partition;
      if (!find()) {
        const known = new Map(branchValues);
        const sample = space.sampler(set);
        this.model.learn(location, (level) => known.get(level) ?? sample(level), outcomes);
      }
      const tree = find();
      if (!tree) throw new Error('One state of the script ran in two ways.');
      if (tree === DUPLICATE) {
        yield;
        continue;
      }
      if (!('branches' in tree)) {
        yield* space.resumable(() => this.#arrive(tree, set));
        yield* onTransition(tree, set);
        yield;
        continue;
      }
      const { variable, branches } = tree;
      const parts = variable
        ? yield* space.resumable(() => space.split(set, variable))
        : Array.from({ length: tree.outcomes }, (_, outcome) => [outcome, set] as const);
      for (const [branchValue, part] of parts.toReversed()) {
        stack.push({
          find: () => branches.get(branchValue),
          set: part,
          branchValues: variable ? [...branchValues, [variable.level, branchValue]] : branchValues,
          outcomes: variable ? outcomes : [...outcomes, branchValue],
        });
      }
    }
  }

  /**
   * Takes the earliest location from the worklist. At first a turn that was cut is finished before the next is begun,
   * which keeps routes short.
   */
  #nextPending(): [Location, StateSet] {
    const isEarly = this.#propagations++ < PROPAGATIONS_IN_ORDER;
    const order = (a: Location, b: Location): number =>
      byRank(a, b) || (isEarly ? Number(!a.cutPoint) - Number(!b.cutPoint) : 0);
    return [...this.#pending].reduce((first, each) => (order(each[0], first[0]) < 0 ? each : first));
  }

  /** The states of a location in which nothing has more than the values allowed. */
  #withinLimit({ variantIndex, ranks, live }: Location, limit: number): StateSet {
    if (variantIndex >= limit || ranks.length > limit / VALUES_PER_FRAME) return NONE;
    const within = this.overLimit(limit).reduceRight(
      (rest, { level }) => this.space.between(level, 0, limit - 1, rest),
      ALL,
    );
    return within === ALL ? ALL : this.space.project(within, live);
  }

  /**
   * Searches until nothing is left but what has been postponed. A counter with no limit would otherwise keep the search
   * from the rest of the story. Taking the earliest location first finishes each loop before anything that it leads to.
   */
  *run(limit: number, onTransition: OnTransition): Generator<void> {
    const { space, postponed } = this;
    for (const [location, states] of postponed) this.#pending.set(location, states);
    postponed.clear();
    while (this.#pending.size > 0) {
      const [location, states] = this.#nextPending();
      this.#pending.delete(location);
      const now = yield* space.resumable(() => space.intersection(states, this.#withinLimit(location, limit)));
      if (now !== states)
        postponed.set(
          location,
          yield* space.resumable(() => space.union(postponed.get(location) ?? NONE, space.difference(states, now))),
        );
      if (now !== NONE) yield* this.#propagate(location, now, onTransition);
    }
  }

  /** The transitions from the start to this one, taken in one of these states of its location. */
  *routeTo(last: Transition, states: StateSet): Generator<void, Transition[]> {
    const { space } = this;
    const route = [last];
    for (let [transition, set] = [last, states]; transition.location !== this.model.start; route.unshift(transition)) {
      const location = transition.location;
      const wanted = set;
      // The earliest arrival of any of them started from states that had arrived earlier still.
      let found: Arrival | undefined;
      for (const arrival of this.#arrivals.get(location) ?? []) {
        if ((yield* space.resumable(() => space.intersection(arrival.fresh, wanted))) === NONE) continue;
        found = arrival;
        break;
      }
      if (!found) throw new Error('A state of the script has no route.');
      const { source, fresh, transition: earlier } = found;
      transition = earlier;
      set = yield* space.resumable(() => space.guardedPreimage(earlier, source, space.intersection(fresh, wanted)));
    }
    return route;
  }
}
