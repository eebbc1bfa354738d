import { type InkList, type InkObject, ListValue, Path, Pointer } from '../inkjs';
import { TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import { containerAt, pathOf } from '../script/objects';
import type { Script } from '../script/script';
import { causeOf } from './causes';
import { Driver, type DriverOptions, type Question, STOP } from './driver';
import { type Call, Unanswered } from './game-link';
import { type Offer, OPENING, offerOf, type ResumePoint, threadOf } from './offers';
import { type Recording, Runner, type RunObserver, StepLimitReached } from './runner';
import { isLocked } from './tags';
import { integerValue, toObject, toValue, type Value } from './values';

/** ink's `storySeed` and `previousRandom`, among a game's values. */
export const STORY_SEED = '$seed';
export const LAST_RANDOM = '$random';
const MAX_STEPS = 1_000_000;
const RAN_OUT = /^(ran out of content|unexpectedly reached end of content)/;
const ALL_LOCKED = 'Every choice here has the tag UNCLICKABLE, so a reader cannot go on.';
const INK_SAVE_VERSION = 10;

/** A game's globals and counts, by name. One that is missing is as it was at the start. */
export type Values = ReadonlyMap<string, Value>;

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
  readonly changes: Values;
  readonly failure?: RuntimeFailure;
  /** The turn has stopped short at this, and has changed nothing. */
  readonly question?: Question;
  /** The flow has stopped, and the game may enter the script again. */
  readonly returnsToGame?: boolean;
}

export interface MachineOptions extends DriverOptions {
  readonly maxSteps?: number;
}

const numberIn = (value: Value | undefined): number =>
  Number(typeof value === 'object' && value && 'integer' in value ? value.integer : (value ?? 0));

/** Runs one turn of a script on inkjs, from any state. It keeps nothing from one turn to the next. */
export class Machine {
  /** Each global's value as it is declared. */
  readonly globals: Values;
  /** Each global's value at the start. One that the game sets has none yet. */
  readonly starts: Values;
  readonly driver: Driver;
  readonly #maxSteps: number;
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
    this.starts = new Map(
      [...this.globals].map(([name, value]) => [name, this.driver.variables.has(name) ? null : value]),
    );
    this.#runner = new Runner(script, this.driver);
    this.#emptyLists = script.objects.flatMap((object) =>
      object instanceof ListValue && object.value?.Count === 0
        ? [[object.value, [...(object.value.originNames ?? [])]] as const]
        : [],
    );
  }

  #load(values: Values): void {
    const { state } = this.#runner;
    const turnIdx = numberIn(values.get(TURNS)) - 1;
    const countsWith = (sign: string, saved: (count: number) => number): object =>
      Object.fromEntries(
        [...values].flatMap(([name, count]) => (name[0] === sign ? [[name.slice(1), saved(Number(count))]] : [])),
      );
    const callstack = { threads: [], threadCounter: 0 };
    state.LoadJsonObj({
      inkSaveVersion: INK_SAVE_VERSION,
      flows: { DEFAULT_FLOW: { callstack, outputStream: [], currentChoices: [] } },
      // inkjs looks each name up in this, and would find "constructor" in an ordinary object.
      variablesState: Object.create(null),
      evalStack: [],
      visitCounts: countsWith(VISITS, (count) => count),
      turnIndices: countsWith(TURNS_SINCE, (count) => turnIdx - count),
      turnIdx,
    });
    state.callStack.Reset();
    state.storySeed = numberIn(values.get(STORY_SEED));
    state.previousRandom = numberIn(values.get(LAST_RANDOM));
    for (const [name, declared] of this.globals) {
      const value = (values.has(name) ? values : this.starts).get(name) ?? null;
      const origins = typeof value === 'object' && value && 'items' in value && value.origins;
      if (value === declared && !origins) continue;
      const object = toObject(this.script, value);
      state.variablesState.SetGlobal(name, object);
      if (origins && object instanceof ListValue) object.value?.SetInitialOriginNames([...origins]);
    }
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
    const timed = [...before.keys()].flatMap((name) =>
      name[0] === TURNS_SINCE ? (containerAt(this.script.root, name.slice(1)) ?? []) : [],
    );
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
    if (entry.target === OPENING.target && entry.index === undefined) {
      state.GoToStart();
      return;
    }
    state.callStack.currentThread = threadOf(this.script, entry);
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
      runner.countLine();
    }
  }

  #failure(thrown: unknown): RuntimeFailure {
    const { at, loop, lastError } = this.#runner;
    if (thrown instanceof StepLimitReached)
      return {
        kind: 'endless',
        cause: 'The flow never comes to a choice or an end. Look for a loop here.',
        at: loop?.at ?? at,
      };
    if (thrown !== undefined || !lastError) return { kind: 'threw', cause: causeOf(thrown), at };
    const cause = lastError.message.replace(RAN_OUT, 'The flow $&');
    return { kind: cause === lastError.message ? 'threw' : 'empty-menu', cause, at: lastError.at };
  }

  /** The outcome of a turn that has run to its end. */
  #finish(lines: readonly Line[], values: Values, observer: RunObserver | undefined): Outcome {
    const { currentChoices: choices, isHalted } = this.#runner;
    const offers = choices.flatMap((choice) => (choice.targetPath ? offerOf(this.script, choice) : []));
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
    return { lines, offers, changes, returnsToGame };
  }

  #play(values: Values, entry: ResumePoint, observer?: RunObserver, recording?: Recording): Outcome {
    if (entry.target === STOP) return { lines: [], offers: [], changes: new Map() };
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
    if (thrown === undefined && !runner.hasFailed) return this.#finish(lines, values, observer);
    const cause = thrown instanceof Unanswered ? { question: thrown.question } : { failure: this.#failure(thrown) };
    // inkjs may have been stopped in the middle of a look ahead.
    this.#runner = new Runner(this.script, this.driver);
    return { lines, offers: [], changes: new Map(), ...cause };
  }

  /** Plays from a choice, an entry or else the top of the script, to the next choices. */
  run(values: Values, entry: ResumePoint = OPENING, observer?: RunObserver, recording?: Recording): Outcome {
    const outcome = this.#play(values, entry, observer, recording);
    return observer?.onOutcome?.(outcome) ?? outcome;
  }
}
