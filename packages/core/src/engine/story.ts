import type { Messages } from '../messages/catalogue';
import type { GameWords } from '../messages/game-words';
import type { Board, Output, Span, Tone } from './contract';
import type { Refusal } from './refusal';

export type Value = string | number | boolean;
export type Values = Readonly<Record<string, Value>>;

/** A value, or a pure function that works it out from the variables and the seed. */
export type Dynamic<V, T> = T | ((variables: Readonly<V>, seed: string) => T);

/**
 * What happens, in order. A string is a paragraph of narration. Lists nest, and `false`, `null` and `undefined` are skipped. A function is called
 * when the script reaches it, so it sees every change made before it.
 */
export type Script<V = Values> =
  | Step
  | string
  | false
  | null
  | undefined
  | readonly Script<V>[]
  | ((variables: Readonly<V>, seed: string) => Script<V>);

export type Step =
  | {
      readonly do: 'say';
      readonly tone: Tone;
      readonly text: string;
      readonly speaker?: string;
      readonly pace?: number;
      readonly spans?: readonly Span[];
      readonly isMessage?: boolean;
    }
  | { readonly do: 'show'; readonly output: Output }
  | { readonly do: 'change'; readonly amounts: Readonly<Record<string, number | undefined>> }
  | { readonly do: 'set'; readonly values: Partial<Values> }
  | { readonly do: 'go'; readonly scene: string; readonly enter: boolean }
  /** Coming back leads to `next`, or else to the question of the scene that the visit began in. */
  | { readonly do: 'visit'; readonly scene: string; readonly next?: string }
  | { readonly do: 'back' }
  /** A `counter` that starts with ~ changes only words. It runs from 1 to `size`, and `at` gets one less. */
  | {
      readonly do: 'vary';
      readonly counter: string;
      readonly size: number;
      readonly wraps: boolean;
      readonly at: (index: number, seed: string) => Script;
      /** What a `roll` deals from. */
      readonly pack?: { readonly name: string; readonly scripts: readonly Script[] };
    }
  | { readonly do: 'keep'; readonly puzzle: unknown }
  | { readonly do: 'refuse'; readonly refusal: Refusal }
  | { readonly do: 'fail'; readonly mistake: string };

/** Text with emphasis. */
export type Rich = Extract<Step, { do: 'say' | 'fail' }>;

/** A builder runs before its scene has a name, so it notes an author's mistake for the engine to report. */
export interface Built {
  readonly mistake?: string;
}

export interface Variable<T = Value> extends Built {
  readonly start: T;
  readonly allows: (value: unknown) => boolean;
  /** What `allows` accepts, in words, for error messages. */
  readonly holds: string;
  readonly range?: { readonly min: number; readonly max: number };
  /** Every value that it can have, if it is a flag or one of a few words. */
  readonly values?: readonly Value[];
  readonly stat?: { readonly label: string; readonly meter: boolean };
  /** Changes only what is said, so two states that differ in it alone count as one. */
  readonly wording?: boolean;
}

export interface Option<V = Values> extends Built {
  readonly id: string;
  readonly label: Dynamic<V, string>;
  readonly once?: boolean;
  readonly when?: (variables: Readonly<V>, seed: string) => boolean;
  /** While `when` does not hold, it is shown with this reason and cannot be chosen. */
  readonly locked?: Dynamic<V, string>;
  readonly script: Script<V>;
}

export interface Menu<V = Values> extends Built {
  readonly kind: 'choice';
  readonly label: Dynamic<V, string>;
  readonly options: readonly Option<V>[];
  /** Plays in place of the question when no option is left. */
  readonly otherwise?: Script<V>;
  readonly renumber?: boolean;
}

export interface TextQuestion<V = Values> extends Built {
  readonly kind: 'text';
  readonly label: Dynamic<V, string>;
  readonly entry: 'name' | 'verbatim' | 'letters';
  readonly maxLength: number;
  /** Replaces the usual refusal of an answer over `maxLength`. */
  readonly tooLong?: Refusal;
  readonly board?: Board;
  readonly samples: Dynamic<V, readonly string[]>;
  readonly answer: (text: string) => Script<V>;
}

export interface NumberQuestion<V = Values> extends Built {
  readonly kind: 'number';
  readonly label: Dynamic<V, string>;
  readonly decimals: number;
  readonly min?: number;
  readonly max?: number;
  readonly samples: Dynamic<V, readonly number[]>;
  readonly answer: (value: number) => Script<V>;
}

