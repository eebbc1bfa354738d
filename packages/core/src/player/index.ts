export { cleanText } from '../engine/clean-text';
export { createPlayer, type Player } from './create-player';
export { journalLines, note, statusLine } from './describe';
export { deserializeFound, endingsFound, mergeFound, serializeFound } from './endings-found';
export { readRecord } from './read-record';
export type { Found, PlayerAction, PlayerTurn, Request, Session } from './session';
export { suggest } from './suggest';
