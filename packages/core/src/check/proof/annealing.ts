import type { Survey } from './control-flow';
import type { Sets, StateSet } from './diagrams';
import type { Model, Place } from './model';
import { type Position, startOf, successors } from './simulate';

/** How much worse a changed game may be, on average, and still be kept. A variable's whole range counts for 1. */
const TEMPERATURE = 0.012;
/** How far ahead in the old game to look for a move to copy. */
const LOOK_AHEAD = 3;
/** How many moves a game may make past the end of the old one. */
const EXTRA_MOVES = 8;
const MOST_MOVES = 2000;
/** A climb starts afresh after this many games that came no nearer. */
const DULL_GAMES = 2500;
/** A move takes about as long as this many edges of a diagram. */
const WORK_A_MOVE = 20;

export interface Slope {
  readonly model: Model;
  readonly survey: Survey;
  readonly draw: () => number;
}

/** A position, and the least distance from the goal that its game has had so far. */
interface Stage {
  readonly position: Position;
  readonly nearest: number;
}

/**
 * Looks for a position in the goal by simulated annealing: it changes one move of a game, replays the rest, and keeps
 * the games that come nearer. This finds what only careful management of several stats can reach, where diagrams over
 * all of those stats would be too big. It yields the work that each game took, and may never return.
 */
export function* climb(
  { model, survey, draw }: Slope,
  sets: Sets,
  goal: ReadonlyMap<Place, StateSet>,
): Generator<number, Position> {
  const sizes = [...survey.levels.keys()].map(survey.sizeOf);
  const start: Stage = { position: startOf(model), nearest: Number.POSITIVE_INFINITY };
  const nearestOf = (game: readonly Stage[]): number => (game.at(-1) ?? start).nearest;

  function anyMove(from: Position): Position | undefined {
    const choices = successors(model, from, {});
    return choices[Math.floor(draw() * choices.length)];
  }

  /** The old game up to one of its stages, then any move, then as many of its later moves as still fit. */
  function varied(old: readonly Stage[], at: number): Stage[] {
    const game = old.slice(0, at + 1);
    const mostMoves = Math.min(old.length + EXTRA_MOVES, MOST_MOVES);
    let copied = at + 2;

    function oldMove(from: Position): Position | undefined {
      for (let index = copied; index < copied + LOOK_AHEAD; index++) {
        const move = old[index]?.position.trail;
        if (move?.place !== from.place) continue;
        copied = index + 1;
        return successors(model, from, {}, move.action)[0];
      }
      return undefined;
    }

    for (let last = game.at(-1); last && last.nearest > 0 && game.length < mostMoves; last = game.at(-1)) {
      const position = (game.length > at + 1 && oldMove(last.position)) || anyMove(last.position);
      if (!position) break;
      const wanted = goal.get(position.place);
      const distance = wanted ? sets.distance(wanted, survey.codeAt(position.codes), sizes) : last.nearest;
      game.push({ position, nearest: Math.min(distance, last.nearest) });
    }
    return game;
  }

  for (;;) {
    let game = [start];
    for (let dull = 0, best = start.nearest; dull < DULL_GAMES; dull++) {
      const [at, workBefore] = [Math.floor(draw() * game.length), sets.work];
      const other = varied(game, at);
      const nearest = nearestOf(other);
      if (nearest === 0) return (other.at(-1) ?? start).position;
      // Until a game has been where the goal is, the longer one is kept.
      const isKept = Number.isFinite(Math.min(nearest, nearestOf(game)))
        ? nearest <= nearestOf(game) - TEMPERATURE * Math.log(draw())
        : other.length >= game.length;
      if (isKept) game = other;
      if (nearest < best) [best, dull] = [nearest, 0];
      yield sets.work - workBefore + (other.length - at) * WORK_A_MOVE;
    }
  }
}
