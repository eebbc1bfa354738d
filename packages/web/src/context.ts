import type { Engine } from '@emptydesk/core';
import type { Player } from '@emptydesk/core/player';
import type { Clock } from './clock';
import type { Dialog } from './dialogs/dialog';
import type { Autosave } from './storage/autosave';
import type { Settings } from './storage/settings';
import type { Store } from './storage/store';

/** What the screens and dialogs of one mounted game share. */
export interface Context {
  readonly engine: Engine;
  readonly player: Player;
  readonly store: Store;
  readonly autosave: Autosave;
  readonly clock: Clock;
  readonly dialog: Dialog;
  readonly settings: () => Settings;
  readonly changeSettings: (changes: Partial<Settings>) => void;
  /** Shows a notice above the game. */
  readonly tell: (message: string) => void;
  readonly freshSeed: () => string;
  /** Starts a story, goes on with its stored game, or asks which. */
  readonly play: (story: string, how: 'new' | 'continue') => void;
  /** Opens a save. Gives the reason if it does not open. */
  readonly load: (save: string) => string | undefined;
  readonly showTitle: () => void;
}
