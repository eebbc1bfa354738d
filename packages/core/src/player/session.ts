import type { Action, Output, State } from '../engine/contract';

/** Ending ids by story id. */
export type Found = Readonly<Record<string, readonly string[]>>;

/** One game, with what undo and a restart need of it. */
export interface GameWithHistory {
  readonly game: State;
  /** The states before the latest answers, oldest first. */
  readonly history: readonly State[];
  /** The finished game that a new game of this story starts after. */
  readonly after?: State;
}

/** A game and what a front end keeps around it. To store one, use the player's `serialize`. */
export interface Session extends GameWithHistory {
  readonly found: Found;
  /** A stored game that the player is being asked whether to continue. */
  readonly offered: string | null;
  /** The game that this one replaced. Undo goes back to it from the first prompt. */
  readonly previous?: GameWithHistory;
  /** In a chat, when the prompt's time runs out. */
  readonly deadline?: number;
}

export type PlayerAction =
  /** An `input` that starts with a slash is a command. */
  | Action
  /** The answer to a `load` request. */
  | { readonly type: 'load'; readonly text: string }
  /** The answer to a `restart` request. */
  | { readonly type: 'restart'; readonly seed: string | number; readonly after?: State };

/**
 * What brought a session to its game: an answer or an undo in the same game; or else a new game, one that goes on from
 * an ending, a loaded save or the stored game.
 */
export type GameEvent = 'answer' | 'undo' | 'new' | 'follow' | 'load' | 'resume';

/** Something that only the front end can do. Carry these out before showing the turn's output. */
export type Request =
  /**
   * Store `unread` now and `text` once the output has been shown: both are saves, and `unread` replays the turn when
   * it is opened. If `replaces` is true, copy the existing autosave to a named save first.
   */
  | {
      readonly type: 'autosave';
      readonly story: string;
      readonly text: string;
      readonly unread: string;
      readonly replaces: boolean;
      readonly event: GameEvent;
    }
  /** An ending was found for the first time. */
  | { readonly type: 'found'; readonly found: Found }
  /** `name` is what followed the command, and may be empty. */
  | { readonly type: 'save'; readonly name: string; readonly text: string }
  | { readonly type: 'load'; readonly name: string }
  /** Send a `restart` action with a fresh seed. */
  | { readonly type: 'restart' }
  /** Give the player the game so far, as text. */
  | { readonly type: 'transcript' }
  | { readonly type: 'quit' };

/** Unless a request is `load`, `restart` or `quit`, the output ends with a prompt. */
export type PlayerTurn = readonly [session: Session, output: readonly Output[], requests: readonly Request[]];
