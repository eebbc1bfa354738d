import type { Action, Output, Prompt, Span, State, StoryInfo, Tone, Turn, View } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import type { Gesture } from './input-rule';
import type { Settings } from './settings';

/**
 * Text by key: `settings`, `endings`, `autosaves/STORY`, `finished/STORY`, `outdated/STORY`, `saves/NAME` and
 * `files/PATH`. Any member may throw.
 */
export interface Store {
  readonly get: (key: string) => string | undefined;
  readonly set: (key: string, text: string) => unknown;
  /** Every key, or at least those of the named saves. */
  readonly keys: () => Iterable<string>;
  readonly delete?: (key: string) => unknown;
  /** Copies a record byte for byte, even one that `get` refuses. */
  readonly copy?: (from: string, to: string) => void;
  /** Does some work while no other process can do the same for this key. Only a store that processes share needs it. */
  readonly lock?: <T>(key: string, work: () => T) => T;
  /** Where a key is kept, for messages. */
  readonly placeOf?: (key: string) => string;
  /** When a named save or an autosave was stored, as `Date.now()` would have given it. */
  readonly dateOf?: (key: string) => number | undefined;
  /** Whether a save's name may be a path. */
  readonly hasFiles?: boolean;
}

export interface Timer {
  /** Milliseconds, on a clock that never goes back. New seeds are drawn from it. */
  readonly now: () => number;
  /** Calls `work` after `ms`. Gives a function that calls it off. */
  readonly after: (ms: number, work: () => void) => () => void;
}

/** One thing for a renderer to do. Printing `text`, where it is not empty, is enough to play. */
export type Cue =
  | Exclude<Output, { type: 'say' | 'picture' | 'sound' | 'prompt' | 'pause' }>
  /** `text` says that it is a picture or a sound, for a renderer that has only words. */
  | (Extract<Output, { type: 'picture' }> & { readonly description: string })
  | (Extract<Output, { type: 'sound' }> & { readonly isHeard: boolean })
  /** `text` is `prefix` and then either `distorted` or `plain`. If `isTyped`, `reveal` cues follow. */
  | (Extract<Output, { type: 'say' }> & {
      readonly prefix: string;
      /** What follows `prefix`, with its emphasis. */
      readonly parts: readonly Span[];
      readonly distorted: string;
      readonly isTyped: boolean;
    })
  | ({ readonly text: string } & (
      | { readonly type: 'prompt'; readonly prompt: Prompt; readonly status: string }
      /** A turn begins. `next` is what it will ask. Lines of a `number` above this one have been undone. */
      | { readonly type: 'turn'; readonly number: number; readonly echo: string; readonly next: Prompt }
      /** A game begins: a new one, or one from a save. */
      | {
          readonly type: 'game';
          readonly story: string;
          readonly title: string;
          readonly language?: string;
          /** The id of the stat that its background sound follows, if it has any. */
          readonly ambience?: string;
        }
      /** The share of the last paragraph that has been typed out. The last one is 1. */
      | { readonly type: 'reveal'; readonly share: number }
      /** Wait for the reader, who goes on with any gesture. */
      | { readonly type: 'wait'; readonly label: string }
      /**
       * The time left for the flash or the prompt. `label` is empty while there is no clock. With timers off, a front
       * end that `hasButtons` gets `offer` at a timed prompt: the label of a button that sends `timeout`.
       */
      | { readonly type: 'countdown'; readonly label: string; readonly offer?: string }
      /** Put these keys, which were typed before the question came, in its box. */
      | { readonly type: 'typed'; readonly keys: string }
      /** Take away the flash, the wait or the prompt. */
      | { readonly type: 'dismiss' }
      /** The stats and the journal as far as the prose has got. `fall`, from 0 to 1, is the worst meter's drop. */
      | ({ readonly type: 'status'; readonly fall: number } & Pick<View, 'stats' | 'journal'>)
      | { readonly type: 'settings'; readonly settings: Settings }
      /** News of the store, which is no part of the story. */
      | { readonly type: 'notice'; readonly tone: Tone }
      /** Hand the player a file. A store that `hasFiles` gets it instead. */
      | { readonly type: 'download'; readonly name: string; readonly content: string }
      | { readonly type: 'quit' }
    ));

