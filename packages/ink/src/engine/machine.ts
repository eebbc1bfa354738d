import { ChoicePoint, Container, type InkList, type InkObject, ListValue, Path, Pointer } from '../inkjs';
import { countReads, TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import { containerAt, pathOf } from '../script/objects';
import type { Script } from '../script/script';
import { causeOf } from './causes';
import { Driver, type DriverOptions, type Question, STOP } from './driver';
import { type Call, Unanswered } from './game-link';
import { LAST_RANDOM, loadState, STORY_SEED, type Values } from './load-state';
import { type Offer, OPENING, offerOf, type ResumePoint, threadOf, type Untouched } from './offers';
import type { Recording } from './recording';
import { Runner, type RunObserver } from './runner';
import { StepLimitReached } from './step-limit';
import { isLocked } from './tags';
import { integerValue, toObject, toValue, type Value } from './values';

const MAX_STEPS = 1_000_000;
const RAN_OUT = /^(ran out of content|unexpectedly reached end of content)/;
const NO_CHOICE_LEFT =
  'The flow ran out of content, since each choice here is used up or closed. Add a sticky one (+) or a fallback (+ ->).';
const ALL_LOCKED = 'Every choice here has the tag UNCLICKABLE, so a reader cannot go on.';

type ValueMap = ReadonlyMap<string, Value>;

export interface Line {
  readonly text: string;
  readonly tags: readonly string[];
  readonly calls: readonly Call[];
  /** The first of the script's text that is in it. */
  readonly source: InkObject;
}

export interface RuntimeFailure {
  readonly kind: 'empty-menu' | 'threw' | 'endless';
  readonly cause: string;
  readonly at: InkObject;
}

export interface Outcome {
  readonly lines: readonly Line[];
  /** With none, the story has ended or failed. */
  readonly offers: readonly Offer[];
  /** The new value of everything that the turn may have changed. Counts are not reduced. */
  readonly changes: ValueMap;
  readonly failure?: RuntimeFailure;
  /** The turn has stopped short at this, and has changed nothing. */
  readonly question?: Question;
  /** The flow has stopped, and the game may enter the script again. */
  readonly returnsToGame?: boolean;
  /** It has drawn from the seed, or has set it. */
  readonly usesSeed?: boolean;
}

export interface MachineOptions extends DriverOptions {
  readonly maxSteps?: number;
}

/** Runs one turn of a script on inkjs, from any state. It keeps nothing from one turn to the next. */
export class Machine {
  /** Each global's value as it is declared. */
  readonly globals: ValueMap;
  /** Each global's value at the start. One that the game sets has none yet. */
  readonly starts: ValueMap;
  readonly driver: Driver;
  readonly #maxSteps: number;
  /** The containers whose `TURNS_SINCE` can be read. */
  readonly #timed: readonly Container[];
  #loaded: Untouched = [];
  #runner: Runner;
  /** Assigning an empty list changes the script's own copy of it, so each is put back before a turn. */
  readonly #emptyLists: readonly (readonly [list: InkList, origins: string[]])[];

  constructor(
    readonly script: Script,
    { maxSteps = MAX_STEPS, ...options }: MachineOptions = {},
  ) {
    this.#maxSteps = maxSteps;
    const { variablesState } = script.story;
    this.globals = new Map(script.globalNames.map((name) => [name, toValue(variablesState.GetVariableWithName(name))]));
    this.driver = new Driver(script, this.globals, options);
    const unentered = [...this.driver.once.values()].map((flag) => [flag, false] as const);
    const unset = [...this.driver.variables.keys()].map((name) => [name, null] as const);
    this.starts = new Map<string, Value>([...this.globals, ...unset, ...unentered]);
    this.#runner = new Runner(script, this.driver);
    const read = new Set([...countReads(script).values()].flat());
    this.#timed = script.objects.filter(
      (each): each is Container =>
        each instanceof Container && each.turnIndexShouldBeCounted && read.has(TURNS_SINCE + pathOf(each)),
    );
    this.#emptyLists = script.objects.flatMap((object) =>
      object instanceof ListValue && object.value?.Count === 0
        ? [[object.value, [...(object.value.originNames ?? [])]] as const]
        : [],
    );
  }

  #load(values: Values): void {
    loadState(this.#runner, values, (name) => {
      if (!this.globals.has(name)) return undefined;
      const value = values(name);
      return toObject(this.script, value === undefined ? (this.starts.get(name) ?? null) : value);
    });
    for (const [list, origins] of this.#emptyLists) list.SetInitialOriginNames(origins);
  }

  #changes(before: Values): Map<string, Value> {
    const { state, visited, written } = this.#runner;
    const changes = new Map<string, Value>([
      [TURNS, state.currentTurnIndex + 1],
      [STORY_SEED, integerValue(state.storySeed)],
      [LAST_RANDOM, state.previousRandom || 0],
    ]);
    for (const name of written) changes.set(name, toValue(state.variablesState.GetRawVariableWithName(name, 0)));
    const timed = this.#timed.filter((container) => (before(TURNS_SINCE + pathOf(container)) ?? null) !== null);
    for (const container of [...visited, ...timed]) {
      const path = pathOf(container);
      if (container.visitsShouldBeCounted && visited.has(container))
        changes.set(VISITS + path, state.VisitCountForContainer(container));
      if (container.turnIndexShouldBeCounted) changes.set(TURNS_SINCE + path, state.TurnsSinceForContainer(container));
    }
    return changes;
  }

  #enter(entry: ResumePoint): void {
    const { state, link } = this.#runner;
    this.#loaded = [];
    if (entry.target === OPENING.target && entry.index === undefined) {
      state.GoToStart();
      return;
    }
    state.callStack.currentThread = threadOf(this.script, entry);
    this.#loaded = entry.frames.map((frame, depth) => [
      frame,
      new Map(state.callStack.elements[depth]?.temporaryVariables),
    ]);
    for (const parameter of (entry.isEntry && this.driver.parameters.get(entry.target)) || [])
      state.PushEvaluationStack(toObject(this.script, link.ask(parameter)));
    if (entry.index === undefined) this.#runner.ChoosePath(new Path(entry.target));
    else state.currentPointer = new Pointer(containerAt(this.script.root, entry.target) ?? null, entry.index);
  }

  #continue(lines: Line[]): void {
    const runner = this.#runner;
    while (runner.canContinue && !runner.hasFailed) {
      const text = runner.Continue() ?? '';
      const source = runner.state.outputStream.find((object) => this.script.prose.has(object)) ?? runner.at;
      lines.push({ text, tags: runner.currentTags ?? [], calls: runner.link.takeCalls(), source });
      runner.limit.countLine();
    }
  }

  #failure(thrown: unknown): RuntimeFailure {
    const { at, limit, lastError } = this.#runner;
    if (thrown instanceof StepLimitReached)
      return {
        kind: 'endless',
        cause: 'The flow never comes to a choice or an end. Look for a loop here.',
        at: limit.loop?.at ?? at,
      };
    if (thrown !== undefined || !lastError) return { kind: 'threw', cause: causeOf(thrown), at };
    if (!RAN_OUT.test(lastError.message)) return { kind: 'threw', cause: lastError.message, at: lastError.at };
    const cause = lastError.at instanceof ChoicePoint ? NO_CHOICE_LEFT : `The flow ${lastError.message}`;
    return { kind: 'empty-menu', cause, at: lastError.at };
  }

  /** The outcome of a turn that has run to its end. */
  #finish(lines: readonly Line[], values: Values, observer: RunObserver | undefined): Outcome {
    const { currentChoices: choices, isHalted, leastDepth, usesSeed } = this.#runner;
    const untouched = this.#loaded.slice(0, leastDepth - 1);
    const offers = choices.flatMap((choice) => (choice.targetPath ? offerOf(this.script, choice, untouched) : []));
    if (offers.length > 0 && choices.every(isLocked)) {
      const at = this.script.choiceAt(offers[0]?.target);
      return { lines, offers: [], changes: new Map(), failure: { kind: 'empty-menu', cause: ALL_LOCKED, at } };
    }
    const changes = this.#changes(values);
    const returnsToGame = this.driver.hasEntries && choices.length === 0 && !isHalted;
    // The game may give its variables other values before it enters again.
    for (const name of returnsToGame ? this.driver.variables.keys() : []) {
      changes.set(name, null);
      observer?.onWrite?.(name);
    }
    return { lines, offers, changes, returnsToGame, usesSeed };
  }

  #play(values: Values, entry: ResumePoint, observer?: RunObserver, recording?: Recording): Outcome {
    if (entry.target === STOP) return { lines: [], offers: [], changes: new Map() };
    const flag = entry.isEntry && this.driver.once.get(entry.target);
    if (flag) observer?.onRead?.(flag);
    if (flag && values(flag)) return { lines: [], offers: [], changes: new Map(), returnsToGame: true };
    const runner = this.#runner;
    const lines: Line[] = [];
    let thrown: unknown;
    runner.observer = undefined;
    this.#load(values);
    runner.begin(
      observer,
      this.#maxSteps,
      (index, question) => observer?.onQuestion?.(index, question) ?? entry.answers?.[index],
    );
    runner.recording = recording;
    try {
      this.#enter(entry);
      this.#continue(lines);
    } catch (error) {
      thrown = error;
    }
    if (thrown === undefined && !runner.hasFailed) {
      const outcome = this.#finish(lines, values, observer);
      return flag ? { ...outcome, changes: new Map(outcome.changes).set(flag, true) } : outcome;
    }
    const cause = thrown instanceof Unanswered ? { question: thrown.question } : { failure: this.#failure(thrown) };
    // inkjs may have been stopped in the middle of a look ahead.
    this.#runner = new Runner(this.script, this.driver);
    return { lines, offers: [], changes: new Map(), usesSeed: runner.usesSeed, ...cause };
  }

  /** Plays from a choice, an entry or else the top of the script, to the next choices. */
  run(values: Values, entry: ResumePoint = OPENING, observer?: RunObserver, recording?: Recording): Outcome {
    const outcome = this.#play(values, entry, observer, recording);
    return observer?.onOutcome?.(outcome) ?? outcome;
  }
}
