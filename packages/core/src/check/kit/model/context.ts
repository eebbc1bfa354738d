import type { IndexedScene, IndexedStory } from '../../../engine/index-story';
import type { GameState } from '../../../engine/run';
import type { Step } from '../../../engine/story';
import type { Node, Nodes } from '../../proof/model';
import type { TextCheck } from '../../rules';
import type { Invariant } from '../invariants';
import type { Sources } from '../sources';
import type { Encoding } from './encoding';
import type { GlobalChecks } from './global-checks';
import type { Learner, Read } from './learner';

/** A long chain of jumps is learnt this many at a time, as play comes to them. Most cycles are never gone round. */
export const DEPTH_PER_PIECE = 10;

/** Where in a turn a script stands. */
export interface Context {
  readonly scene: IndexedScene;
  /** The progress of the scene's minigame. */
  readonly puzzle: unknown;
  readonly callers: NonNullable<GameState['callers']>;
  readonly jumps: number;
  /** How many calls of `onChange` are under way. */
  readonly reactions: number;
  /** A `look` skips effects. */
  readonly mode: 'play' | 'look';
  /** The script was returned by a function, whose variables it may still read. */
  readonly isNested: boolean;
  /** The part of the story that the script is written in, if that is not the scene. */
  readonly part?: 'onChange' | 'journal' | 'refusals';
  /** The option whose script it is. */
  readonly option?: string;
  /** That option's condition, and the function that gave the script. They are kept only for `onJump`. */
  readonly when?: object;
  readonly computedBy?: object;
}

/** Some text of a story: a step that says it, or else what kind of text it is. */
export type RecordedText = Extract<Step, { do: 'say' }> | { readonly as: string; readonly text: string };

export type Listener = (context: Context, words: RecordedText) => void;

/** The continuation of a script, given the minigame's progress by then. */
export type Next = (puzzle: unknown) => Node;

/** What the parts that build one model share. */
export interface ModelContext {
  readonly story: IndexedStory;
  readonly sources: Sources;
  /** The seed to give the story's code in one run. */
  readonly seedFor: (read: Read) => string;
  /** Whether each draw is a variable of the model. Otherwise it has the outcome that one seed gives. */
  readonly hasDrawVariables: boolean;
  readonly nodes: Nodes;
  readonly encoding: Encoding;
  readonly learner: Learner;
  /** The end of a turn in this context. */
  readonly arrive: (context: Context) => Node;
  readonly checks: () => GlobalChecks;
  readonly listener: Listener | undefined;
  readonly checkText: TextCheck;
  readonly invariants: readonly Invariant[];
  readonly onJump: ((from: Context, to: string) => void) | undefined;
}

/** A context with this progress in its minigame. That seldom changes, and a copy for each step would be slow. */
export const withPuzzle = (context: Context, puzzle: unknown): Context =>
  puzzle === context.puzzle ? context : { ...context, puzzle };

/** The node for a key, which is made only once. */
export function cached<Key>(known: Map<Key, Node>, key: Key, make: () => Node): Node {
  const node = known.get(key) ?? make();
  known.set(key, node);
  return node;
}

/** Builds a continuation only when it is needed, and only once. */
export function once(next: Next): Next {
  const known = new Map<unknown, Node>();
  return (puzzle) => cached(known, puzzle, () => next(puzzle));
}