export type Question<V = Values> = Menu<V> | TextQuestion<V> | NumberQuestion<V>;

/** A minigame: a question with progress of its own, which is kept in the state while its scene lasts. */
export interface Puzzle<V = Values, Progress = unknown> extends Built {
  readonly kind: 'puzzle';
  deal(variables: Readonly<V>, seed: string): Progress;
  /** Rebuilds progress from a save, or gives `undefined` if the minigame could not have made it. */
  restore(saved: Readonly<Record<string, unknown>>): Progress | undefined;
  /** What the player needs in order to answer, after the deal and for `look`. */
  show(progress: Progress, words: GameWords): Script<V>;
  ask(progress: Progress, variables: Readonly<V>, seed: string, words: GameWords): Question<V>;
  hint?(progress: Progress, variables: Readonly<V>, seed: string, words: GameWords): string;
}

export interface Scene<V = Values> extends Built {
  readonly enter?: Script<V>;
  /** Says where the player is. Without it, `look` repeats the words that `enter` last said. */
  readonly look?: Script<V>;
  readonly hint?: Dynamic<V, string>;
  /** Without it, `enter` must go to another scene. */
  readonly ask?: Dynamic<V, Question<V>> | Puzzle<V>;
  /** Puts the question on a clock. `timeout` says what happens when it runs out. */
  readonly seconds?: number;
  readonly timeout?: Script<V>;
  /** The title, if the scene is an ending. */
  readonly ending?: string;
  /** For one of the scenes that a conversation stands for, that conversation's id. */
  readonly talk?: string;
  /** For a conversation: the scenes that it stands for, its own id among them. */
  readonly unfold?: (id: string, words: GameWords) => Readonly<Record<string, Scene<V>>>;
}

export interface JournalEntry<V = Values> extends Built {
  readonly label: Dynamic<V, string>;
  readonly text: Dynamic<V, string>;
  readonly when?: (variables: Readonly<V>, seed: string) => boolean;
}

/** The `state` field of a save, as a migration receives and returns it. */
export interface SavedState {
  readonly seed: string;
  readonly scene: string;
  readonly variables: Values;
  readonly spent: readonly string[];
  readonly puzzle: unknown;
}

export interface Story<V = Values, SceneId extends string = string> {
  readonly id: string;
  readonly title: string;
  readonly blurb?: string;
  /** Its place in a longer work, such as "Part One". A title screen leads with the parts, and lists the rest as extras. */
  readonly part?: string;
  /** A `picture` for the title screen. */
  readonly cover?: Step;
  /** Gives the page room tone, and a bell at each heading. They sour as the stat of this name falls. */
  readonly ambience?: string;
  /** Raise it when a scene is renamed, and supply `migrate`. Default 1. */
  readonly version?: number;
  /** Brings a state saved by version `from` up to this one. The result is checked like any save. */
  readonly migrate?: (state: SavedState, from: number) => SavedState;
  readonly start: SceneId;
  readonly variables: { readonly [Name in keyof V]: Variable<V[Name]> };
  readonly scenes: Readonly<Record<SceneId, Scene<V>>>;
  readonly journal?: Readonly<Record<string, JournalEntry<V>>>;
  /** Runs after every `change` and `set` that alters a value. */
  readonly onChange?: (before: Readonly<V>, after: Readonly<V>) => Script<V>;
  /** Rewrites each `think` line. */
  readonly distort?: (text: string, variables: Readonly<V>, seed: string) => string;
  /** Messages shown when the player types something that is not on the menu. The typed text picks one. */
  readonly refusals?: Dynamic<V, readonly string[]>;
  /** The whole refusal of particular words typed at a menu. Without a result, the usual one is given. */
  readonly replyTo?: (typed: string, variables: Readonly<V>, scene: string) => string | false | undefined;
  /** Menus take an option's number, and not its label. */
  readonly numbersOnly?: boolean;
  /** The id of the story that this one follows. */
  readonly follows?: string;
  /** The variables to start with, after a finished game of that story. */
  readonly carry?: (earlier: {
    readonly ending: string;
    readonly variables: Values;
    readonly seed: string;
  }) => Partial<V>;
  /** A BCP 47 tag, such as `ar` or `pt-BR`. It sets the page's language and direction. */
  readonly language?: string;
  /** Replaces any of the interface's words. */
  readonly messages?: Partial<Messages>;
}

/** A finished story. The compiler alone still knows the types of its variables, for `variablesOf`. */
export interface TypedStory<V> extends Story {
  readonly __variables?: V;
}
