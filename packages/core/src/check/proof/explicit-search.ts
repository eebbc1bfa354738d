import { StateGraph } from '../plain/state-graph';
import type { ControlFlowGraph } from './control-flow';
import type { Location, Model } from './model';
import { type ModelState, type PlayedMove, type SimulationHooks, startOf, successors } from './simulate';
import { startWith } from './starts';

const MAX_STATES = 1_000_000;
const STATES_PER_STEP = 1000;

/** Live variable analysis: for each location, the variables that may still be tested from there on. */
function liveVariables({ vertices, levels }: ControlFlowGraph): Map<Location, number[]> {
  const live = new Map(vertices.map((vertex) => [vertex, vertex.tests]));
  const pending = new Set(vertices);
  for (const vertex of pending) {
    pending.delete(vertex);
    for (const source of vertex.predecessors) {
      const before = live.get(source) ?? 0n;
      const after = before | (live.get(vertex) ?? 0n);
      live.set(source, after);
      if (after !== before) pending.add(source);
    }
  }
  const listed = (bits: bigint): number[] => [...levels.keys()].filter((variable) => (bits >> BigInt(variable)) & 1n);
  return new Map([...live].map(([{ location }, bits]) => [location, listed(bits)]));
}

/**
 * Visits every state of a model that has no draws and no unknown nodes, breadth first from all of its starts. States
 * that differ only in dead variables count as one. It gives the last move into the nearest trap of each location, or
 * nothing if the states are too many. Where wide numbers take few of their values, this is far cheaper than diagrams.
 */
export function* searchExplicitly(
  model: Model,
  graph: ControlFlowGraph,
  { onTarget }: SimulationHooks,
): Generator<void, (PlayedMove | undefined)[] | undefined> {
  const live = liveVariables(graph);
  const states = new StateGraph();
  const found: Pick<ModelState, 'location' | 'lastMove'>[] = [];
  const ends: number[] = [];
  let level: ModelState[] = [];
  let visited = 0;

  function add(from: number, state: ModelState): void {
    const { location, codes, lastMove } = state;
    const key = `${location.id}\n${live.get(location)?.map((variable) => codes[variable] ?? 0)}`;
    if (!states.link(from, 0, key)) return;
    found.push({ location, lastMove });
    level.push(state);
  }

  const onBroken = (): void => void ends.push(visited);
  for (const index of model.startCodes.keys()) add(-1, startOf(model, startWith(model, index)));
  while (level.length > 0) {
    const current = level;
    level = [];
    for (const state of current) {
      if (state.location.isEnding || state.location === model.start) ends.push(visited);
      for (const next of successors(model, state, { onTarget, onBroken })) add(visited, next);
      if (states.size > MAX_STATES) return undefined;
      if (++visited % STATES_PER_STEP === 0) yield;
    }
  }
  const nearest = new Map<Location, PlayedMove | undefined>();
  for (const { location, lastMove } of states.traps(ends).flatMap((state) => found[state] ?? []))
    if (!nearest.has(location)) nearest.set(location, lastMove);
  return [...nearest.values()];
}
