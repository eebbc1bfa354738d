import type { Action } from '../../engine/contract';
import { childrenOf, labelOf, type Site, type Survey } from './control-flow';
import { ALL, NONE, type Sets, type StateSet } from './diagrams';
import { type Node, type Place, settled } from './model';
import { isSameAction } from './simulate';

export interface Question {
  /** The states that count on coming to a node. Without an answer the turn is followed on, and its end counts for none. */
  readonly at: (node: Node) => StateSet | undefined;
  /** The levels to follow. A test of any other may go either way. Default: all. */
  readonly slice?: ReadonlySet<number>;
  /** A test outside the slice must lead there whichever way it goes, so the answer is too small and not too large. */
  readonly isCertain?: boolean;
  /** Only this move counts. */
  readonly action?: Action;
}

/** The states of a site from which some move gives what the question asks for. */
export function before(sets: Sets, survey: Survey, site: Site, question: Question): Generator<void, StateSet> {
  const { at, slice, isCertain, action } = question;
  const known = new Map<Node, StateSet>();
  const unionOf = (all: readonly StateSet[]): StateSet => all.reduce((sum, each) => sets.union(sum, each), NONE);

  const visit = (node: Node): StateSet => known.get(settled(node)) ?? NONE;

  function nextsOf(node: Node): readonly Node[] {
    if (node.kind !== 'choice') return childrenOf(node);
    return node.moves.flatMap(([each, next]) => (!action || isSameAction(each, action) ? next : []));
  }

  /** The answer for a node, once those for the nodes after it are known. */
  function work(node: Node): StateSet {
    if (!('variable' in node)) return unionOf(nextsOf(node).map(visit));
    const level = survey.levels.get(node.variable) ?? 0;
    const isFollowed = slice?.has(level) ?? true;
    if (node.kind === 'test') {
      const nexts = [...new Set(node.branches.map(([, next]) => visit(next)))];
      if (!isFollowed && isCertain) return nexts.reduce((common, each) => sets.intersection(common, each));
      if (!isFollowed || nexts.length === 1) return unionOf(nexts);
      const codesOf = (set: StateSet): StateSet =>
        sets.node(
          level,
          node.branches.flatMap(([upTo, next]) => [upTo, visit(next) === set ? ALL : NONE]),
        );
      return unionOf(nexts.map((set) => sets.intersection(codesOf(set), set)));
    }
    if (!isFollowed) return visit(node.next);
    if (node.kind === 'set') return sets.beforeSetting(visit(node.next), level, node.code);
    return sets.beforeAdding(visit(node.next), level, node.amount, survey.sizeOf(node.variable));
  }

  // A stack of its own, since a turn in which `onChange` calls itself can be deeper than the call stack.
  const stack = [site.place.body];
  return sets.paced(() => {
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const node = settled(top);
      const given = known.get(node) ?? at(node) ?? (survey.dead.has(labelOf(node) ?? '') ? NONE : undefined);
      const height = stack.length;
      if (given === undefined) for (const next of nextsOf(node)) if (!known.has(settled(next))) stack.push(next);
      if (stack.length > height) continue;
      known.set(node, given ?? work(node));
      stack.pop();
    }
    return sets.beforeSettingAll(visit(site.place.body), site.fixedCode);
  });
}

/** For each place, its states that lead to a goal, as they grew. Each ring's states have a move to an earlier ring. */
export type Rings = ReadonlyMap<Place, readonly { readonly time: number; readonly set: StateSet }[]>;

/** The states of a place that were found before a time. */
export function ringOf(rings: Rings, place: Place, time = Number.POSITIVE_INFINITY): StateSet {
  return rings.get(place)?.findLast((ring) => ring.time < time)?.set ?? NONE;
}

/** Goes backwards from some states, and from any that the question counts, to all that lead to them. */
export function* spread(
  sets: Sets,
  survey: Survey,
  goal: ReadonlyMap<Site, StateSet>,
  question: Partial<Question>,
): Generator<void, Rings> {
  const { sites } = survey;
  const indexes = new Map(sites.map((site, index) => [site, index]));
  const rings = new Map<Place, { time: number; set: StateSet }[]>(sites.map(({ place }) => [place, []]));
  const isPending = sites.map(() => question.at !== undefined);
  const at = (node: Node): StateSet | undefined =>
    question.at?.(node) ?? (node.kind === 'stop' ? ringOf(rings, node.place) : undefined);
  let next = question.at ? 0 : sites.length;

  function widen({ place, sources }: Site, set: StateSet, time: number): void {
    if (set === ringOf(rings, place)) return;
    rings.get(place)?.push({ time, set });
    for (const source of sources) {
      isPending[indexes.get(source) ?? 0] = true;
      next = Math.min(next, indexes.get(source) ?? 0);
    }
  }

  for (const [site, set] of goal) widen(site, set, 0);
  // Always taking the site that is furthest on settles each loop before anything that leads to it.
  for (let time = 1; next < sites.length; time++) {
    const site = sites[next];
    const isDue = isPending[next];
    isPending[next++] = false;
    if (!site || !isDue || ringOf(rings, site.place) === ALL) continue;
    const more = yield* before(sets, survey, site, { ...question, at });
    widen(site, yield* sets.paced(() => sets.union(ringOf(rings, site.place), more)), time);
    yield;
  }
  return rings;
}
