import type { State, StoryInfo } from '../engine/contract';

type StateKey = (state: State) => string;

const STATE_KEY = Symbol.for('emptydesk.stateKey');

/**
 * Tells a search when two states of a story are the same, for an engine whose saves hold more than play depends on.
 * It is kept on the entry of `stories`, so it follows that into any engine that wraps this one.
 */
export const withStateKey = (info: StoryInfo, key: StateKey): StoryInfo =>
  Object.defineProperty(info, STATE_KEY, { value: key });

export const stateKeyOf = (info: StoryInfo | undefined): StateKey | undefined => info && Reflect.get(info, STATE_KEY);
