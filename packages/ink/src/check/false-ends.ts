import type { Outcome, RuntimeFailure } from '../engine/machine';
import type { Runner, RunObserver } from '../engine/runner';
import { type Choice, ChoicePoint, Container, Divert, type InkObject } from '../inkjs';
import { beside, commandOf, isCommand, siblingsOf } from '../script/objects';
import type { Script } from '../script/script';
import { targetOf } from '../script/tokens';
import { ControlFlow, wholeFlowOf } from './control-flow';
import type { Coverage } from './coverage';

const USED_UP =
  'The story stops here, since its threads have no choice left to offer. Add a fallback choice or a sticky one, or use -> END to end on purpose.';
const THROWN_AWAY =
  'This END throws away the choices that come before it, so no reader sees them. Use -> DONE to wait for a choice.';

/** Whether an object is a branch of a conditional. ink names each "b", and diverts to it from a container of its own. */
function isBranch(object: InkObject | null): object is Container {
  if (!(object instanceof Container && object.parent instanceof Container) || object.parent.name) return false;
  const divert = object.parent.content.at(-1);
  return object.name === 'b' && divert instanceof Divert && targetOf(divert) === object;
}

/** An object and, if it is a conditional, all that its branches hold. */
function withBranches(object: InkObject): InkObject[] {
  if (!(object instanceof Container) || (object.name && !isBranch(object))) return [object];
  return [...object.content, ...[...object.namedContent.values()].filter((each) => each instanceof Container)].flatMap(
    withBranches,
  );
}

/** Whether an object leaves the branch of a conditional for good, as in `{dead: -> END}` or `{dead: -> grave}`. */
function leavesBranch(object: InkObject): boolean {
  const isJump = object instanceof Divert && !object.pushesToStack && !object.isExternal;
  if (!(isJump || isCommand(object, 'End')) || !isBranch(object.parent)) return false;
  // A branch ends in the divert that rejoins the flow. One that adds choices itself does not choose against them.
  const { content } = object.parent;
  return (
    object !== content.at(-1) && !content.some((each) => each instanceof ChoicePoint || isCommand(each, 'StartThread'))
  );
}

/**
 * Observes turns for two mistakes that ink takes for an end, and makes each the turn's failure: a hub of threads with
 * no choice left, and an `END` that throws choices away. It also records how the story has been seen to stop.
 */
export class FalseEnds implements RunObserver {
  #hasRunEnd = false;
  #hasStoppedAtDone = false;
  #failure: RuntimeFailure | undefined;
  #choicesAhead: ((object: InkObject | undefined) => bigint) | undefined;

  constructor(
    private readonly script: Script,
    /** In a script with entries, a flow that stops only goes back to the game. */
    private readonly isWholeGame: boolean,
    private readonly coverage: Coverage,
  ) {}

  /** Whether an object starts a thread that might offer a choice. */
  #startsMenu(object: InkObject): boolean {
    if (!isCommand(object, 'StartThread')) return false;
    this.#choicesAhead ??= new ControlFlow(this.script, () => false).reachableBits((each) =>
      each instanceof ChoicePoint ? 1n : 0n,
    );
    return this.#choicesAhead(beside(object, 1)) !== 0n;
  }

  #onStop(done: InkObject, { threadStart }: Runner): void {
    const [siblings, index] = siblingsOf(done);
    // In `{not shop: <- shop}`, a thread that is used up is not even started.
    const start =
      threadStart ??
      siblings
        .slice(0, index)
        .flatMap(withBranches)
        .find((each) => this.#startsMenu(each));
    if (!start) {
      this.#hasStoppedAtDone = true;
      return;
    }
    // The DONE that ink adds after the top of a script has no line, but the divert of a thread has.
    const at = this.script.placeOf(done) ? done : (beside(start, 1) ?? done);
    this.#failure = { kind: 'empty-menu', cause: USED_UP, at };
  }

  onObject(object: InkObject, runner: Runner, perform: () => boolean): boolean {
    const { generatedChoices, callStack } = runner.state;
    const command = commandOf(object);
    if (generatedChoices.length > 0 && leavesBranch(object)) runner.hasTurnedAway = true;
    if (command === 'StartThread' && this.#startsMenu(object)) runner.threadStart = object;
    else if (command === 'Done') {
      // Where a thread turned says nothing of the flow that started it.
      runner.hasTurnedAway = false;
      if (this.isWholeGame && generatedChoices.length === 0 && !callStack.canPopThread) this.#onStop(object, runner);
    } else if (command === 'End') {
      this.#hasRunEnd = true;
      if (!runner.hasTurnedAway && generatedChoices.some((choice) => !choice.isInvisibleDefault))
        this.#failure = { kind: 'empty-menu', cause: THROWN_AWAY, at: object };
    }
    return this.coverage.onObject(object, runner, perform);
  }

  onChoice(point: ChoicePoint, choice: Choice | null): void {
    this.coverage.onChoice(point, choice);
  }

  onOutcome(outcome: Outcome): Outcome {
    const failure = outcome.failure ?? (outcome.question ? undefined : this.#failure);
    this.#failure = undefined;
    return this.coverage.onOutcome(failure ? { ...outcome, failure } : outcome);
  }

  /**
   * After a complete search from the opening: the first `END` that only conditions keep the story from, if it stops at
   * a `DONE` and never at an `END`. With no such `DONE`, a trap or another fault already says what is wrong.
   */
  unreachedEnd(): InkObject | undefined {
    const hasRestarted = [...this.script.restarts].some((tag) => this.coverage.ran.has(tag));
    if (this.#hasRunEnd || hasRestarted || !this.#hasStoppedAtDone) return undefined;
    const ends = this.script.objects.filter((object) => isCommand(object, 'End'));
    const bits = new Map(ends.map((end, index) => [end, 1n << BigInt(index)]));
    const ahead = wholeFlowOf(this.script).reachableBits((object) => bits.get(object) ?? 0n);
    return ends.find((end) => (ahead(this.script.root) & (bits.get(end) ?? 0n)) !== 0n);
  }
}
