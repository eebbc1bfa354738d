import type { Action, Output, Prompt, State } from '../engine/contract';
import type { StoryErrorCode } from '../engine/errors';

/** One turn of play. */
export interface Played {
  readonly before: State;
  readonly action: Action;
  readonly output: readonly Output[];
  readonly after: State;
}

/** A way from the start of a story. `answers` are the `actions` as a player would type them. */
export interface Route {
  readonly seed: string;
  readonly actions: readonly Action[];
  readonly answers: readonly string[];
}

export interface Fault {
  readonly kind:
    | StoryErrorCode
    | 'unreached-ending'
    | 'unreached-scene'
    | 'unreached-option'
    | 'trap'
    | 'failed-check'
    | 'endless';
  readonly scene: string | null;
  readonly message: string;
  /** A way to it, if there is any. */
  readonly route: Route | null;
}

export type StatRange = { id: string; label: string; min: number; max: number };

export interface Report {
  readonly story: string;
  readonly seeds: readonly string[];
  /** `failed` as soon as a fault is certain, and `passed` only after a complete search. */
  readonly status: 'passed' | 'failed' | 'incomplete';
  /** Whether the search came to its end, so that what it did not find is not there. */
  readonly complete: boolean;
  /** Whether every state was visited. If not, `states` and `stats` are only what was seen, and a route may not be the shortest. */
  readonly exact: boolean;
  /** What was taken on trust, or what made the story too big, with advice. */
  readonly notes: readonly string[];
  readonly states: number;
  readonly maxStates: number;
  readonly faults: readonly Fault[];
  /** The least and the most that each stat can be. */
  readonly stats: readonly Readonly<StatRange>[];
  readonly endings: readonly { readonly id: string; readonly title: string; readonly route: Route | null }[];
}

export interface Observers {
  /** Sees every move from every state. If it throws, that is a `failed-check` fault. */
  readonly onTurn?: (turn: Played & { readonly prompt: Prompt }) => void;
  /** Sees at least one turn for each move of each scene, to each scene that it can lead to, in a story of any size. */
  readonly onExample?: (turn: Played & { readonly prompt: Prompt }) => void;
  /** Called every few thousand states, with the number visited for the seed in hand. */
  readonly onProgress?: (states: number) => void;
}
