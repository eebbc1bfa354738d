import { random } from '@emptydesk/core/formats';
import { outcomeCount } from '../engine/draws';
import type { Runner } from '../engine/runner';
import { type InkObject, IntValue } from '../inkjs';
import type { DrawState, DrawStates } from './draw-states';
import type { Variable } from './variables';

/** The most combinations of outcomes that are tried for the draws of one turn, where their states cannot be merged. */
export const MAX_OUTCOMES = 10_000;
/** Where they can be: the most outcomes over all the turns from one location, and the most draws in one turn. */
const MAX_MERGED_OUTCOMES = 100_000;
const MAX_DRAWS = 200;

/** Something that a turn depended on: a variable's code, or which of so many outcomes a draw had. */
export type Read =
  | { readonly variable: Variable; readonly branchValue: number }
  /** If it `isAdversarial`, only one of the outcomes is real, and nobody can say which. */
  | { readonly outcomes: number; readonly branchValue: number; readonly isAdversarial?: boolean };

/** One outcome of a `RANDOM` for each way that it can compare with some constants. */
export function distinctOutcomes(draw: InkObject, { state }: Runner, thresholds: readonly number[]): number[] {
  const count = outcomeCount(draw, state.evaluationStack);
  const least = state.evaluationStack.at(-2);
  const offset = least instanceof IntValue ? Number(least.value) : 0;
  const near = thresholds.flatMap((each) => [Math.floor(each), Math.floor(each) + 1]).map((each) => each - offset);
  return [...new Set([0, ...near])].filter((each) => each >= 0 && each < count);
}

/** Decides the outcomes of one run: those that it was given, and then the first of each. */
export class Outcomes {
  /** A draw that had too many outcomes to try. */
  untried: InkObject | undefined;
  /** How many combinations the outcomes so far are one of. */
  combinations = 1;
  #unmerged = 1;
  #tried = 0;
  #skipped = 0;
  #state: DrawState | undefined;
  #isMergeable = false;

  constructor(
    private readonly reads: Read[],
    private readonly given: readonly number[],
    private readonly states: DrawStates,
  ) {}

  /** Comes to a draw whose state has this key. Gives whether another run has already gone on from there. */
  isDuplicate(draw: InkObject, count: number, keyOf: () => string): boolean {
    if (this.untried || this.combinations === 1 || count > MAX_OUTCOMES || this.#tried >= MAX_DRAWS) return false;
    if (this.states.outcomes > MAX_MERGED_OUTCOMES && this.#tried >= this.given.length) {
      this.untried = draw;
      return false;
    }
    const path = this.reads.map(({ branchValue }) => branchValue).join();
    this.#state = this.states.at(path, keyOf, draw, count, this.#state);
    this.#isMergeable = true;
    return this.#state.path !== path;
  }

  pick(at: InkObject, outcomes: number, isAdversarial = false): number {
    this.combinations *= outcomes;
    if (!this.#isMergeable) this.#unmerged *= outcomes;
    this.#isMergeable = false;
    if (this.untried || this.#unmerged > MAX_OUTCOMES || this.#tried >= MAX_DRAWS) {
      this.untried ??= at;
      return Math.floor(random('untried', String(this.#skipped++))() * Math.min(outcomes, MAX_OUTCOMES));
    }
    const branchValue = this.given[this.#tried++] ?? 0;
    this.reads.push({ outcomes, branchValue, isAdversarial });
    return branchValue;
  }

  /** Tells that the run has come to its end. */
  finish(): void {
    if (this.#state) this.states.addExit(this.#state);
  }
}
