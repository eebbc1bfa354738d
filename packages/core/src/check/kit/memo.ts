import type { State } from '../../engine/contract';
import { gameState } from '../../engine/create-engine';
import { recordingReads } from '../../engine/entrances';
import { guardVariables } from '../../engine/guard-variables';
import type { Story, Values } from '../../engine/story';
import { textOf } from './seed-use';

const MAX_REMEMBERED = 20_000;

/** Memoises pure work, by the values of every variable that work of its `kind` has been seen to read. */
function byReads<T>(): (kind: string, variables: Values, work: (reads: object) => T) => T {
  const kinds = new Map<string, { readonly reads: object; names: string[]; readonly results: Map<string, T> }>();
  let size = 0;
  return (kind, variables, work) => {
    const known = kinds.get(kind) ?? { reads: {}, names: [], results: new Map<string, T>() };
    const key = (): string => known.names.reduce((text, name) => `${text}${variables[name]}\n`, '');
    const earlier = known.results.get(key());
    if (earlier !== undefined) return earlier;
    const result = work(known.reads);
    const names = Object.keys(known.reads);
    if (names.length > known.names.length) known.results.clear();
    if (++size % MAX_REMEMBERED === 0) kinds.clear();
    known.names = names;
    kinds.set(kind, known);
    known.results.set(key(), result);
    return result;
  };
}

/** Memoises `look`, `hint` and `distort`, so that a search does not run them again on the same values. */
export class Memo {
  readonly #checks = byReads<true | undefined>();
  readonly #thoughts = byReads<string>();
  #reads: object | undefined;
  #last: readonly [variables: Values, guarded: Values] | undefined;

  /** For the engine's instrumentation. */
  readonly guard = (variables: Values): Values => {
    if (this.#reads) return guardVariables(recordingReads(variables, this.#reads));
    if (this.#last?.[0] !== variables) this.#last = [variables, guardVariables(variables)];
    return this.#last[1];
  };

  /** The same story, with a `distort` that remembers. */
  withCachedDistort(story: Story): Story {
    const { distort } = story;
    if (!distort) return story;
    const remembering: Story['distort'] = (text, variables, seed) =>
      this.#thoughts(`${textOf(seed)}\n${text}`, variables, (reads) =>
        distort(text, recordingReads(variables, reads), seed),
      );
    return { ...story, distort: remembering };
  }

  /** Whether `check` passes in this state. With a minigame or counts, which it may read too, it is always run. */
  passes(state: State, check: () => boolean): boolean {
    const { seed, scene, variables, puzzle, counts } = gameState(state);
    if (puzzle !== null || counts) return check();
    const isPassed = this.#checks(`${seed}\n${scene}`, variables, (reads) => {
      this.#reads = reads;
      const result = check();
      this.#reads = undefined;
      return result || undefined;
    });
    return isPassed ?? false;
  }
}
