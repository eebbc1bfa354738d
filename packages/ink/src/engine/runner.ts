import {
  type Choice,
  type ChoicePoint,
  type Container,
  ControlCommand,
  FloatValue,
  type InkObject,
  ListValue,
  NativeFunctionCall,
  Pointer,
  Story,
  StringValue,
  Void,
} from '../inkjs';
import { pathOf } from '../script/objects';
import type { Script } from '../script/script';
import { calculate, printable } from './arithmetic';
import { dealShuffle, drawInteger, drawItem } from './draws';
import type { Driver, Question } from './driver';
import { type Answers, GameLink } from './game-link';
import type { Outcome } from './machine';
import type { Recording } from './recording';
import { StepLimit } from './step-limit';
import { toObject, type Value } from './values';

/**
 * Observes a turn, one instruction at a time. inkjs looks ahead past the end of each line and then rewinds, so some
 * instructions are seen twice.
 */
export interface RunObserver {
  /** Must call `perform`, which runs the object, and give its result. */
  readonly onObject: (object: InkObject, runner: Runner, perform: () => boolean) => boolean;
  readonly onChoice: (point: ChoicePoint, choice: Choice | null) => void;
  readonly onVisit?: (container: Container) => void;
  readonly onRead?: (global: string) => void;
  readonly onWrite?: (global: string, value?: InkObject) => void;
  /** Answers the nth question of the turn, in place of the game. */
  readonly onQuestion?: (index: number, question: Question) => Value;
  /** Sees how the turn came out, and gives the outcome that is to stand. */
  readonly onOutcome?: (outcome: Outcome) => Outcome;
}

/** A line of fewer pieces than this is left exactly as inkjs builds it. */
const LONG_LINE = 16;

const { CommandType } = ControlCommand;
const SEED_COMMANDS = [
  CommandType.Random,
  CommandType.ListRandom,
  CommandType.SequenceShuffleIndex,
  CommandType.SeedRandom,
];

const isSpace = (object: InkObject | undefined): boolean =>
  object instanceof StringValue && object.isInlineWhitespace && object.value !== '';

/**
 * An inkjs story that keeps track of where it is, and can be observed. An object, in inkjs, is one instruction or piece
 * of text.
 */
export class Runner extends Story {
  observer: RunObserver | undefined;
  recording: Recording | undefined;
  /** The latest object to have run. */
  at: InkObject;
  /** While this is set, a draw has this outcome, counted from 0, whatever the seed. */
  forcedOutcome: number | undefined;
  /** The latest error or warning, which may have been in a look ahead. */
  lastError: { readonly message: string; readonly at: InkObject } | undefined;
  hasFailed = false;
  /** The turn was ended by the checker or by a `RESTART` tag, and the flow did not stop. */
  isHalted = false;
  /** This turn has drawn from the seed or has set it, if only in a look ahead. */
  usesSeed = false;
  /** The least depth that the call stack has had in this turn. */
  leastDepth = 0;
  link: GameLink;
  limit: StepLimit;
  /** The latest object of this turn to have started a thread with choices, if none has come since. The checker sets it. */
  threadStart: InkObject | undefined;
  /** A condition has led away from the choices so far, so the author meant to drop them. The checker sets it. */
  hasTurnedAway = false;
  readonly visited = new Set<Container>();
  readonly written = new Set<string>();
  /** How many objects have run, without those of a look ahead that was undone. */
  #time = 0;
  #isLookingAhead = false;
  #timeOfSnapshot = 0;
  #furthest = 0;

  constructor(
    readonly script: Script,
    private readonly driver: Driver,
  ) {
    super(script.root, script.story.listDefinitions?.lists ?? []);
    this.at = script.root;
    this.link = new GameLink(script, driver, () => undefined);
    this.limit = new StepLimit(script, Number.POSITIVE_INFINITY);
    this.allowExternalFunctionFallbacks = true;
    this.onError = (): void => {
      this.hasFailed = true;
    };
    this.ResetState();
    // Each look ahead makes a new state, but they all share this object.
    const variables = this.variablesState;
    const get = variables.GetVariableWithName.bind(variables);
    const set = variables.SetGlobal.bind(variables);
    variables.GetVariableWithName = (name, depth = -1): InkObject | null => {
      if (this.observer && name && depth <= 0 && variables.GlobalVariableExistsWithName(name))
        this.observer.onRead?.(name);
      const value = get(name, depth);
      // One of the game's variables holds nothing until it is first read.
      const question = value instanceof Void && driver.variables.get(name ?? '');
      if (!question) return value;
      variables.SetGlobal(name, toObject(script, this.link.ask(question)));
      return get(name, depth);
    };
    variables.SetGlobal = (name, value): undefined => {
      this.written.add(name ?? '');
      this.observer?.onWrite?.(name ?? '', value);
      set(name, value);
    };
  }

  /** Makes ready for a turn. */
  begin(observer: RunObserver | undefined, maxSteps: number, answers: Answers): void {
    this.observer = observer;
    this.link = new GameLink(this.script, this.driver, answers);
    this.limit = new StepLimit(this.script, maxSteps);
    this.isHalted = false;
    this.usesSeed = false;
    this.leastDepth = Number.POSITIVE_INFINITY;
    this.at = this.script.root;
    this.#furthest = this.#time;
    this.threadStart = undefined;
    this.hasTurnedAway = false;
    this.visited.clear();
    this.written.clear();
  }

