import { framesOf, type ResumePoint } from '../engine/offers';
import type { Runner } from '../engine/runner';
import { isLocked } from '../engine/tags';
import { Choice, Container, Divert, Glue, type InkObject, PushPopType, StringValue } from '../inkjs';
import { TURNS_SINCE, VISITS } from '../script/counts';
import { ancestryOf, beside, isCommand, isDraw, pathOf } from '../script/objects';
import type { Script } from '../script/script';
import { ControlFlow } from './control-flow';
import { nameAssignedBy, type Variables } from './variables';

/** A run is cut between lines once it has read so many things, and within a line at a few times as many. */
export const READS_PER_RUN = 3;
const MID_LINE_FACTOR = 3;
/** Stands for the part of a line that came before a cut point. */
export const EARLIER_WORDS = '…';

/**
 * A point in the middle of a turn, from which the rest is learnt separately. Twenty lines or choices that each read one
 * flag then take some hundred runs, and not a million.
 */
export interface CutPoint extends ResumePoint {
  readonly index: number;
  /** Whether there are choices on offer already. The rest of the turn then only adds to them. */
  readonly hasChoices: boolean;
  /** The index of the object that last started a thread with choices, in a turn that has no choices yet. */
  readonly threadStart: number | undefined;
  /** What the unfinished line ends in, if there is one. */
  readonly line: 'space' | 'text' | 'glue' | undefined;
}

export function lineIn({ state }: Runner): CutPoint['line'] {
  if (state.outputStream.some((each) => each instanceof Glue)) return 'glue';
  if (!state.outputStreamContainsContent || state.outputStreamEndsInNewline) return undefined;
  return state.outputStream.some((each) => each instanceof StringValue && each.isNonWhitespace) ? 'text' : 'space';
}

/**
 * Restores what inkjs had at a cut point and depends on: whether there is a choice, and whether a line has been begun.
 */
export function resume(runner: Runner, { hasChoices, line, threadStart }: CutPoint): void {
  const { state, script } = runner;
  runner.threadStart = script.objects[threadStart ?? -1];
  if (hasChoices) state.generatedChoices.push(new Choice());
  if (line) state.PushToOutputStream(new StringValue(line === 'space' ? ' ' : EARLIER_WORDS));
  if (line === 'glue') state.PushToOutputStream(new Glue());
}

/** Finds where a turn can be cut without changing what it does. */
export class CutPoints {
  /** The control flow within one turn. */
  readonly #turn: ControlFlow;
  readonly #externalsAhead: (object: InkObject | undefined) => bigint;
  readonly #mayChangeAhead: (object: InkObject) => bigint;

  constructor(
    script: Script,
    private readonly variables: Variables,
    private readonly readsPerRun: number,
    private readonly needsWholeLines: boolean,
  ) {
    this.#turn = new ControlFlow(script, (point) => point.isInvisibleDefault);
    this.#externalsAhead = this.#turn.reachableBits((object) =>
      object instanceof Divert && object.isExternal ? 1n : 0n,
    );
    this.#mayChangeAhead = new ControlFlow(script, () => false).reachableBits((object) =>
      this.#mayChangeMenu(object) ? 1n : 0n,
    );
  }

  #isCounted(object: InkObject): boolean {
    return (
      object instanceof Container && [VISITS, TURNS_SINCE].some((sign) => this.variables.named(sign + pathOf(object)))
    );
  }

  /** Whether a divert might count a visit to a container around its target. */
  #countsVisit(divert: Divert): boolean {
    const here = ancestryOf(divert);
    const there = ancestryOf(divert.targetPointer.Resolve() ?? divert.targetPointer.container);
    let isAtStart = true;
    return there.some((object, depth) => {
      isAtStart &&= depth === 0 || (object instanceof Container && object.content[0] === there[depth - 1]);
      return (isAtStart || !here.includes(object)) && this.#isCounted(object);
    });
  }

  /** Whether an object might depend on the choices so far, withdraw them, or change the state that they are taken in. */
  #mayChangeMenu(object: InkObject): boolean {
    if (this.variables.mayAsk(object) || this.variables.script.restarts.has(object)) return true;
    if (object instanceof Divert) {
      if (object.hasVariableTarget) return object.variableDivertName !== '$r';
      return object.isExternal || this.#countsVisit(object);
    }
    const isChange = nameAssignedBy(object) !== null || isDraw(object) || this.#isCounted(object);
    return isChange || isCommand(object, 'End', 'ChoiceCount', 'SeedRandom', 'PopTunnel');
  }

  /** The cut point at the object that is about to run, if the turn has read enough and can be cut there. */
  at(object: InkObject, runner: Runner, reads: number): CutPoint | undefined {
    if (reads < this.readsPerRun || !isCommand(object, 'EvalStart', 'StartThread') || runner.isRepeating)
      return undefined;
    // A sequence's count is reduced as it stands before a visit, and here that visit has already been counted.
    if (isCommand(beside(object, 1), 'VisitIndex')) return undefined;
    const { callStack, evaluationStack, generatedChoices, outputStream, currentPointer, didSafeExit } = runner.state;
    const isBusy =
      evaluationStack.length > 0 ||
      didSafeExit ||
      callStack.canPopThread ||
      callStack.elements.some(({ type }) => type !== PushPopType.Tunnel) ||
      runner.state.inStringEvaluation ||
      isCommand(
        outputStream.findLast((each) => isCommand(each, 'BeginTag', 'EndTag')),
        'BeginTag',
      );
    if (isBusy || !currentPointer.container) return undefined;
    const places = callStack.elements.map((frame) => frame.currentPointer.Resolve() ?? object);
    // A later call of the same EXTERNAL must give the same result, which a cut point does not keep.
    if (runner.link.remembersResults && places.some((place) => this.#externalsAhead(place) !== 0n)) return undefined;
    const hasChoices = generatedChoices.some((choice) => !choice.isInvisibleDefault && !isLocked(choice));
    if (this.needsWholeLines && lineIn(runner)) return undefined;
    // With a choice on offer no fallback is followed, which is all that the state of a line can affect.
    const line = hasChoices ? undefined : lineIn(runner);
    if (line && line !== 'space' && reads < this.readsPerRun * MID_LINE_FACTOR) return undefined;
    // A loop is never cut, so that an endless one runs into the step limit.
    if (places.some((place) => this.#turn.isInLoop(place))) return undefined;
    if (hasChoices ? this.#mayChangeAhead(object) !== 0n : generatedChoices.length > 0) return undefined;
    return {
      target: pathOf(currentPointer.container),
      index: currentPointer.index,
      frames: framesOf(callStack.elements),
      hasChoices,
      threadStart: hasChoices || !runner.threadStart ? undefined : runner.script.indexOf(runner.threadStart),
      line,
    };
  }
}
