import { ALL, NONE, type StateSet } from '@emptydesk/core/check';
import type { Model } from './model';
import { byRank, type Reach } from './reach';
import type { Space } from './space';
import { isMenu, isMenuEnd, type Leaf, type Site, type Tree } from './trees';

/** Finds the states from which no end can be reached, however the draws fall. */
export class Traps {
  /** For each choice, the states in which taking it leaves no way out. */
  readonly #stuck = new Map<Site, StateSet>();

  constructor(
    private readonly model: Model,
    private readonly space: Space,
    private readonly reach: Reach,
  ) {}

  /** The states in which every one of these choices is stuck. With none, the story has ended or failed. */
  stuckAt(menu: readonly Site[]): StateSet {
    const sets = menu.map((site) => this.#stuck.get(site) ?? NONE);
    return sets.length === 0 || sets.includes(NONE) ? NONE : sets.reduce((a, b) => this.space.intersection(a, b));
  }

  /** Whatever has not been learnt or tried may be a way out. */
  #stuckIn(tree: Tree | undefined): StateSet {
    const { space } = this;
    if (!tree) return NONE;
    if (!('branches' in tree) && isMenuEnd(tree)) return ALL;
    if (!('branches' in tree)) return tree.untried ? NONE : space.before(tree, this.stuckAt(tree.next));
    const { variable, outcomes, branches } = tree;
    const parts = [...branches].map(([answer, branch]) => [answer, this.#stuckIn(branch)] as const);
    if (!variable)
      return parts.length < outcomes ? NONE : parts.reduce((all, [, set]) => space.intersection(all, set), ALL);
    return parts.reduce(
      (sum, [code, set]) =>
        set === NONE ? sum : space.union(sum, space.intersection(set, space.between(variable.level, code, code))),
      NONE,
    );
  }

  /**
   * Starts by supposing every state stuck, and frees each that has a move to a free one, from the end of the story
   * backwards. If the search is not whole, a choice with no `END` anywhere ahead is stuck even in states not reached.
   */
  *settle(isWhole: boolean): Generator<void> {
    const { space, reach } = this;
    const sites = [...this.model.sites.values()].sort((a, b) => byRank(b, a));
    const due = new Set(sites.filter(({ mightEnd }) => isWhole || mightEnd));
    const open = new Set(due);
    for (const site of sites) this.#stuck.set(site, open.has(site) ? reach.statesOf(site) : ALL);
    while (due.size > 0) {
      for (const site of sites) {
        if (!due.delete(site)) continue;
        const before = this.#stuck.get(site) ?? NONE;
        const after =
          before === NONE ? NONE : yield* space.paced(() => space.intersection(before, this.#stuckIn(site.tree)));
        this.#stuck.set(site, after);
        if (after !== before) for (const source of site.sources) if (open.has(source.site)) due.add(source.site);
        yield;
      }
    }
  }

  /** The turns to a point of no return, if this leaf's menu can be one: it is a trap, and the menu before it was not. */
  *routeInto(menu: Leaf): Generator<void, Leaf[] | undefined> {
    const { space, reach } = this;
    const trapping = (leaf: Leaf): StateSet => space.leading(leaf, reach.statesOf(leaf.site), this.stuckAt(leaf.next));
    const seen = new Map<Site, StateSet>();
    // Each way goes back from the trap, through the pauses of one turn, towards the menu before it.
    const ways = [{ leaves: [menu], site: menu.site, doomed: yield* space.paced(() => trapping(menu)) }];
    for (const { leaves, site, doomed } of ways) {
      const fresh = yield* space.paced(() => space.difference(doomed, seen.get(site) ?? NONE));
      if (fresh === NONE) continue;
      if (site === this.model.start) return leaves;
      seen.set(site, yield* space.paced(() => space.union(doomed, seen.get(site) ?? NONE)));
      for (const source of site.sources) {
        const leading = yield* space.paced(() => space.leading(source, reach.statesOf(source.site), fresh));
        if (!isMenu(source)) ways.push({ leaves: [source, ...leaves], site: source.site, doomed: leading });
        const free = isMenu(source) ? yield* space.paced(() => space.difference(leading, trapping(source))) : NONE;
        if (free !== NONE) return [...(yield* reach.routeTo(source, free)), ...leaves];
        yield;
      }
    }
    return undefined;
  }
}
