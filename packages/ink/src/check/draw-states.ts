// State merging within a turn. Ten dice have sixty million outcomes, but while they are added up the turn has only a
// few hundred states.
import type { InkObject } from '../inkjs';

/** A state of a turn, at a draw. */
export interface DrawState {
  readonly draw: InkObject;
  /** The branches by which it was first come to. Only that run goes on from it. */
  readonly path: string;
  readonly sources: Set<DrawState>;
}

/** The states at draws of the turns from one location. */
export class DrawStates {
  /** How many outcomes there have been to try, over all of them. */
  outcomes = 0;
  readonly #byKey = new Map<string, DrawState>();
  readonly #byPath = new Map<string, DrawState>();
  /** Those with an outcome after which the turn draws no more. */
  readonly #exits = new Set<DrawState>();

  /** The state that some branches lead to. If that has another `path`, this run need go no further. */
  at(path: string, keyOf: () => string, draw: InkObject, outcomes: number, source: DrawState | undefined): DrawState {
    let state = this.#byPath.get(path);
    if (!state) {
      const key = keyOf();
      if (!this.#byKey.has(key)) this.outcomes += outcomes;
      state = this.#byKey.get(key) ?? { draw, path, sources: new Set() };
      this.#byKey.set(key, state);
      this.#byPath.set(path, state);
    }
    if (source) state.sources.add(source);
    return state;
  }

  addExit(state: DrawState): void {
    this.#exits.add(state);
  }

  /** A draw in a loop that no outcome leaves, if there is one. */
  endlessDraw(): InkObject | undefined {
    const free = new Set(this.#exits);
    for (const state of free) for (const source of state.sources) free.add(source);
    return [...this.#byKey.values()].find((state) => !free.has(state))?.draw;
  }
}
