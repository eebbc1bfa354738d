import { type InkObject, Pointer } from '../inkjs';
import { TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import type { Runner } from './runner';
import type { Value } from './values';

/** ink's `storySeed` and `previousRandom`, among a game's values. */
export const STORY_SEED = '$seed';
export const LAST_RANDOM = '$random';

/** Gives one of a game's globals or counts, by name. One that it lacks is as it was at the start. */
export type Values = (name: string) => Value | undefined;

/** A map that fetches each entry when it is first asked for. */
class LazyMap<T> extends Map<string, T> {
  constructor(private readonly fetch: (key: string) => T | undefined) {
    super();
  }

  override get(key: string): T | undefined {
    const value = super.get(key) ?? this.fetch(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }
}

const numberIn = (value: Value | undefined): number =>
  Number(typeof value === 'object' && value && 'integer' in value ? value.integer : (value ?? 0));

/**
 * Puts inkjs into the state of a game. Its own `LoadJson` copies every count and global, so this replaces the maps that
 * it keeps them in, and a turn pays only for those that it reads.
 */
export function loadState(
  { state }: Runner,
  values: Values,
  globalNamed: (name: string) => InkObject | undefined,
): void {
  const turn = numberIn(values(TURNS)) - 1;
  const counts = (sign: string, convert: (count: number) => number): LazyMap<number> =>
    new LazyMap((path) => {
      const count = values(sign + path) ?? undefined;
      return count === undefined ? undefined : convert(Number(count));
    });
  state.ForceEnd();
  state.ResetOutput();
  state.evaluationStack.length = 0;
  state.divertedPointer = Pointer.Null;
  state.currentTurnIndex = turn;
  state.storySeed = numberIn(values(STORY_SEED));
  state.previousRandom = numberIn(values(LAST_RANDOM));
  Object.assign(state, {
    _visitCounts: counts(VISITS, (count) => count),
    _turnIndices: counts(TURNS_SINCE, (count) => turn - count),
  });
  Object.assign(state.variablesState, { _globalVariables: new LazyMap(globalNamed) });
}
