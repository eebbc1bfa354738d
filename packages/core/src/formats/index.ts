// What the engine and the checker of another story format share with the kit's. It is not published: the packages of
// this repository bundle the parts that they use.
export { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
export { MAX_INPUT_LENGTH } from '../engine/answer';
export { cleanProse, cleanText, inertText, longerThan, quote } from '../engine/clean-text';
export type { Action, Engine, Output, Prompt, Span, State, Turn, View } from '../engine/contract';
export { checkNoNul, DecodeError, decodeText, StreamDecoder } from '../engine/decode-text';
export { SaveError, StoryError } from '../engine/errors';
export { deepFreeze, type Fields, isFields } from '../engine/json';
export { isLanguageTag } from '../engine/language';
export { isMediaName, isUrl, MEDIA_TYPES, mediaTypeOf, webAddress } from '../engine/media-types';
export { random } from '../engine/random';
export { readAction } from '../engine/read-action';
export { promptText, readChoice } from '../engine/read-choice';
export type { Refusal } from '../engine/refusal';
export { damaged } from '../engine/restore-state';
export { FORMAT, FORMAT_VERSION, parseSave, readVersion } from '../engine/save';
export { isSeed, readSeed } from '../engine/seed';
export { withStateKey } from '../engine/state-key';
export { GAME_WORDS } from '../messages/game-words';
