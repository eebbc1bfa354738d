import { ALL, NONE, type StateSet } from '@emptydesk/core/check';
import type { Model } from './model';
import type { Space } from './space';
import type { Leaf, Site, Tree } from './trees';
import type { Variable } from './variables';

/** A call stack may be this many times shallower than the number of values that a variable is allowed. */
const VALUES_A_FRAME = 8;
const PUSHES_IN_ORDER = 100;

/** The states that a leaf brought to a site for the first time, and those that it started from. */
interface Arrival {
  readonly leaf: Leaf;
  readonly source: StateSet;
  readonly fresh: StateSet;
}

/** A part of a site's states on its way down the tree, with the answers that it has given so far. */
interface Descent {
  readonly find: () => Tree | undefined;
  readonly set: StateSet;
  readonly answers: readonly (readonly [level: number, code: number])[];
  readonly outcomes: readonly number[];
}

type OnLeaf = (leaf: Leaf, states: StateSet) => Generator<void>;

/** Below 0 if the first site comes earlier in the script's flow. */
export function byRank(a: Site, b: Site): number {
  const index = a.ranks.findIndex((rank, each) => rank !== b.ranks[each]);
  return index < 0 ? 0 : (a.ranks[index] ?? 0) - (b.ranks[index] ?? 0);
}

/** Finds the states in which each choice can be on offer, by pushing whole sets of them through the trees. */
export class Reach {
  readonly #reached = new Map<Site, StateSet>();
  readonly #pending = new Map<Site, StateSet>();
  /** States that were put off, since they have more values than are allowed so far. */
  readonly postponed = new Map<Site, StateSet>();
  readonly #arrivals = new Map<Site, Arrival[]>();
  #pushes = 0;

  constructor(
    private readonly model: Model,
    private readonly space: Space,
    start: StateSet,
  ) {
    this.#reached.set(model.start, start);
    this.#pending.set(model.start, start);
  }

  statesOf(site: Site): StateSet {
    return this.#reached.get(site) ?? NONE;
  }

  /** The variables that have more than so many values. */
  wider(allowed: number): Variable[] {
    return this.model.variables.all.filter(({ values }) => values.length > allowed);
  }

  #arrive(leaf: Leaf, source: StateSet): void {
    const { space } = this;
    const after = leaf.next.length > 0 ? space.after(leaf, source) : NONE;
    for (const site of leaf.next) {
      const fresh = space.difference(space.keeping(after, site.live), this.statesOf(site));
      if (fresh === NONE) continue;
      // Both are worked out before either is kept, since this may be broken off and started again.
      const known = this.statesOf(site);
      const reached = space.union(known, fresh);
      const waiting = this.#pending.get(site) ?? NONE;
      this.#pending.set(site, waiting === known ? reached : space.union(waiting, fresh));
      this.#reached.set(site, reached);
      const arrivals = this.#arrivals.get(site) ?? [];
      this.#arrivals.set(site, arrivals);
      arrivals.push({ leaf, source, fresh });
    }
  }

  *#push(site: Site, states: StateSet, onLeaf: OnLeaf): Generator<void> {
    const { space } = this;
    const stack: Descent[] = [{ find: () => site.tree, set: states, answers: [], outcomes: [] }];
    for (let descent = stack.pop(); descent; descent = stack.pop()) {
      const { find, set, answers, outcomes } = descent;
      if (!find()) this.model.learn(site, new Map([...space.sample(set), ...answers]), outcomes);
      const tree = find();
      if (!tree) throw new Error('One state of the script ran in two ways.');
      if (!('branches' in tree)) {
        yield* space.paced(() => this.#arrive(tree, set));
        yield* onLeaf(tree, set);
        yield;
        continue;
      }
      const { variable, branches } = tree;
      const parts = variable
        ? yield* space.paced(() => space.split(set, variable))
        : Array.from({ length: tree.outcomes }, (_, outcome) => [outcome, set] as const);
      for (const [answer, part] of parts.toReversed()) {
        stack.push({
          find: () => branches.get(answer),
          set: part,
          answers: variable ? [...answers, [variable.level, answer]] : answers,
          outcomes: variable ? outcomes : [...outcomes, answer],
        });
      }
    }
  }

  /** Sites of one rank take turns. At first a turn is finished before the next is begun, which keeps routes short. */
  #nextPending(): [Site, StateSet] {
    const isEarly = this.#pushes++ < PUSHES_IN_ORDER;
    const order = (a: Site, b: Site): number => byRank(a, b) || (isEarly ? Number(!a.pause) - Number(!b.pause) : 0);
    return [...this.#pending].reduce((first, each) => (order(each[0], first[0]) < 0 ? each : first));
  }

  /** The states of a site in which nothing has more than the values allowed. */
  #allowed({ ordinal, ranks, live }: Site, allowed: number): StateSet {
    if (ordinal >= allowed || ranks.length > allowed / VALUES_A_FRAME) return NONE;
    const within = this.wider(allowed).reduceRight(
      (rest, { level }) => this.space.between(level, 0, allowed - 1, rest),
      ALL,
    );
    return this.space.keeping(within, live);
  }

  /**
   * Searches until nothing is left but what has been postponed. A counter with no end would otherwise keep the search
   * from the rest of the story. Taking the earliest site first settles each loop before anything that it leads to.
   */
  *spread(allowed: number, onLeaf: OnLeaf): Generator<void> {
    const { space, postponed } = this;
    for (const [site, states] of postponed) this.#pending.set(site, states);
    postponed.clear();
    while (this.#pending.size > 0) {
      const [site, states] = this.#nextPending();
      this.#pending.delete(site);
      const now = yield* space.paced(() => space.intersection(states, this.#allowed(site, allowed)));
      if (now !== states)
        postponed.set(
          site,
          yield* space.paced(() => space.union(postponed.get(site) ?? NONE, space.difference(states, now))),
        );
      if (now !== NONE) yield* this.#push(site, now, onLeaf);
    }
  }

  /** The turns from the start to a leaf, taken in one of these states of its site. */
  *routeTo(last: Leaf, states: StateSet): Generator<void, Leaf[]> {
    const { space } = this;
    const route = [last];
    for (let [leaf, set] = [last, states]; leaf.site !== this.model.start; route.unshift(leaf)) {
      const [site, wanted] = [leaf.site, set];
      // The earliest arrival of any of them started from states that had arrived earlier still.
      let found: Arrival | undefined;
      for (const arrival of this.#arrivals.get(site) ?? []) {
        if ((yield* space.paced(() => space.intersection(arrival.fresh, wanted))) === NONE) continue;
        found = arrival;
        break;
      }
      if (!found) throw new Error('A state of the script has no route.');
      const { source, fresh, leaf: earlier } = found;
      leaf = earlier;
      set = yield* space.paced(() => space.leading(earlier, source, space.intersection(fresh, wanted)));
    }
    return route;
  }
}
