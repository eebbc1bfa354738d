import type { Action, Output, Prompt, State } from '../engine/contract';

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
  /** The way through the story that this one follows, if it needs a finished game of that. */
  readonly after?: Route;
}

/** The engine throws the first few. `rules.ts` is the place for a new kind. */
export const FAULT_KINDS = [
  'unknown-scene',
  'unknown-variable',
  'out-of-bounds',
  'empty-menu',
  'malformed',
  'threw',
  'unreached-ending',
  'unreached-scene',
  'unreached-option',
  'unreached-text',
  'trap',
  'failed-check',
  'endless',
  'impure',
  'broken-rule',
] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Fault {
  readonly kind: FaultKind;
  readonly scene: string | null;
  readonly message: string;
  /** Where it is written, in ink. JSON from another compiler has no lines. */
  readonly file?: string;
  readonly line?: number | null;
  /** The name of the `always` rule that is broken, or cannot be tested. */
  readonly rule?: string;
  /** A way to it, if there is any. */
  readonly route: Route | null;
}

/** Says that some faults are meant. Each part that it has must match. */
export interface Allowance {
  readonly kind: FaultKind;
  /** A knot stands for its stitches too. */
  readonly scene?: string;
  /** The end of the path of the file. */
  readonly file?: string;
  readonly line?: number;
  readonly why: string;
}

/** A line of text that was not shown. JSON from another compiler has no lines, so the text's path stands in. */
export type UnreachedLine =
  | { readonly file: string; readonly line: number }
  | { readonly file: string; readonly line: null; readonly path: string };

/** Why a caller stopped a check. With `overrun`, the time ran out in the middle of a step, which was killed. */
export type Limit = 'time' | 'overrun' | 'memory' | 'heap' | 'interrupt';

/**
 * Why a check is not complete. `stopped` is by its caller, for no stated reason. `endless` is at a script that never
 * returns, and `stalled` after several slow ones. With `inconclusive` it ran to its end, and its notes say what it could
 * not try.
 */
export type StopReason = Limit | 'stopped' | 'max-states' | 'endless' | 'stalled' | 'inconclusive';

export type StatRange = { id: string; label: string; min: number; max: number };

export interface Report {
  readonly story: string;
  readonly seeds: readonly string[];
  /** `failed` as soon as a fault is certain, and `passed` only after a complete search. */
  readonly status: 'passed' | 'failed' | 'incomplete';
  /** Whether the search came to its end, so that what it did not find is not there. */
  readonly complete: boolean;
  /** Why it is not complete, or `null` if it is. */
  readonly stopReason: StopReason | null;
  /** Whether every state was visited. If not, `states` and `stats` are only what was seen, and a route may not be the shortest. */
  readonly exact: boolean;
  /** What was taken on trust, or what made the story too big, with advice. */
  readonly notes: readonly string[];
  readonly states: number;
  /** What `states` counts: states that were visited, or turns that were run. */
  readonly unit: 'state' | 'run';
  readonly maxStates: number;
  /** Whether what it found holds for every seed, and not only for `seeds`. */
  readonly allSeeds: boolean;
  /** Sentences on what was only sampled, or taken on trust. Without any, a complete search has covered every state. */
  readonly assumptions: readonly string[];
  readonly faults: readonly Fault[];
  /** The faults that `allow` has matched, which fail nothing. */
  readonly allowed: readonly (Fault & { readonly why: string })[];
  /** For each `always` rule, whether it is proved: outright, or for the seeds and typed answers that were sampled. */
  readonly rules: readonly {
    readonly name: string;
    readonly verdict: 'holds' | 'holds-for-samples' | 'broken' | 'undecided';
  }[];
  /** The least and the most that each stat can be. */
  readonly stats: readonly Readonly<StatRange>[];
  readonly endings: readonly { readonly id: string; readonly title: string; readonly route: Route | null }[];
  /** In ink: how many lines of text the script has. Each was shown, is proved never to be, or is undecided. */
  readonly lines?: {
    readonly total: number;
    readonly shown: number;
    readonly never: number;
    readonly undecided: number;
  };
  /** In ink: the lines that were shown. */
  readonly shown?: readonly UnreachedLine[];
  /** In ink: the lines that no game can show, and the same lines by why not. */
  readonly unreached?: readonly UnreachedLine[];
  readonly reasons?: readonly { readonly reason: string; readonly lines: readonly UnreachedLine[] }[];
  /** In ink: the lines that were not shown, and that some game may yet show. */
  readonly undecided?: readonly UnreachedLine[];
}

/** The answer to whether any game comes to a target. */
export type Reach =
  | { readonly verdict: 'reached'; readonly route: Route }
  | { readonly verdict: 'never'; readonly reason: Omit<Fault, 'route'> }
  | { readonly verdict: 'undecided' };

export interface Observers {
  /** Sees every move from every state. If it throws, that is a `failed-check` fault. */
  readonly onTurn?: (turn: Played & { readonly prompt: Prompt }) => void;
  /** Sees at least one turn for each move of each scene, to each scene that it can lead to, in a story of any size. */
  readonly onExample?: (turn: Played & { readonly prompt: Prompt }) => void;
  /** Called every few thousand states, with the number visited for the seed in hand. */
  readonly onProgress?: (states: number) => void;
}
