import { SaveError } from '@emptydesk/core/formats';
import type { Section } from '../../script/section';
import type { Frame } from '../offers';
import type { Trace } from '../trace';

/** What a save can tell of an edit to its script. Paths are the save's, and sections are the edited script's. */
export interface Edit {
  /**
   * In words for a player, what has changed where the game has been. With nothing, it is as a replay would leave it.
   */
  readonly changes: readonly string[];
  /** The save's trace, in the ids of the edited script. */
  readonly trace: Trace;
  /** The old path of each shuffle of the last turn. */
  readonly shuffles: ReadonlyMap<Section, string>;
  readonly sectionAt: (path: string) => Section | undefined;
  /** The menu of the choice at a path, which may have outlived that choice. */
  readonly menuOf: (path: string) => Section | undefined;
  readonly callAt: (call: NonNullable<Frame['call']>) => Section | undefined;
  readonly isReworded: (path: string) => boolean;
  /** Whether a global may hold another type than its first value has, and not because of the edit. */
  readonly mayHold: (name: string) => boolean;
}

/** The knot or stitch that a path is in. For the top of the script it is empty. */
export const scenePath = (path: string): string => path.replace(/(^|\.)\d.*/, '');

/** The name of a variable, a knot or a stitch, as words. */
export const inWords = (name: string): string => name.replace(/[_.]+/g, ' ').trim();

export const sceneInWords = (scene: string): string => (/^(\(top\))?$/.test(scene) ? 'the opening' : inWords(scene));

export const misfit = (cause: string): SaveError =>
  new SaveError('corrupt', `The save no longer fits the script: ${cause}.`);

/** What the player is told if a save holds too little to show that an edit was harmless. */
export const UNKNOWN_CHANGE = 'possibly earlier events';
