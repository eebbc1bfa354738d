import type { Problem } from '@emptydesk/core/check';
import type { Mishap } from '../engine/machine';
import type { Offer } from '../engine/offers';
import type { InkObject } from '../inkjs';
import type { Pause } from './pauses';
import type { Read } from './tracker';
import type { Variable } from './variables';

/** What is known of a turn: the first thing that it reads and what follows from each answer, or else its result. */
export type Tree = Fork | Leaf;

export interface Fork {
  /** Without one, it is a draw. */
  readonly variable: Variable | undefined;
  readonly outcomes: number;
  readonly branches: Map<number, Tree>;
}

/** One way that a turn can go. Every state that agrees with `guard` has it, if the draws fall the same. */
export interface Leaf {
  readonly site: Site;
  readonly guard: ReadonlyMap<number, number>;
  /** The code that each level is left with. Those that nothing ahead can read are left out. */
  readonly writes: ReadonlyMap<number, number>;
  /** How much is added to each count that was not read. */
  readonly additions: ReadonlyMap<Variable, number>;
  /** The choices that it offers, and then its pause, if it was broken off. */
  readonly next: readonly Site[];
  readonly mishap: Mishap | undefined;
  /** Where it stops, if its threads gave no choice. */
  readonly stall: InkObject | undefined;
  /** A draw whose other outcomes were not tried. */
  readonly untried: InkObject | undefined;
  /** The first rule that its text breaks. */
  brokenRule?: Problem | undefined;
}

/** A choice or a pause, with the call stack that it has. Many turns may lead to the same one. The start is neither. */
export interface Site {
  readonly offer?: Offer;
  readonly pause?: Pause;
  /** The ranks in the flow of the tunnels that it is inside, and then its own. */
  readonly ranks: readonly number[];
  /** A bit for each level that might be read from here on. */
  readonly live: bigint;
  /** Whether the flow has any way to an `END` or a `DONE`, whatever its conditions. */
  readonly mightEnd: boolean;
  /** How many sites for the same point of the script were met before it. */
  readonly ordinal: number;
  readonly leaves: Leaf[];
  readonly sources: Set<Leaf>;
  tree?: Tree;
}

export const isLive = (live: bigint, level: number): boolean => ((live >> BigInt(level)) & 1n) === 1n;

export const choicesOf = (sites: readonly Site[]): Offer[] => sites.flatMap(({ offer }) => offer ?? []);

/** Whether a leaf has the first choices of a menu. Any others come by way of its pause. */
export const isMenu = ({ site, next }: Leaf): boolean => !site.pause?.hasChoices && next[0]?.offer !== undefined;

/** Whether a leaf only finishes a menu, and adds nothing to it. */
export const isMenuEnd = ({ site, next, mishap }: Leaf): boolean =>
  site.pause?.hasChoices === true && next.length === 0 && !mishap;

/** A tree with one more path. A turn is pure, so the path agrees with the tree for as far as they both go. */
export function grafted(root: Tree | undefined, reads: readonly Read[], leaf: Leaf): Tree {
  const top = new Map<number, Tree>(root ? [[0, root]] : []);
  let [branches, answer] = [top, 0];
  for (const read of reads) {
    const variable = 'variable' in read ? read.variable : undefined;
    const fork = branches.get(answer) ?? {
      variable,
      outcomes: 'outcomes' in read ? read.outcomes : 0,
      branches: new Map(),
    };
    if (!('branches' in fork) || fork.variable !== variable)
      throw new Error('One state of the script ran in two ways.');
    branches.set(answer, fork);
    [branches, answer] = [fork.branches, read.answer];
  }
  branches.set(answer, leaf);
  return top.get(0) ?? leaf;
}
