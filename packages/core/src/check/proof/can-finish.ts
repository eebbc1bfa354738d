import { type ControlFlowGraph, labelOf, type Vertex } from './control-flow';
import { ALL, type Diagrams, NONE, type StateSet } from './diagrams';
import type { Location, Node } from './model';
import { backwardReach, preimage, type Rings, ringOf } from './preimage';

/** How many locations' endings are added one at a time, before all the rest are added together. */
const MAX_ROUNDS = 3;

export interface FinishOptions {
  /** A location from which play has come to an ending. */
  readonly likeliest: Location | undefined;
  /** The location of a reachable state among these, if there is one. */
  readonly findAmong: (states: ReadonlyMap<Vertex, StateSet>) => Generator<void, Location | undefined>;
}

/**
 * The goal of "can finish": an ending, or else a failure or an unknown node, past which nothing can be called a trap.
 */
function wayOut({ unreachableLabels }: ControlFlowGraph): (node: Node) => StateSet | undefined {
  return (node) => {
    if (node.kind === 'stop') return node.location.isEnding ? ALL : undefined;
    return node.kind === 'broken' || node.kind === 'unknown' || unreachableLabels.has(labelOf(node) ?? '')
      ? ALL
      : undefined;
  };
}

/**
 * The vertices from which every state can finish for a simple reason: whatever the variables are, or by one number
 * alone, such as a count of days.
 */
function* safeVertices(diagrams: Diagrams, graph: ControlFlowGraph): Generator<void, Map<Vertex, StateSet>> {
  const safe = new Map<Vertex, StateSet>();
  const numbers = [...graph.levels].flatMap(([variable, level]) => (graph.sizeOf(variable) > 2 ? [[level]] : []));
  for (const slice of [[], ...numbers]) {
    const rings = yield* backwardReach(diagrams, graph, safe, {
      at: wayOut(graph),
      slice: new Set(slice),
      isUnderApproximation: true,
    });
    for (const vertex of graph.vertices) if (ringOf(rings, vertex.location) === ALL) safe.set(vertex, ALL);
  }
  return safe;
}

/**
 * Co-reachability: the states from which an ending can be reached. Any other reachable state is a trap. The answer is
 * exact for reachable states. Diagrams for all the ways to finish would be large, so it starts with one way, and adds
 * another only if a reachable state has that way and none of the earlier ones.
 */
export function* statesThatCanFinish(
  diagrams: Diagrams,
  graph: ControlFlowGraph,
  { likeliest, findAmong }: FinishOptions,
): Generator<void, Rings> {
  const { vertices } = graph;
  let goal = yield* safeVertices(diagrams, graph);
  const unused = new Map<Vertex, StateSet>();
  for (const vertex of vertices.filter((each) => !goal.has(each) && !each.location.isEnding))
    unused.set(vertex, yield* preimage(diagrams, graph, vertex, { at: wayOut(graph) }));

  for (let round = 0, location = likeliest; ; round++) {
    for (const [vertex, states] of unused) {
      if (vertex.location !== location && round < MAX_ROUNDS) continue;
      goal.set(vertex, yield* diagrams.resumable(() => diagrams.union(goal.get(vertex) ?? NONE, states)));
      unused.delete(vertex);
    }
    const rings = yield* backwardReach(diagrams, graph, goal, {});
    const missed = new Map<Vertex, StateSet>();
    for (const [vertex, states] of unused) {
      const rest = yield* diagrams.resumable(() => diagrams.difference(states, ringOf(rings, vertex.location)));
      if (rest !== NONE) missed.set(vertex, rest);
    }
    location = missed.size > 0 ? yield* findAmong(missed) : undefined;
    if (!location) return rings;
    goal = new Map(vertices.map((vertex) => [vertex, ringOf(rings, vertex.location)]));
  }
}
