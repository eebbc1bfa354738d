import { builtInEngine } from './stories/built-in-engine';

export type { Action, Board, Engine, Mark, Output, Prompt, State, Tone, Turn, View } from './engine/contract';
export { SaveError } from './engine/errors';

export const { start, step, view, serialize, deserialize, stories } = builtInEngine;
