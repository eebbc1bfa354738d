import type { Action, State } from '../../engine/contract';
import { pickRestart, playAtRandom } from '../play/random-player';
import { statesThatCanFinish } from './can-finish';
import { type GoalSearch, reach } from './cegar';
import { type ControlFlowGraph, controlFlowOf, labelOf, UNKNOWN, type Vertex } from './control-flow';
import { ALL, Diagrams, OutOfMemory, type StateSet } from './diagrams';
import { searchExplicitly } from './explicit-search';
import type { Location, Model, ModelStart } from './model';
import { preimage, type Query, ringOf } from './preimage';
import { shortened } from './shorten';
import { type ModelState, movesOf, type PlayedMove, type SimulationHooks, startOf, successors } from './simulate';
import { nthStart, startWith } from './starts';

/** Random play stops once this many moves have shown nothing new. */
const MAX_IDLE_MOVES = 20_000;
const MOVES_PER_GAME = 60;
/** If the model draws, random play starts with this many seeds. */
const SEEDS_TO_PLAY = 64;
/** Past this much work on diagrams in search of unknown nodes, the rest stay unknown and the targets get their turn. */
const MAX_WORK_ON_UNKNOWNS = 10_000_000;

/** A route of the model. Its actions are worked out only if they are needed. */
export interface ModelRoute {
  readonly start: ModelStart;
  readonly actions: () => Action[];
}

export interface ProofOptions {
  readonly draw: () => number;
  readonly maxBytes: number;
  /** Overrides `MAX_IDLE_MOVES`. With 0 there is no random play of any kind, and the diagrams do all the work. */
  readonly maxIdleMoves?: number;
  /** It is likely to have few enough states for each to be visited, so that is tried first. */
  readonly isSmall?: boolean;
  /** The label of a target that is decided before any other. Traps are then not looked for. */
  readonly onlyGoal?: string;
  /** Whether a target still needs a route, or a proof that it has none. */
  readonly isWanted: (label: string) => boolean;
  readonly onTarget: (label: string, route: ModelRoute) => void;
  /** A route into a trap: no ending can be reached from its last state, though one could a move before. */
  readonly onTrap: (route: ModelRoute) => void;
  /** If given, it is told of every move of every location, once for each location that the move can lead to. */
  readonly onTransition?: (before: State, action: Action) => void;
  /** Does `work`, which runs the story at the end of this route. Says whether any more may be learnt. */
  readonly expand: (route: ModelRoute, work: () => void) => boolean;
  /** Told how many queries are left, and the variables that the one in hand depends on. */
  readonly onQuery: (open: number, variables: readonly string[]) => void;
}

const routeOf = (model: Model, lastMove: PlayedMove | undefined): ModelRoute => ({
  start: lastMove?.start ?? startWith(model),
  actions: () =>
    movesOf(lastMove)
      .slice(1)
      .map(({ action }) => action),
});

const transitionKey = (action: Action, to: Location): string => `${JSON.stringify(action)} ${to.id}`;

/**
 * The proof for a `Model`. Random play reaches most targets, CEGAR decides each of the rest, and co-reachability finds
 * the traps. It gives the causes of any unknown nodes that play could reach. Without any, whatever it did not find is
 * proved to be unreachable.
 */