export interface FrontEnd {
  readonly store: Store;
  readonly timer: Timer;
  readonly render: (cue: Cue) => void;
  /** `still` cannot take back what it has shown, so nothing is animated. `batch` never waits, and stops at an ending. */
  readonly mode?: 'live' | 'still' | 'batch';
  /** It has buttons and a list of saves, so messages name those and not commands. */
  readonly hasButtons?: boolean;
  /** It calls `markRead`. Otherwise a turn counts as read once it has been rendered. */
  readonly marksRead?: boolean;
  /** Settings under the remembered ones, and over them. Neither is stored. */
  readonly defaults?: Partial<Settings>;
  readonly overrides?: Partial<Settings>;
  /** Read for any key that `store` lacks. */
  readonly formerStore?: Store;
  /** Lasts through a reload and is not shared, as with a tab's `sessionStorage`. */
  readonly tabStore?: Store;
  /** With `false`, a game is written only when the player saves it. */
  readonly autosaves?: boolean;
  /** A key that also gets every autosave. */
  readonly mirror?: string;
}

export interface Controls {
  /**
   * Opens a story. If it has a game under way, `ask` offers that, `continue` goes on with it unless `seed` is another
   * game's, and `new` sets it aside. Throws a `RangeError` for a bad seed or an unknown story.
   */
  readonly play: (options?: {
    readonly story?: string;
    readonly seed?: string | number;
    /** Default: the game last finished or chosen of the story that this one follows, unless that is itself and there is a `seed`. */
    readonly after?: State;
    readonly how?: 'ask' | 'continue' | 'new';
  }) => void;
  /** Opens a save, or gives the reason that it does not open. */
  readonly load: (save: string) => string | undefined;
  /**
   * Goes on from a turn that no answer led to, such as one from `steer`, on a fresh screen. Undo takes it back. Throws a
   * `SaveError`, and changes nothing, if a save of it would not open.
   */
  readonly show: (turn: Turn) => void;
  /** Gives an answer or a command. While a turn is being shown, an answer only hurries it. */
  readonly send: (action: Action) => void;
  /** Tells of a key or a tap, which may hurry the text. Gives whether it may also type or answer. */
  readonly press: (gesture: Gesture) => boolean;
  /** Tells that all that has been rendered has been on screen. Until then, a reload shows the turn again. */
  readonly markRead: () => void;
  /** Stops or restarts all clocks, for while the player cannot see the game. */
  readonly hold: (isHeld: boolean) => void;
  /** Drops the game in hand, leaving no timer. */
  readonly stop: () => void;
  readonly words: () => Messages;
  readonly settings: () => Settings;
  /** Changes settings and remembers them. */
  readonly change: (changes: Partial<Settings>) => void;
  /** The game in hand, or the one that the player is being asked whether to continue. */
  readonly game: () => { readonly story: string; readonly seed: string; readonly save: string } | undefined;
  /** What a title screen shows of each story. The parts of a longer work come first. */
  readonly shelf: () => readonly ShelvedStory[];
  readonly saves: () => readonly NamedSave[];
  /** Keeps the game in hand under a new name. */
  readonly keepCopy: () => void;
  readonly deleteSave: (name: string) => void;
}

export interface ShelvedStory extends StoryInfo {
  readonly art: readonly string[];
  readonly found: StoryInfo['endings'];
  readonly canContinue: boolean;
  readonly isLastPlayed: boolean;
}

export interface NamedSave {
  readonly name: string;
  readonly save: string;
  /** The story's title, the question or ending, and the stats; or else why it does not open. */
  readonly about: readonly string[];
  readonly date?: number;
}
