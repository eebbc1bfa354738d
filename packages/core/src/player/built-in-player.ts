import type { Engine } from '../engine/contract';
import { builtInEngine } from '../stories/built-in-engine';
import { type Player, playerFor } from './create-player';

/** The player's reducer alone: commands, undo and the endings found. `attachPlayer` also stores, paces and times. */
export function createPlayer(engine: Engine = builtInEngine): Player {
  return playerFor(engine);
}
