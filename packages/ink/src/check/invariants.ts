import type { Invariants, Problem } from '@emptydesk/core/check';
import type { State } from '@emptydesk/core/formats';
import { type Game, gameOf, type InkRuntime, valuesOf } from '../engine/game';
import type { Outcome } from '../engine/machine';
import { OPENING, type ResumePoint } from '../engine/offers';
import type { Runner, RunObserver } from '../engine/runner';
import type { Value } from '../engine/values';
import type { InkObject } from '../inkjs';
import { isCommand } from '../script/objects';
import { isConstant } from './constants';
import type { FaultFactory } from './faults';

/** An `always` rule, which was compiled with the script as a function. That gives true where the rule is broken. */
export interface Invariant {
  readonly name: string;
  readonly function: string;
}

/** Where a rule's function begins. Going on from there is no new turn, so it sees the counts as they stand. */
export const startOfRule = (rule: Invariant): ResumePoint => ({ ...OPENING, target: rule.function, index: 0 });

/** Observes one run of a rule's function, and stops it where it returns. */
export class RuleRun implements RunObserver {
  #isBroken = false;

  constructor(
    private readonly rule: Invariant,
    private readonly faults: FaultFactory,
  ) {}

  onChoice(): void {}

  onObject(object: InkObject, runner: Runner, perform: () => boolean): boolean {
    if (!isCommand(object, 'PopFunction') || runner.state.callStack.depth > 1) return perform();
    const result = runner.state.evaluationStack.at(-1);
    this.#isBroken = isConstant(result) && result.isTruthy;
    runner.halt();
    return true;
  }

  /** The fault that the run has shown, placed at the end of `turn`. */
  problemOf({ failure }: Outcome, turn?: Partial<Outcome>): Problem | undefined {
    const { name } = this.rule;
    if (failure) return this.faults.ofInvariant('threw', name, `cannot be tested. ${failure.cause}`, turn);
    return this.#isBroken ? this.faults.ofInvariant('broken-rule', name, 'is broken.', turn) : undefined;
  }
}

/** Tests a script's `always` rules in real games. */
export class InkInvariants implements Invariants {
  readonly names: readonly string[];

  constructor(
    readonly all: readonly Invariant[],
    private readonly runtime: InkRuntime,
    private readonly faults: FaultFactory,
    private readonly lastTurn: (state: State) => Outcome | undefined,
  ) {
    this.names = all.map(({ name }) => name);
  }

  /** A rule must hold whatever the game would answer to what it asks. */
  #problemsOf(rule: Invariant, game: Game, turn: Partial<Outcome> | undefined, answers: readonly Value[]): Problem[] {
    const run = new RuleRun(rule, this.faults);
    const outcome = this.runtime.machine.run(valuesOf(game), { ...startOfRule(rule), answers }, run);
    if (outcome.question)
      return outcome.question.values.flatMap((value) => this.#problemsOf(rule, game, turn, [...answers, value]));
    return [run.problemOf(outcome, turn) ?? []].flat();
  }

  brokenIn(state: State): Problem[] {
    const game = gameOf(state);
    // A turn that waits for the game's answer has not come to its prompt.
    if (game.offers[0]?.subject !== undefined) return [];
    return this.all.flatMap((rule) => this.#problemsOf(rule, game, this.lastTurn(state), []));
  }
}
