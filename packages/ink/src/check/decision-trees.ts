import type { Problem } from '@emptydesk/core/check';
import type { RuntimeFailure } from '../engine/machine';
import type { Offer } from '../engine/offers';
import type { InkObject } from '../inkjs';
import type { CutPoint } from './cut-points';
import type { Read } from './read-tracker';
import type { Variable } from './variables';

/** What is known of a turn: the first thing that it reads and what follows from each answer, or else its result. */
export type DecisionTree = Decision | Transition;

export interface Decision {
  /** Without one, it is a draw. */
  readonly variable: Variable | undefined;
  readonly outcomes: number;
  readonly branches: Map<number, DecisionTree>;
}

/** One way that a turn can go. Every state that agrees with `guard` has it, if the draws fall the same. */
export interface Transition {
  readonly location: Location;
  readonly guard: ReadonlyMap<number, number>;
  /** The code that each level is left with. Those that nothing ahead can read are left out. */
  readonly writes: ReadonlyMap<number, number>;
  /** How much is added to each count that was not read. */
  readonly additions: ReadonlyMap<Variable, number>;
  /** The choices that it offers, and then its pause, if it was broken off. */
  readonly next: readonly Location[];
  readonly failure: RuntimeFailure | undefined;
  /** Where it stops, if its threads gave no choice. */
  readonly dryThreadsAt: InkObject | undefined;
  /** A draw whose other outcomes were not tried. */
  readonly untried: InkObject | undefined;
  /** The first rule that its text breaks. */
  brokenRule?: Problem | undefined;
}

/** A choice or a pause, with the call stack that it has. Many turns may lead to the same one. The start is neither. */
export interface Location {
  readonly offer?: Offer;
  readonly cutPoint?: CutPoint;
  /** The ranks in the flow of the tunnels that it is inside, and then its own. */
  readonly ranks: readonly number[];
  /** A bit for each level that might be read from here on. */
  readonly live: bigint;
  /** Whether the flow has any way to an `END` or a `DONE`, whatever its conditions. */
  readonly mightEnd: boolean;
  /** How many sites for the same point of the script were met before it. */
  readonly ordinal: number;
  readonly transitions: Transition[];
  readonly sources: Set<Transition>;
  tree?: DecisionTree;
}

export const isLive = (live: bigint, level: number): boolean => ((live >> BigInt(level)) & 1n) === 1n;

export const choicesOf = (locations: readonly Location[]): Offer[] => locations.flatMap(({ offer }) => offer ?? []);

/** Whether a leaf has the first choices of a menu. Any others come by way of its pause. */
export const isMenu = ({ location, next }: Transition): boolean =>
  !location.cutPoint?.hasChoices && next[0]?.offer !== undefined;

/** Whether a leaf only finishes a menu, and adds nothing to it. */
export const isMenuEnd = ({ location, next, failure }: Transition): boolean =>
  location.cutPoint?.hasChoices === true && next.length === 0 && !failure;

/** A tree with one more path. A turn is pure, so the path agrees with the tree for as far as they both go. */
export function withPath(root: DecisionTree | undefined, reads: readonly Read[], transition: Transition): DecisionTree {
  const top = new Map<number, DecisionTree>(root ? [[0, root]] : []);
  let [branches, answer] = [top, 0];
  for (const read of reads) {
    const variable = 'variable' in read ? read.variable : undefined;
    const decision = branches.get(answer) ?? {
      variable,
      outcomes: 'outcomes' in read ? read.outcomes : 0,
      branches: new Map(),
    };
    if (!('branches' in decision) || decision.variable !== variable)
      throw new Error('One state of the script ran in two ways.');
    branches.set(answer, decision);
    [branches, answer] = [decision.branches, read.answer];
  }
  branches.set(answer, transition);
  return top.get(0) ?? transition;
}