export function* prove(model: Model, options: ProofOptions): Generator<void, readonly string[]> {
  const { maxIdleMoves = MAX_IDLE_MOVES } = options;
  const passed = new Set<string>();
  const unreachableLabels = new Set<string>();
  /** The transitions that each location has been seen to have. */
  const transitions = new Map<Location, Set<string>>();
  /** The first state at each location, and the first after each target, for random play to start again from. */
  const starts = Math.max(model.startCodes.length, model.draws.size > 0 ? SEEDS_TO_PLAY : 1);
  const corpus = Array.from({ length: starts }, (_, index) => startOf(model, nthStart(model, index))).reverse();
  let graph: ControlFlowGraph | undefined;
  let isExpanding = true;
  let hasJustExpanded = false;
  /** The first location from which play came to an ending. */
  let firstToFinish: Location | undefined;
  let open = 0;
  let work = 0;
  let tooBig: OutOfMemory | undefined;
  /** The targets whose queries ran out of memory. */
  const abandoned = new Set<string>();

  const hooks: SimulationHooks = {
    onTarget(label, lastMove) {
      if (passed.has(label)) return;
      passed.add(label);
      if (options.isWanted(label))
        options.onTarget(label, { ...routeOf(model, lastMove), actions: () => shortened(model, lastMove, label) });
    },
    onUnknown(lastMove, learn) {
      if (!isExpanding) return;
      isExpanding = options.expand(routeOf(model, lastMove), learn);
      graph = undefined;
      hasJustExpanded = true;
    },
  };

  /** The states that one move leads to. It records whatever is new among them. */
  function next(from: ModelState): ModelState[] {
    const reachedBefore = passed.size;
    const reached = successors(model, from, hooks);
    for (const position of reached) {
      if (position.location.isEnding) firstToFinish ??= from.location;
      if (passed.size > reachedBefore || !transitions.has(position.location)) corpus.push(position);
      if (position.location.isEnding) successors(model, position, hooks);
      if (!transitions.has(position.location)) transitions.set(position.location, new Set());
      const seen = transitions.get(from.location);
      const action = position.lastMove?.action;
      if (!options.onTransition || !seen || !action || seen.has(transitionKey(action, position.location))) continue;
      seen.add(transitionKey(action, position.location));
      if (from.start.seed) options.onTransition(model.stateAt(from.location, from.codes, from.start.seed), action);
    }
    return reached;
  }

  /** Plays at random from the corpus, until that has found nothing new for so many moves. */
  function* play(maxIdleTurns: number): Generator<void> {
    const { draw } = options;
    // A few games are very long, since a story of rooms opens up only to a player who keeps at it.
    const gameLength = (): number => MOVES_PER_GAME / draw() ** 2;
    const turns = playAtRandom(
      { start: () => pickRestart(corpus, draw), move: (state, pick) => pick(next(state)) },
      { draw, gameLength, maxIdleTurns, covered: () => corpus.length },
    );
    for (let turn = 0; !turns.next().done; turn++) {
      if (turn % MOVES_PER_GAME === 0 || hasJustExpanded) yield;
      hasJustExpanded = false;
    }
  }

  function controlFlow(): ControlFlowGraph {
    graph ??= controlFlowOf(model, unreachableLabels);
    return graph;
  }

  function find(diagrams: Diagrams, goal: ReadonlyMap<Vertex, StateSet>): ReturnType<typeof reach> {
    const search: GoalSearch = {
      model,
      graph: controlFlow(),
      next,
      draw: options.draw,
      maxBytes: options.maxBytes,
      isAnnealing: maxIdleMoves > 0,
      isStale: () => !graph,
      onWork(more) {
        work += more;
      },
      onTracked: (variables) =>
        options.onQuery(
          open,
          variables.map((each) => model.variables[each]?.name ?? ''),
        ),
    };
    return reach(search, diagrams, goal);
  }

  /**
   * Finds a reachable state of these vertices from which one move satisfies the query, and gives where its moves lead.
   */
  function* findWitness(
    vertices: readonly Vertex[],
    query: Query,
    diagrams = new Diagrams(options.maxBytes),
    within = (_: Vertex): StateSet => ALL,
  ): Generator<void, ModelState[] | 'never' | 'stale'> {
    const goal = new Map<Vertex, StateSet>();
    for (const vertex of vertices) {
      const answering = yield* preimage(diagrams, controlFlow(), vertex, query);
      goal.set(vertex, yield* diagrams.resumable(() => diagrams.intersection(within(vertex), answering)));
    }
    const found = yield* find(diagrams, goal);
    return typeof found === 'string' ? found : next(found);
  }

  /** Finds a route to a target, or proves that it is unreachable. */
  function* decide(label: string): Generator<void> {
    const vertices = controlFlow().vertices.filter(({ labels }) => labels.has(label));
    const found = yield* findWitness(vertices, { at: (node) => (labelOf(node) === label ? ALL : undefined) });
    // A scene that was hard to reach has targets of its own, which are now one step away.
    if (typeof found !== 'string') for (const position of found) next(position);
    if (found !== 'never') return yield* play(maxIdleMoves / 20);
    // What lay only beyond it needs no query of its own.
    unreachableLabels.add(label);
    graph = undefined;
  }

  function* decideTargets(): Generator<void> {
    for (;;) {
      const labels = new Set(
        controlFlow()
          .vertices.toReversed()
          .flatMap((vertex) => [...vertex.labels]),
      );
      const undecided = [...labels].filter(
        (label) => label !== UNKNOWN && !passed.has(label) && !abandoned.has(label) && options.isWanted(label),
      );
      isExpanding &&= work < MAX_WORK_ON_UNKNOWNS && !abandoned.has(UNKNOWN);
      const wanted = undecided.find((label) => label === options.onlyGoal) ?? undecided[0];
      const first = isExpanding && labels.has(UNKNOWN) ? UNKNOWN : wanted;
      open = undecided.length;
      if (first === undefined) return;
      try {
        yield* decide(first);
      } catch (error) {
        if (!(error instanceof OutOfMemory)) throw error;
        // The other queries may still find a fault.
        tooBig = error;
        abandoned.add(first);
      }
    }
  }

  /** Finds, for each location, a move from a state that can finish to one there that cannot. */
  function* findTraps(): Generator<void> {
    const { vertices } = controlFlow();
    const diagrams = new Diagrams(options.maxBytes);
    // No reachable unknown node can be learnt any more, and the graph must not change from here on.
    isExpanding = false;
    const rings = yield* statesThatCanFinish(diagrams, controlFlow(), {
      likeliest: firstToFinish,
      *findAmong(states) {
        const found = yield* find(diagrams, states);
        return typeof found === 'string' ? undefined : found.location;
      },
    });
    const canFinish = ({ location }: Vertex): StateSet =>
      location === model.start || location.isEnding ? ALL : ringOf(rings, location);
    const undecided = vertices.toReversed().filter((vertex) => canFinish(vertex) !== ALL);
    for (const [index, vertex] of undecided.entries()) {
      open = undecided.length - index;
      const trapped = yield* diagrams.resumable(() => diagrams.difference(ALL, canFinish(vertex)));
      const query: Query = {
        at: (node) => (node.kind === 'stop' && node.location === vertex.location ? trapped : undefined),
      };
      const found = yield* findWitness([...vertex.predecessors], query, diagrams, canFinish);
      const isTrapped = ({ location, codes }: ModelState): boolean =>
        location === vertex.location && diagrams.has(trapped, controlFlow().codeAt(codes));
      if (typeof found !== 'string') options.onTrap(routeOf(model, found.find(isTrapped)?.lastMove));
    }
  }

  function* findTransitions(): Generator<void> {
    for (const vertex of controlFlow().vertices.toReversed().slice(1)) {
      for (const [action, to] of vertex.transitions) {
        if (transitions.get(vertex.location)?.has(transitionKey(action, to))) continue;
        yield* findWitness([vertex], {
          action,
          at: (node) => (node.kind === 'stop' && node.location === to ? ALL : undefined),
        });
      }
    }
  }

  yield* play(maxIdleMoves);
  const isExplicit = options.isSmall && maxIdleMoves > 0 && model.draws.size === 0 && controlFlow().causes.size === 0;
  const traps = isExplicit ? yield* searchExplicitly(model, controlFlow(), hooks) : undefined;
  for (const lastMove of traps ?? []) options.onTrap(routeOf(model, lastMove));
  if (!traps) {
    yield* decideTargets();
    if (options.onlyGoal === undefined) yield* findTraps();
  }
  if (options.onTransition) yield* findTransitions();
  if (tooBig) throw tooBig;
  return [...controlFlow().causes];
}
