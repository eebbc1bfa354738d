import type { Engine, State, StoryInfo } from './contract';

type StateKey = (state: State) => string;

const STATE_KEY = Symbol.for('emptydesk.stateKey');

/**
 * Says when two states of a story are the same, for an engine whose saves hold more than play depends on. It is kept
 * on the entry of `stories`, so it follows that into any engine that wraps this one.
 */
export const withStateKey = (info: StoryInfo, key: StateKey): StoryInfo =>
  Object.defineProperty(info, STATE_KEY, { value: key });

/** Gives text that is equal for two states of a story if they play alike. By default that is the save. */
export function stateKeyOf({ stories, serialize }: Engine, story: string): StateKey {
  const info = stories.find(({ id }) => id === story);
  return (info && Reflect.get(info, STATE_KEY)) ?? serialize;
}

export function isSameState(engine: Engine, first: State, second: State): boolean {
  const keyOf = stateKeyOf(engine, engine.view(first).story);
  return keyOf(first) === keyOf(second);
}
