import type { Messages } from '../messages/catalogue';

/** A game in progress. It is plain JSON, but its fields are private: read it with `view`. */
export interface State {
  readonly __opaque?: 'emptydesk-state';
}

/** The state after an action, and what to show for it. The last output is the turn's only `prompt` or `ending`. */
export type Turn = readonly [state: State, output: readonly Output[]];

export type Action =
  | { readonly type: 'input'; readonly text: string }
  | { readonly type: 'choose'; readonly id: string; readonly prompt?: string }
  | { readonly type: 'timeout' }
  | { readonly type: 'look' }
  | { readonly type: 'hint' };

export type Prompt = { readonly id: string; readonly label: string; readonly seconds?: number } & (
  | {
      readonly kind: 'choice';
      readonly options: readonly {
        readonly key: string;
        readonly id: string;
        readonly label: string;
        /** In ink, its tags as they are written, if it has any. */
        readonly tags?: readonly string[];
        readonly markup?: readonly Span[];
        readonly classes?: readonly string[];
      }[];
      /** Options to show that cannot be chosen. */
      readonly locked?: readonly {
        readonly key?: string;
        readonly label: string;
        readonly reason: string;
        readonly markup?: readonly Span[];
        readonly classes?: readonly string[];
      }[];
    }
  | {
      readonly kind: 'text';
      readonly maxLength: number;
      readonly entry: 'name' | 'verbatim' | 'letters';
      readonly board?: Board;
    }
  | { readonly kind: 'number'; readonly integer: boolean; readonly min?: number; readonly max?: number }
);

export interface Board {
  readonly length: number;
  readonly tries: number;
  readonly rows: readonly { readonly guess: string; readonly marks: readonly Mark[] }[];
}

export type Mark = 'correct' | 'present' | 'absent';

export type Tone = 'narration' | 'thought' | 'dialogue' | 'system' | 'success' | 'warning' | 'error';

export interface Span {
  readonly text: string;
  readonly emphasis?: boolean;
  readonly strong?: boolean;
  /** Another voice, breaking into a distorted thought. */
  readonly intrusion?: boolean;
  /** The rest come only from ink's markup. `color` is a CSS colour, and `href` is safe to link to. */
  readonly decoration?: 'underline' | 'line-through';
  readonly size?: 'small' | 'large' | 'sub' | 'sup' | 'code';
  readonly color?: string;
  readonly href?: string;
  readonly classes?: readonly string[];
}

/** One thing to show. `text` is always complete plain text, so an unknown type can simply be printed. */
export type Output = { readonly text: string } & (
  | { readonly type: 'title'; readonly art: readonly string[] }
  | { readonly type: 'heading' }
  | {
      readonly type: 'say';
      readonly tone: Tone;
      readonly plain: string;
      readonly speaker?: string;
      readonly pace?: number;
      /** The parts of `plain`, if any has emphasis. */
      readonly spans?: readonly Span[];
      /** The parts of `text`, if another voice has broken into it. */
      readonly distortedSpans?: readonly Span[];
      /** It is read on a phone, and not heard. */
      readonly isMessage?: boolean;
      /** In ink, its tags as they are written, if it has any. */
      readonly tags?: readonly string[];
      /** In ink, what to draw in place of `plain`, if that has HTML or Unity's rich text. */
      readonly markup?: readonly Span[];
      /** In ink, the values of its `CLASS` tags. */
      readonly classes?: readonly string[];
    }
  /** In ink, tags that no text follows. `text` is empty. */
  | { readonly type: 'tags'; readonly tags: readonly string[] }
  /** In ink, a call of an `EXTERNAL` for its effect. `text` is empty. */
  | {
      readonly type: 'call';
      readonly name: string;
      readonly args: readonly (boolean | number | string | readonly string[])[];
    }
  /** `text` is its description. `src` is a URL that an `<img>` can take, and `art` is for a terminal. */
  | { readonly type: 'picture'; readonly src: string; readonly art?: readonly string[] }
  /** `text` is its caption. One that `mixes`, as in ink, replaces only the last of its kind, and outlasts a `clear`. */
  | { readonly type: 'sound'; readonly src: string; readonly loop: boolean; readonly mixes?: boolean }
  /** In ink, stops the sound that loops, or else the one that does not. `text` is empty. */
  | { readonly type: 'silence'; readonly loop: boolean }
  /** In ink, a picture to put behind the text until the next. An empty `src` takes it away. `text` is empty. */
  | { readonly type: 'background'; readonly src: string }
  /** In ink, a link to offer the reader. `text` is its address. */
  | { readonly type: 'link'; readonly href: string; readonly isNewTab: boolean }
  | { readonly type: 'stat'; readonly stat: string; readonly delta: number; readonly value: number }
  | { readonly type: 'journal'; readonly id: string }
  | { readonly type: 'flash'; readonly seconds: number }
  | { readonly type: 'tiles'; readonly guess: string; readonly marks: readonly Mark[] }
  | { readonly type: 'pause'; readonly ms?: number }
  | { readonly type: 'clear' }
  | { readonly type: 'setting'; readonly name: 'fast'; readonly value: boolean }
  | { readonly type: 'rejected'; readonly reason: string }
  | { readonly type: 'prompt'; readonly prompt: Prompt }
  /** One that `restarts` asks for a new game at once. */
  | { readonly type: 'ending'; readonly id: string; readonly title: string; readonly restarts?: boolean }
);

/** What the player may know of a state. */
export interface View {
  readonly story: string;
  readonly seed: string;
  readonly stats: readonly {
    readonly id: string;
    readonly label: string;
    readonly value: number;
    readonly max?: number;
  }[];
  readonly journal: readonly { readonly id: string; readonly label: string; readonly text: string }[];
  readonly prompt: Prompt | null;
  readonly ending: { readonly id: string; readonly title: string } | null;
  /** The game was opened from a save that no longer wholly fits its story. It holds until the next answer. */
  readonly isAltered?: boolean;
}

export interface StoryInfo {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly endings: readonly { readonly id: string; readonly title: string }[];
  /** Its place in a longer work, such as "Part One". */
  readonly part?: string;
  /** The id of the stat that its background sound follows, if it has any. */
  readonly ambience?: string;
  /** Gives its picture for a title screen. */
  readonly cover?: () => { readonly src: string; readonly text: string } | undefined;
  /** The id of the story that this one follows. */
  readonly follows?: string;
  /** A BCP 47 tag, such as `ar` or `pt-BR`. */
  readonly language?: string;
  /** The theme for a reader who has chosen none. */
  readonly theme?: 'light' | 'dark';
  /** The words of the interface that the story replaces, if any. */
  readonly messages?: Partial<Messages>;
}

export interface Engine {
  /** Opens a story (by default the first). `after` is a finished game, for a story that follows it. Throws a `RangeError` for a bad seed, an unknown story or an unfinished game. */
  readonly start: (options: {
    readonly seed: string | number;
    readonly story?: string;
    readonly after?: State;
  }) => Turn;
  /** Plays one action. A refused action, `look` and `hint` return the state object that they were given. */
  readonly step: (state: State, action: Action) => Turn;
  /** The stats, the journal and the current prompt or ending. */
  readonly view: (state: State) => View;
  /** Writes a save. */
  readonly serialize: (state: State) => string;
  /** Reads a save, checking every field against its story. Throws a `SaveError`. */
  readonly deserialize: (text: string) => State;
  readonly stories: readonly StoryInfo[];
}
