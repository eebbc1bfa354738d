import type { Action, State } from '../../engine/contract';
import { random } from '../../engine/random';
import type { EarlierGame } from '../checkable';
import { type PlayBudget, playAtRandom } from './random-player';
import type { TurnChecker, Visit } from './turn-checker';

const TURNS_PER_GAME = 200;

interface Game extends Visit {
  readonly state: State;
  readonly actions: readonly Action[];
}

/** Plays random games on the real engine, and checks every turn. */
export function playEngineAtRandom(
  checker: TurnChecker,
  budget: Omit<PlayBudget, 'draw' | 'gameLength'>,
): Generator<void> {
  function arrive(state: State | undefined, actions: readonly Action[]): Game | undefined {
    const visit = state && checker.visit(state, () => actions, actions.length);
    return state && visit?.prompt ? { ...visit, state, actions } : undefined;
  }

  return playAtRandom<Game>(
    {
      start: () => arrive(checker.start(), []),
      move({ state, prompt, moves, actions }, pick) {
        const action = pick(moves);
        if (!prompt || !action) return undefined;
        return arrive(
          checker.move(state, prompt, action, () => actions),
          [...actions, action],
        );
      },
    },
    { ...budget, draw: random(checker.seed, 'random play'), gameLength: () => TURNS_PER_GAME },
  );
}

/** Plays a random game from each start, and yields after each game. */
export function* playOnceEach(
  checker: TurnChecker,
  starts: readonly { seed: string; after?: EarlierGame }[],
): Generator<void> {
  for (const { seed, after } of starts) {
    const turns = playEngineAtRandom(checker.withSeed(seed, after), { maxGames: 1 });
    while (!turns.next().done);
    yield;
  }
}
