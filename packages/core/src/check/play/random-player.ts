import type { Action } from '../../engine/contract';
import { random } from '../../engine/random';
import type { Inspector } from './turn-checker';

const MOVES_A_GAME = 200;

/** Plays seeded games on the real engine for so many moves. It finds a common fault sooner than any search. */
export function* playAtRandom(inspector: Inspector, mostMoves: number): Generator<void> {
  const draw = random(inspector.seed, 'random play');
  for (let left = mostMoves; left > 0; left--, yield undefined) {
    const actions: Action[] = [];
    const way = (): Action[] => [...actions];
    for (let state = inspector.start(); state && actions.length < MOVES_A_GAME; left--) {
      const { prompt, moves = [] } = inspector.visit(state, way, actions.length) ?? {};
      const action = moves[Math.floor(draw() * moves.length)];
      if (!prompt || !action) break;
      state = inspector.move(state, prompt, action, way);
      actions.push(action);
    }
  }
}
