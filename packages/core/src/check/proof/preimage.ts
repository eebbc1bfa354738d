import type { Action } from '../../engine/contract';
import { type ControlFlowGraph, childrenOf, labelOf, type Vertex } from './control-flow';
import { ALL, type Diagrams, NONE, type StateSet } from './diagrams';
import { type Location, type Node, resolved } from './model';
import { isSameAction } from './simulate';

export interface Query {
  /**
   * The goal: the states that count on coming to a node. Without an answer, the turn is followed further, and its end
   * counts for no state.
   */
  readonly at: (node: Node) => StateSet | undefined;
  /** The levels to track. A test of any other may go either way, which over-approximates the answer. Default: all. */
  readonly slice?: ReadonlySet<number>;
  /** An untracked test must lead to the goal whichever way it goes, which under-approximates the answer. */
  readonly isUnderApproximation?: boolean;
  /** Only this move counts. */
  readonly action?: Action;
}

/** The preimage of a query: the states of a vertex from which some move reaches its goal. */
export function preimage(
  diagrams: Diagrams,
  graph: ControlFlowGraph,
  vertex: Vertex,
  query: Query,
): Generator<void, StateSet> {
  const { at, slice, isUnderApproximation, action } = query;
  const known = new Map<Node, StateSet>();
  const unionOf = (all: readonly StateSet[]): StateSet => all.reduce((sum, each) => diagrams.union(sum, each), NONE);

  const visit = (node: Node): StateSet => known.get(resolved(node)) ?? NONE;

  function nextsOf(node: Node): readonly Node[] {
    if (node.kind !== 'choice') return childrenOf(node);
    return node.moves.flatMap(([each, next]) => (!action || isSameAction(each, action) ? next : []));
  }

  /** The answer for a node, once those for the nodes after it are known. */
  function work(node: Node): StateSet {
    if (!('variable' in node)) return unionOf(nextsOf(node).map(visit));
    const level = graph.levels.get(node.variable) ?? 0;
    const isTracked = slice?.has(level) ?? true;
    if (node.kind === 'test') {
      const nexts = [...new Set(node.branches.map(([, next]) => visit(next)))];
      if (!isTracked && isUnderApproximation)
        return nexts.reduce((common, each) => diagrams.intersection(common, each));
      if (!isTracked || nexts.length === 1) return unionOf(nexts);
      const codesOf = (set: StateSet): StateSet =>
        diagrams.node(
          level,
          node.branches.flatMap(([upTo, next]) => [upTo, visit(next) === set ? ALL : NONE]),
        );
      return unionOf(nexts.map((set) => diagrams.intersection(codesOf(set), set)));
    }
    if (!isTracked) return visit(node.next);
    if (node.kind === 'set') return diagrams.restrict(visit(node.next), level, node.code);
    return diagrams.preimageOfAdd(visit(node.next), level, node.amount, graph.sizeOf(node.variable));
  }

  // A stack of its own, since a turn in which `onChange` calls itself can be deeper than the call stack.
  const stack = [vertex.location.body];
  return diagrams.resumable(() => {
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const node = resolved(top);
      const given =
        known.get(node) ?? at(node) ?? (graph.unreachableLabels.has(labelOf(node) ?? '') ? NONE : undefined);
      const height = stack.length;
      if (given === undefined) for (const next of nextsOf(node)) if (!known.has(resolved(next))) stack.push(next);
      if (stack.length > height) continue;
      known.set(node, given ?? work(node));
      stack.pop();
    }
    return diagrams.restrictAll(visit(vertex.location.body), vertex.fixedCode);
  });
}

/**
 * Onion rings, as symbolic model checkers keep them to build a route: for each location, the set of states that lead to
 * the goal, each time that it grew. Every state of a ring has a move into an earlier ring.
 */
export type Rings = ReadonlyMap<Location, readonly { readonly time: number; readonly set: StateSet }[]>;

/** The states of a location that had been found before a time. */
export function ringOf(rings: Rings, location: Location, time = Number.POSITIVE_INFINITY): StateSet {
  return rings.get(location)?.findLast((ring) => ring.time < time)?.set ?? NONE;
}

/** Backward reachability, by a worklist: finds every state that leads to the goal, or to one that the query counts. */
export function* backwardReach(
  diagrams: Diagrams,
  graph: ControlFlowGraph,
  goal: ReadonlyMap<Vertex, StateSet>,
  query: Partial<Query>,
): Generator<void, Rings> {
  const { vertices } = graph;
  const indexes = new Map(vertices.map((vertex, index) => [vertex, index]));
  const rings = new Map<Location, { time: number; set: StateSet }[]>(vertices.map(({ location }) => [location, []]));
  const isPending = vertices.map(() => query.at !== undefined);
  const at = (node: Node): StateSet | undefined =>
    query.at?.(node) ?? (node.kind === 'stop' ? ringOf(rings, node.location) : undefined);
  let next = query.at ? 0 : vertices.length;

  function widen({ location, predecessors }: Vertex, set: StateSet, time: number): void {
    if (set === ringOf(rings, location)) return;
    rings.get(location)?.push({ time, set });
    for (const source of predecessors) {
      isPending[indexes.get(source) ?? 0] = true;
      next = Math.min(next, indexes.get(source) ?? 0);
    }
  }

  for (const [vertex, set] of goal) widen(vertex, set, 0);
  // Always taking the vertex that is furthest on finishes each loop before anything that leads to it.
  for (let time = 1; next < vertices.length; time++) {
    const vertex = vertices[next];
    const isDue = isPending[next];
    isPending[next++] = false;
    if (!vertex || !isDue || ringOf(rings, vertex.location) === ALL) continue;
    const more = yield* preimage(diagrams, graph, vertex, { ...query, at });
    widen(vertex, yield* diagrams.resumable(() => diagrams.union(ringOf(rings, vertex.location), more)), time);
    yield;
  }
  return rings;
}
