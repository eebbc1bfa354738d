import { ALL, NONE, type StateSet } from '@emptydesk/core/check';
import type { Offer } from '../engine/offers';
import { type DecisionTree, DUPLICATE, isMenu, isMenuTail, type Location, type Transition } from './decision-trees';
import { byRank, type ForwardSearch } from './forward-search';
import type { Model } from './model';
import type { StateSpace } from './state-space';

/**
 * Finds the traps: the reachable states from which no end can be reached, however the draws fall. It is a greatest
 * fixed point, the complement of co-reachability.
 */
export class TrapSearch {
  /** For each location, the states in which going on from it leads to no end. */
  readonly #trapped = new Map<Location, StateSet>();

  constructor(
    private readonly model: Model,
    private readonly space: StateSpace,
    private readonly forward: ForwardSearch,
    /** Whether a menu with this choice counts as an end. */
    private readonly isEnd: (offer: Offer) => boolean,
  ) {}

  /**
   * The states in which every choice of a menu is trapped. With no choices, the story has ended or failed, which is no
   * trap.
   */
  trappedAt(choices: readonly Location[]): StateSet {
    if (choices[0]?.offer && this.isEnd(choices[0].offer)) return NONE;
    const sets = choices.map((location) => this.#trapped.get(location) ?? NONE);
    return sets.length === 0 || sets.includes(NONE) ? NONE : sets.reduce((a, b) => this.space.intersection(a, b));
  }

  /**
   * The states in which a turn leads only to trapped states. Whatever has not been learnt or tried may lead to an end.
   */
  #trappedIn(tree: DecisionTree | undefined): StateSet {
    const { space } = this;
    if (!tree) return NONE;
    if (tree === DUPLICATE) return ALL;
    if (!('branches' in tree) && isMenuTail(tree)) return ALL;
    if (!('branches' in tree)) return tree.untried ? NONE : space.preimage(tree, this.trappedAt(tree.next));
    const { variable, outcomes, branches } = tree;
    const parts = [...branches].map(([branchValue, branch]) => [branchValue, this.#trappedIn(branch)] as const);
    if (tree.isAdversarial) return parts.reduce((sum, [, set]) => space.union(sum, set), NONE);
    if (!variable)
      return parts.length < outcomes ? NONE : parts.reduce((all, [, set]) => space.intersection(all, set), ALL);
    return parts.reduce(
      (sum, [code, set]) =>
        set === NONE ? sum : space.union(sum, space.intersection(set, space.between(variable.level, code, code))),
      NONE,
    );
  }

  /**
   * Starts by supposing that every reachable state is trapped, and frees each that has a move to a free one, until
   * nothing changes. `isNothingPostponed` says that the forward search postponed nothing. If it did, a choice with no `END`
   * anywhere ahead is trapped even in the states that were not reached.
   */
  *solve(isNothingPostponed: boolean, hasOtherEnds: boolean): Generator<void> {
    const { space, forward } = this;
    const locations = [...this.model.locations.values()].sort((a, b) => byRank(b, a));
    const worklist = new Set(locations.filter(({ mightEnd }) => isNothingPostponed || hasOtherEnds || mightEnd));
    const candidates = new Set(worklist);
    for (const location of locations)
      this.#trapped.set(location, candidates.has(location) ? forward.statesOf(location) : ALL);
    while (worklist.size > 0) {
      for (const location of locations) {
        if (!worklist.delete(location)) continue;
        const before = this.#trapped.get(location) ?? NONE;
        const after =
          before === NONE
            ? NONE
            : yield* space.resumable(() => space.intersection(before, this.#trappedIn(location.tree)));
        this.#trapped.set(location, after);
        if (after !== before)
          for (const source of location.incoming) if (candidates.has(source.location)) worklist.add(source.location);
        yield;
      }
    }
  }

  /**
   * A route into a trap at this transition's menu, if there is one: no end can be reached from that menu, and one could
   * from the menu before.
   */
  *routeInto(menu: Transition): Generator<void, Transition[] | undefined> {
    const { space, forward } = this;
    const trapping = (transition: Transition): StateSet =>
      space.guardedPreimage(transition, forward.statesOf(transition.location), this.trappedAt(transition.next));
    const seen = new Map<Location, StateSet>();
    // Each of these goes back from the trap, through the cut points of one turn, towards the menu before it.
    const queue = [
      { transitions: [menu], location: menu.location, sourceStates: yield* space.resumable(() => trapping(menu)) },
    ];
    for (const { transitions, location, sourceStates } of queue) {
      const fresh = yield* space.resumable(() => space.difference(sourceStates, seen.get(location) ?? NONE));
      if (fresh === NONE) continue;
      if (location === this.model.start) return transitions;
      seen.set(location, yield* space.resumable(() => space.union(sourceStates, seen.get(location) ?? NONE)));
      for (const source of location.incoming) {
        const guardedPreimage = yield* space.resumable(() =>
          space.guardedPreimage(source, forward.statesOf(source.location), fresh),
        );
        if (!isMenu(source))
          queue.push({
            transitions: [source, ...transitions],
            location: source.location,
            sourceStates: guardedPreimage,
          });
        const free = isMenu(source)
          ? yield* space.resumable(() => space.difference(guardedPreimage, trapping(source)))
          : NONE;
        if (free !== NONE) return [...(yield* forward.routeTo(source, free)), ...transitions];
        yield;
      }
    }
    return undefined;
  }
}
