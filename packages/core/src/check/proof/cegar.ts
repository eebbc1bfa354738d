import { type AnnealingContext, anneal } from './annealing';
import type { ControlFlowGraph, Vertex } from './control-flow';
import { Diagrams, type StateSet } from './diagrams';
import type { Location } from './model';
import { backwardReach, type Rings, ringOf } from './preimage';
import { blockingVariables } from './refine';
import { type ModelState, startOf } from './simulate';
import { StartSearch } from './starts';

const GAMES_PER_ROUND = 12;
/** How often a game may make a move that brings it no nearer, when none does. */
const MAX_SIDESTEPS = 60;
/** Diagrams that take less work than this need no help. Past it, annealing gets as much work as they do. */
const EASY_WORK = 500_000;

export interface GoalSearch extends AnnealingContext {
  readonly next: (from: ModelState) => ModelState[];
  /** Whether to `anneal` beside the diagrams. */
  readonly isAnnealing: boolean;
  readonly maxBytes: number;
  /** Told the variables that are being tracked. */
  readonly onTracked: (variables: readonly number[]) => void;
  /** Told the work that each round's diagrams took. */
  readonly onWork: (work: number) => void;
  /** An unknown node has been expanded, so the control-flow graph is out of date. */
  readonly isStale: () => boolean;
}

/** The first ring that has a state, by binary search. The earlier it is, the nearer the state is to the goal. */
function timeOf(
  diagrams: Diagrams,
  graph: ControlFlowGraph,
  rings: Rings,
  { location, codes }: ModelState,
): number | undefined {
  const own = rings.get(location) ?? [];
  const codeOf = graph.codeAt(codes);
  let low = 0;
  let high = own.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (diagrams.has(own[middle]?.set ?? 0, codeOf)) high = middle;
    else low = middle + 1;
  }
  return own[low]?.time;
}

/**
 * Tries to make the abstract route concrete, by a game that stays within the rings. It records a state at each location
 * where no move led nearer.
 */
function* playTowards(
  search: GoalSearch,
  diagrams: Diagrams,
  rings: Rings,
  start: ModelState,
  stuck: Map<Location, ModelState>,
): Generator<void, ModelState | undefined> {
  const timed = (position: ModelState): { position: ModelState; time: number }[] => {
    const time = timeOf(diagrams, search.graph, rings, position);
    return time === undefined ? [] : [{ position, time }];
  };
  let [now] = timed(start);
  for (let sidesteps = 0; now && now.time > 0 && sidesteps < MAX_SIDESTEPS && !search.isStale(); yield undefined) {
    const { position, time } = now;
    const open = search.next(position).flatMap(timed);
    const nearer = open.filter((each) => each.time < time);
    if (nearer.length === 0) {
      stuck.set(position.location, position);
      sidesteps++;
    }
    const choices = nearer.length > 0 ? nearer : open;
    now = choices[Math.floor(search.draw() * choices.length)];
  }
  return now?.time === 0 ? now.position : undefined;
}

/**
 * The levels to track next: those that blocked the games. From where one came nearest, it also goes on as if they had
 * not, and adds the flags that would block it next. A long story would otherwise need a round for each chapter.
 */
function* refinement(
  { graph }: GoalSearch,
  diagrams: Diagrams,
  rings: Rings,
  slice: ReadonlySet<number>,
  stuck: Iterable<ModelState>,
): Generator<void, number[]> {
  const time = (position: ModelState): number => timeOf(diagrams, graph, rings, position) ?? 0;
  function blockingAt(position: ModelState): ReturnType<typeof blockingVariables> {
    const now = time(position);
    return blockingVariables(graph, slice, position, (location, codes) =>
      diagrams.has(ringOf(rings, location, now), graph.codeAt(codes)),
    );
  }

  const variables: number[] = [];
  const positions = [...stuck].sort((a, b) => time(a) - time(b));
  for (const position of positions) {
    variables.push(...(blockingAt(position)?.variables ?? []));
    yield;
  }
  for (let move = positions[0] && blockingAt(positions[0]); move; move = blockingAt(move.after)) {
    variables.push(...move.variables.filter((variable) => graph.sizeOf(variable) <= 2));
    yield;
  }
  return variables.map((variable) => graph.levels.get(variable) ?? 0);
}

/**
 * Finds a reachable state in the goal, or proves that there is none, by counterexample-guided abstraction refinement
 * (CEGAR). It tracks only some of the variables, and lets every other test go either way. If even then no start
 * leads to the goal, nothing does. Otherwise concrete games try the route, and the variables that block them are
 * tracked in the next round.
 */
export function* reach(
  search: GoalSearch,
  from: Diagrams,
  goal: ReadonlyMap<Vertex, StateSet>,
): Generator<void, ModelState | 'never' | 'stale'> {
  const { model, graph } = search;
  const starts = new StartSearch(model, graph);
  const slice = new Set([...goal.values()].flatMap((set) => [...from.support(set)]));
  const annealing = anneal(search, from, new Map([...goal].map(([{ location }, set]) => [location, set])));

  /** Shares the time between the diagrams and annealing, until one of them has an answer. */
  function* race(diagrams: Diagrams, reaching: Generator<void, Rings>): Generator<void, Rings | ModelState> {
    let annealed = search.isAnnealing ? EASY_WORK : Number.POSITIVE_INFINITY;
    for (; ; yield undefined) {
      const step = annealed < diagrams.work ? annealing.next() : reaching.next();
      if (step.done) return step.value;
      annealed += step.value ?? 0;
    }
  }

  for (;;) {
    search.onTracked([...graph.levels].flatMap(([variable, level]) => (slice.has(level) ? variable : [])));
    const diagrams = new Diagrams(search.maxBytes);
    const adopted = new Map([...goal].map(([vertex, set]) => [vertex, diagrams.copyFrom(from, set)]));
    const rings = yield* race(diagrams, backwardReach(diagrams, graph, adopted, { slice }));
    search.onWork(diagrams.work);
    if ('location' in rings) return rings;
    const start = yield* starts.find(diagrams, ringOf(rings, model.start));
    if (!start) return 'never';
    const stuck = new Map<Location, ModelState>();
    for (let game = 0; game < GAMES_PER_ROUND; game++) {
      const found = yield* playTowards(search, diagrams, rings, startOf(model, start), stuck);
      if (search.isStale()) return 'stale';
      if (found) return found;
    }
    for (const level of yield* refinement(search, diagrams, rings, slice, stuck.values())) slice.add(level);
  }
}
