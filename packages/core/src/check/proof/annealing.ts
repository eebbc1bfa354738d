import type { ControlFlowGraph } from './control-flow';
import type { Diagrams, StateSet } from './diagrams';
import type { Location, Model } from './model';
import { type ModelState, startOf, successors } from './simulate';
import { nthStart } from './starts';

/** How much worse a changed game may be, on average, and still be kept. A variable's whole range counts for 1. */
const TEMPERATURE = 0.012;
/** How far ahead in the old game to look for a move to copy. */
const LOOK_AHEAD = 3;
/** How many moves a game may make past the end of the old one. */
const EXTRA_MOVES = 8;
const MAX_MOVES = 2000;
/** The search starts afresh after this many games that came no nearer. */
const MAX_IDLE_GAMES = 2500;
/** A move takes about as long as this many edges of a diagram. */
const WORK_PER_MOVE = 20;

export interface AnnealingContext {
  readonly model: Model;
  readonly graph: ControlFlowGraph;
  readonly draw: () => number;
}

/** A state, and the least distance from the goal that its game has had so far. */
interface GameStep {
  readonly position: ModelState;
  readonly nearest: number;
}

/**
 * Looks for a state in the goal by simulated annealing: it changes one move of a game, replays the rest, and keeps the
 * games that come nearer. This finds what only careful management of several stats can reach, where diagrams over all
 * of those stats would be too big. It yields the work that each game took, and may never return.
 */
export function* anneal(
  { model, graph, draw }: AnnealingContext,
  diagrams: Diagrams,
  goal: ReadonlyMap<Location, StateSet>,
): Generator<number, ModelState> {
  const sizes = [...graph.levels.keys()].map(graph.sizeOf);
  const opening = (index: number): GameStep => ({
    position: startOf(model, nthStart(model, index)),
    nearest: Number.POSITIVE_INFINITY,
  });
  let start = opening(0);
  const nearestOf = (game: readonly GameStep[]): number => (game.at(-1) ?? start).nearest;

  function anyMove(from: ModelState): ModelState | undefined {
    const choices = successors(model, from, {});
    return choices[Math.floor(draw() * choices.length)];
  }

  /** The old game up to one of its steps, then a random move, then as many of its later moves as still fit. */
  function varied(old: readonly GameStep[], at: number): GameStep[] {
    const game = old.slice(0, at + 1);
    const maxMoves = Math.min(old.length + EXTRA_MOVES, MAX_MOVES);
    let copied = at + 2;

    function oldMove(from: ModelState): ModelState | undefined {
      for (let index = copied; index < copied + LOOK_AHEAD; index++) {
        const move = old[index]?.position.lastMove;
        if (move?.location !== from.location) continue;
        copied = index + 1;
        return successors(model, from, {}, move.action)[0];
      }
      return undefined;
    }

    for (let last = game.at(-1); last && last.nearest > 0 && game.length < maxMoves; last = game.at(-1)) {
      const position = (game.length > at + 1 && oldMove(last.position)) || anyMove(last.position);
      if (!position) break;
      const wanted = goal.get(position.location);
      const distance = wanted ? diagrams.distance(wanted, graph.codeAt(position.codes), sizes) : last.nearest;
      game.push({ position, nearest: Math.min(distance, last.nearest) });
    }
    return game;
  }

  for (let restarts = 1; ; start = opening(restarts++)) {
    let game = [start];
    for (let idle = 0, best = start.nearest; idle < MAX_IDLE_GAMES; idle++) {
      const at = Math.floor(draw() * game.length);
      const workBefore = diagrams.work;
      const other = varied(game, at);
      const nearest = nearestOf(other);
      if (nearest === 0) return (other.at(-1) ?? start).position;
      // Until a game has been where the goal is, the longer one is kept.
      const isKept = Number.isFinite(Math.min(nearest, nearestOf(game)))
        ? nearest <= nearestOf(game) - TEMPERATURE * Math.log(draw())
        : other.length >= game.length;
      if (isKept) game = other;
      if (nearest < best) [best, idle] = [nearest, 0];
      yield diagrams.work - workBefore + (other.length - at) * WORK_PER_MOVE;
    }
  }
}