  /**
   * `{i < 9: -> top}` prints the space before its divert, so a loop with no text still lengthens the line, which inkjs
   * reads at every step. It shows a run of spaces as one, except in a string, so one is enough to keep.
   */
  #dropSpareSpace(): void {
    const { outputStream } = this.state;
    if (outputStream.length < LONG_LINE || !isSpace(outputStream.at(-1)) || !isSpace(outputStream.at(-2))) return;
    if (!this.state.inStringEvaluation) this.state.PopFromOutputStream(1);
  }

  /** Numbers the object in hand. It is the same when inkjs runs that again after looking ahead. */
  get time(): number {
    return this.#time;
  }

  /** Whether the object in hand is short of where an earlier look ahead got to. */
  get isRepeating(): boolean {
    return this.#time < this.#furthest;
  }

  /** Ends the turn in place of the object in hand, and keeps all that has happened. */
  halt(): void {
    this.isHalted = true;
    this.DiscardSnapshot();
    this.state.currentPointer = Pointer.Null;
    this.state.didSafeExit = true;
  }

  /** Like `halt`, and it drops the call stack and the choices. */
  abandon(): void {
    this.state.ForceEnd();
    this.halt();
  }

  override StateSnapshot(): void {
    this.#timeOfSnapshot = this.#time;
    this.recording?.snapshot();
    this.#isLookingAhead = true;
    this.link.snapshot();
    super.StateSnapshot();
  }

  override DiscardSnapshot(): void {
    this.#isLookingAhead = false;
    super.DiscardSnapshot();
  }

  override RestoreStateSnapshot(): void {
    this.#time = this.#timeOfSnapshot;
    this.recording?.restore();
    this.#isLookingAhead = false;
    this.link.restore();
    super.RestoreStateSnapshot();
  }

  override PerformLogicAndFlowControl(object: InkObject | null): boolean {
    this.#dropSpareSpace();
    this.leastDepth = Math.min(this.leastDepth, this.state.callStack.depth);
    this.#furthest = Math.max(this.#furthest, ++this.#time);
    if (object) this.at = object;
    if (object) this.recording?.ran.add(object.parent);
    this.limit.countStep(object, this.state);
    if (!this.observer || !object) return this.#perform(object);
    return this.observer.onObject(object, this, () => this.#perform(object));
  }

  /** Runs an object. inkjs does that, except where its result would differ from that of inkle's runtime. */
  #perform(object: InkObject | null): boolean {
    const { state } = this;
    // inkjs would test a value against every kind of instruction before it found that it is none.
    if (!object || 'valueType' in object) return false;
    if (object instanceof NativeFunctionCall) {
      state.PushEvaluationStack(calculate(object, state.PopEvaluationStack(object.numberOfParameters)));
      return true;
    }
    if (this.script.restarts.has(object) && !state.inStringEvaluation) {
      state.PushToOutputStream(object);
      this.abandon();
      return true;
    }
    if (!(object instanceof ControlCommand)) return super.PerformLogicAndFlowControl(object);
    this.usesSeed ||= SEED_COMMANDS.includes(object.commandType);
    switch (object.commandType) {
      case CommandType.Random:
        state.PushEvaluationStack(drawInteger(this, object, this.forcedOutcome));
        return true;
      case CommandType.ListRandom:
        state.PushEvaluationStack(drawItem(this, this.forcedOutcome));
        return true;
      case CommandType.EvalOutput:
        state.evaluationStack.push(...state.evaluationStack.splice(-1).map(printable));
        break;
      case CommandType.ListRange:
        // A float sets no bound, as an empty list sets none. inkjs would take a whole one for an integer.
        for (const bound of state.evaluationStack.splice(-2))
          state.evaluationStack.push(bound instanceof FloatValue ? new ListValue() : bound);
        break;
    }
    return super.PerformLogicAndFlowControl(object);
  }

  /** The driver has checked them. */
  override ValidateExternalBindings(): void {}

  override CallExternalFunction(name: string | null, count: number): undefined {
    const { state } = this;
    const operands = state.evaluationStack.slice(state.evaluationStack.length - count);
    const result = this.link.call(name ?? '', this.at, operands, this.#isLookingAhead);
    if (!result) return super.CallExternalFunction(name, count);
    state.PopEvaluationStack(count);
    state.PushEvaluationStack(result);
    return undefined;
  }

  override ProcessChoice(point: ChoicePoint): Choice | null {
    const choice = super.ProcessChoice(point);
    // Any choice, even a fallback, means that the threads so far are not used up.
    if (choice) this.threadStart = undefined;
    if (choice) this.hasTurnedAway = false;
    this.observer?.onChoice(point, choice);
    return choice;
  }

  override VisitContainer(container: Container, isAtStart: boolean): void {
    const isCounted = container.visitsShouldBeCounted || container.turnIndexShouldBeCounted;
    if (isCounted && (isAtStart || !container.countingAtStartOnly)) {
      this.visited.add(container);
      this.observer?.onVisit?.(container);
    }
    this.recording?.enter(container, isAtStart);
    super.VisitContainer(container, isAtStart);
  }

  override VisitChangedContainersDueToDivert(): void {
    this.recording?.beginDivert();
    super.VisitChangedContainersDueToDivert();
    this.recording?.endDivert(this.state.currentPointer);
  }

  override NextSequenceShuffleIndex(): number {
    const { container } = this.state.currentPointer;
    const path = this.recording?.shufflePaths?.get(container) ?? pathOf(container ?? this.script.root);
    return dealShuffle(this, path, this.forcedOutcome);
  }

  override AddError(message: string, isWarning?: boolean, useEndLineNumber?: boolean): void {
    this.lastError = { message, at: this.at };
    super.AddError(message, isWarning, useEndLineNumber);
  }
}
