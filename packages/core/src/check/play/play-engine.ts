import type { Action, State } from '../../engine/contract';
import { random } from '../../engine/random';
import type { EarlierGame } from '../checkable';
import { keyOf, madeAt } from './moves';
import { playAtRandom } from './random-player';
import type { TurnChecker, Visit } from './turn-checker';

const TURNS_PER_GAME = 200;

/** The moves of a game, last first. Games that went on from one state share its moves. */
interface Moves {
  readonly last: Action;
  readonly earlier: Moves | undefined;
  readonly count: number;
}

/** A game on the real engine, each turn of which has been checked. */
export interface Game extends Visit {
  readonly checker: TurnChecker;
  readonly state: State;
  readonly made: Moves | undefined;
}

/** Tells a move from all others, at any menu. */
export const moveAt = ({ prompt }: Game, move: Action): string => `${prompt?.id} ${keyOf(move)}`;

function actionsIn(made: Moves | undefined): Action[] {
  const actions: Action[] = [];
  for (let move = made; move; move = move.earlier) actions.push(move.last);
  return actions.reverse();
}

function arrive(checker: TurnChecker, state: State | undefined, made?: Moves): Game | undefined {
  const visit = state && checker.visit(state, () => actionsIn(made), made?.count ?? 0);
  return state && visit?.prompt ? { ...visit, checker, state, made } : undefined;
}

/** These give nothing if the game has ended or failed. */
export const startGame = (checker: TurnChecker): Game | undefined => arrive(checker, checker.start());

export function makeMove({ checker, state, prompt, made }: Game, move: Action | undefined): Game | undefined {
  if (!prompt || !move) return undefined;
  const action = madeAt(prompt, move);
  const after = checker.move(state, prompt, action, () => actionsIn(made));
  return arrive(checker, after, { last: action, earlier: made, count: (made?.count ?? 0) + 1 });
}

/** Plays a random game from each start, and yields after each game. */
export function* playOnceEach(
  checker: TurnChecker,
  starts: readonly { seed: string; after?: EarlierGame }[],
): Generator<void> {
  for (const { seed, after } of starts) {
    const turns = playAtRandom<Game>(
      { start: () => startGame(checker.withSeed(seed, after)), move: (game, pick) => makeMove(game, pick(game.moves)) },
      { draw: random(seed, 'random play'), gameLength: () => TURNS_PER_GAME, maxGames: 1 },
    );
    while (!turns.next().done);
    yield;
  }
}
