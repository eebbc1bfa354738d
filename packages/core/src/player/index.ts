import type { Engine } from '../engine/contract';
import { builtInEngine } from '../stories/built-in-engine';
import { type Player, playerFor } from './create-player';

export { cleanText } from '../engine/clean-text';
export { menuLines, readChoice } from '../engine/read-choice';
export { type Messages, messagesWith } from '../messages/catalogue';
export { attachPlayer } from './attach-player';
export { chatTurn } from './chat';
export { type Player, playerFor } from './create-player';
export { causeOf, fullTitle, journalLines, note, statusLine } from './describe';
export { directionOf } from './direction';
export { deserializeFound, endingsFound, mergeFound, serializeFound } from './endings-found';
export type { Controls, Cue, FrontEnd, ShelvedStory, Store, Timer } from './front-end';
export { readRecord } from './read-record';
export type { Found, PlayerAction, PlayerTurn, Request, Session } from './session';
export { isSpeed, SETTING_CHOICES, type Settings } from './settings';
export { suggest } from './suggest';

/** The player's reducer alone: commands, undo and the endings found. `attachPlayer` also stores, paces and times. */
export function createPlayer(engine: Engine = builtInEngine): Player {
  return playerFor(engine);
}
