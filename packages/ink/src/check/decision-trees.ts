import type { Problem } from '@emptydesk/core/check';
import type { RuntimeFailure } from '../engine/machine';
import type { Offer } from '../engine/offers';
import type { Value } from '../engine/values';
import type { InkObject } from '../inkjs';
import type { CutPoint } from './cut-points';
import type { DrawStates } from './draw-states';
import type { Invariant } from './invariants';
import type { Read } from './outcomes';
import type { Variable } from './variables';

/**
 * What has been learnt of a turn, as a decision tree: the first thing that it reads and a subtree for each value, or
 * else its result.
 */
export type DecisionTree = Decision | Transition | typeof DUPLICATE;

/** The turn goes on as it does on another branch that the same states take. */
export const DUPLICATE = 'duplicate';

export interface Decision {
  /** The variable that is read. Without one, it is a random draw. */
  readonly variable: Variable | undefined;
  readonly outcomes: number;
  readonly isAdversarial: boolean;
  readonly branches: Map<number, DecisionTree>;
}

/**
 * One way that a turn can go. Every state whose variables have the codes in `guard` takes it, if the draws fall the
 * same.
 */
export interface Transition {
  readonly location: Location;
  /** By level, the code of each variable that the turn read. */
  readonly guard: ReadonlyMap<number, number>;
  /** The code that each level is left with. Variables that are dead afterwards are left out. */
  readonly writes: ReadonlyMap<number, number>;
  /** How much is added to each count that was not read. */
  readonly additions: ReadonlyMap<Variable, number>;
  /** The choices that it offers and then, if the run was cut, its cut point. */
  readonly next: readonly Location[];
  /** If it comes to a prompt or an ending, the location of each `always` rule. No game goes on from those. */
  readonly rules: readonly Location[];
  /** What the game answers on the way. */
  readonly answers: readonly Value[];
  readonly draws: readonly (readonly [count: number, outcome: number | undefined])[];
  readonly failure: RuntimeFailure | undefined;
  /** A draw whose other outcomes were not tried. */
  readonly untried: InkObject | undefined;
  /** The first rule that its text breaks or, at the location of an `always` rule, how that is broken. */
  brokenRule?: Problem | undefined;
  /** It shows or runs what a route is wanted to. */
  hitsGoal?: boolean;
}

/**
 * A control location: a choice or a cut point, with its call stack. Many turns may lead to the same one. The start is
 * neither, and nor is the place where the game has the choice of entries.
 */
export interface Location {
  readonly offer?: Offer;
  readonly cutPoint?: CutPoint;
  /** Its turn only tests this rule. */
  readonly invariant?: Invariant;
  /** The topological ranks, in the control flow, of the tunnel calls that it is inside, and then its own. */
  readonly ranks: readonly number[];
  /** The live variables: a bit for each level that might be read from here on. */
  readonly live: bigint;
  /** Whether the flow has any way to an `END` or a `DONE`, whatever its conditions. */
  readonly mightEnd: boolean;
  /** How many locations for the same point of the script were met before it. It grows with ever new call stacks. */
  readonly variantIndex: number;
  readonly transitions: Transition[];
  /** The transitions that lead here. */
  readonly incoming: Set<Transition>;
  tree?: DecisionTree;
  drawStates?: DrawStates;
}

export const isLive = (live: bigint, level: number): boolean => ((live >> BigInt(level)) & 1n) === 1n;

/** Every location that a transition's states go to. */
export const destinationsOf = ({ next, rules }: Pick<Transition, 'next' | 'rules'>): readonly Location[] =>
  rules.length > 0 ? [...next, ...rules] : next;

/** The variables that are live at any of these locations. */
export const liveAt = (locations: readonly Location[]): bigint =>
  locations.reduce((bits, each) => bits | each.live, 0n);

export const choicesOf = (locations: readonly Location[]): Offer[] => locations.flatMap(({ offer }) => offer ?? []);

/** Whether a transition offers the first choices of a menu. Any others come by way of its cut point. */
export const isMenu = ({ location, next }: Transition): boolean =>
  !location.cutPoint?.hasChoices && next[0]?.offer !== undefined;

/** Whether a transition only finishes a menu that was cut, and adds no choice to it. */
export const isMenuTail = ({ location, next, failure }: Transition): boolean =>
  location.cutPoint?.hasChoices === true && next.length === 0 && !failure;

/** A tree with one more path. A turn is pure, so the path agrees with the tree for as far as they both go. */
export function withPath(
  root: DecisionTree | undefined,
  reads: readonly Read[],
  transition: DecisionTree,
): DecisionTree {
  const top = new Map<number, DecisionTree>(root ? [[0, root]] : []);
  let branches = top;
  let branchValue = 0;
  for (const read of reads) {
    const variable = 'variable' in read ? read.variable : undefined;
    const decision = branches.get(branchValue) ?? {
      variable,
      outcomes: 'outcomes' in read ? read.outcomes : 0,
      isAdversarial: 'outcomes' in read && read.isAdversarial === true,
      branches: new Map(),
    };
    if (decision === DUPLICATE || !('branches' in decision) || decision.variable !== variable)
      throw new Error('One state of the script ran in two ways.');
    branches.set(branchValue, decision);
    branches = decision.branches;
    branchValue = read.branchValue;
  }
  branches.set(branchValue, transition);
  return top.get(0) ?? transition;
}
