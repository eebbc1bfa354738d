import type { Action, Engine, State } from '@emptydesk/core';
import type { CheckOptions, Exploration, Fault, Route, StopReason } from '@emptydesk/core/check';
import type { Recogniser } from '@emptydesk/core/stores';
import type { Edge, Guess, Place, Warning } from '@emptydesk/ink/check';
import type { PageStoryCode } from '@emptydesk/web/page';
import type { Limits, TIMED_OUT } from '../limits';
import type { Media } from '../media/media';
import type { SettingsFile } from '../settings/settings-file';
import type { StoryIdentity } from './identity';

/** One story of an engine. A built-in story has no file and no identity. */
export interface ChosenStory {
  readonly engine: Engine;
  readonly id: string;
  readonly title: string;
  readonly file?: StoryFile;
  readonly identity?: StoryIdentity;
  /** The other stories of its file, unless it was named among them. */
  readonly others?: readonly Pick<ChosenStory, 'id' | 'title'>[];
}

/** A story that is ready for the tools. */
export interface OpenStory extends ChosenStory {
  /** Its file, if it has one. */
  readonly format: StoryFormat;
  /** The state to start from, if that is not the opening. */
  readonly from?: State;
  /** A finished game of the story before, to start after. */
  readonly after?: State;
}

export interface FormatCheckOptions extends Omit<CheckOptions, 'onTurn' | 'onExample'> {
  /** Told of each move of each scene, to each scene that it can lead to, by the time that the report is made. */
  readonly onEdge?: (edge: Edge) => void;
  /** Whether to keep a route to each line that play shows, for `knownRoute`. */
  readonly keepsRoutes?: boolean;
  /** Told of each picture and sound that a turn shows. */
  readonly onMedia?: (name: string, scene: string | null, place?: Place) => void;
}

export interface RunningCheck extends Exploration {
  /** A route to a target, if the check has come across one. */
  readonly knownRoute?: (target: string) => Route | undefined;
  /** Starts to play on the other cores too, if it can. Gives a function that stops that. */
  readonly startHelpers?: () => (() => void) | undefined;
  /** The story is so large that they are worth starting at once. */
  readonly isLarge?: boolean;
}

/** All that the tools need to know of a story's format. The kit and ink each implement it. */
export interface StoryFormat {
  /** Runs the story's code. If that code can hang, it is killed after `ms`. */
  run<T>(ms: number, work: () => T): T | typeof TIMED_OUT;
  startCheck(story: OpenStory, limits: Limits, options: FormatCheckOptions): RunningCheck;
  /** Every line that a player can be shown, as Markdown. If that takes a check, it may stop early. */
  text(story: OpenStory, limits: Limits, seed?: readonly string[]): Promise<StoryText>;
  /** A fault's message, after its place in a file. */
  describeFault(fault: Fault): string;
}

export interface StoryText {
  readonly markdown: string;
  readonly stopReason: StopReason | null;
}

/** An author's story file, with all the files that it draws on. */
export interface StoryFile extends StoryFormat {
  readonly path: string;
  readonly engine: Engine;
  readonly media: Media;
  /** The mistakes that did not stop it from loading, in a format that has warnings. */
  readonly warnings?: readonly Warning[];
  readonly settings: SettingsFile | undefined;
  /** What was guessed of the game that drives it. */
  readonly guessed?: Guess['guessed'];
  /** In ink, where each knot diverts to. */
  readonly links?: () => ReadonlyMap<string, ReadonlySet<string>>;
  /** The steps of a route that are that game's. */
  readonly gameMovesIn?: (actions: readonly Action[]) => string[];
  /** Says whether a save is this story's, in a format whose stories have no id of their own. */
  readonly recognises?: Recogniser;
  /** The cause of something that the story threw, after its place in a file. */
  describeError(error: unknown): string;
  /** The faults that are in its files, and that no search of its states could find. */
  faults(): Fault[];
  /** What a page needs in order to play the story of this id. Only the author's page may be told of paths. */
  pageCode(id: string, audience: 'author' | 'reader'): PageStoryCode;
  /** Throws a `Failure` if its code, or one of these faults, rules out a page. */
  checkExportable?(faults: readonly Fault[]): void;
  /** Finds every picture and sound, in a format whose check can miss some. If there may be more, it says why. */
  searchMedia?(limits: Limits, maxStates: number): Promise<string | undefined>;
}
