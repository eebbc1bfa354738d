import { type InkList, type InkObject, ListValue, Path, Pointer, VariableAssignment } from '../inkjs';
import { TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import { containerAt, pathOf } from '../script/objects';
import type { Script } from '../script/script';
import { causeOf } from './causes';
import { type Offer, offerOf, type ResumePoint, threadOf } from './offers';
import { type Recording, Runner, type RunObserver, StepLimitReached } from './runner';
import { integerValue, toObject, toValue, type Value } from './values';

/** ink's `storySeed` and `previousRandom`, among a game's values. */
export const STORY_SEED = '$seed';
export const LAST_RANDOM = '$random';
const MAX_STEPS = 1_000_000;
const RAN_OUT = /^(ran out of content|unexpectedly reached end of content)/;
const INK_SAVE_VERSION = 10;

/** A game's globals and counts, by name. One that is missing is as it was at the start. */
export type Values = ReadonlyMap<string, Value>;

export interface Line {
  readonly text: string;
  readonly tags: readonly string[];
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
}

const numberIn = (value: Value | undefined): number =>
  Number(typeof value === 'object' && value && 'integer' in value ? value.integer : (value ?? 0));

/** Runs one turn of a script on inkjs, from any state. It keeps nothing from one turn to the next. */
export class Machine {
  /** Each global's value at the start. */
  readonly globals: Values;
  #runner: Runner;
  /** Assigning an empty list changes the script's own copy of it, so each is put back before a turn. */
  readonly #emptyLists: readonly (readonly [list: InkList, origins: string[]])[];

  constructor(
    readonly script: Script,
    private readonly maxSteps = MAX_STEPS,
  ) {
    this.#runner = new Runner(script);
    const names = script.objects.flatMap((object) =>
      object instanceof VariableAssignment && object.isGlobal && object.isNewDeclaration ? object.variableName : [],
    );
    const { variablesState } = this.#runner;
    this.globals = new Map(names.map((name) => [name ?? '', toValue(variablesState.GetVariableWithName(name))]));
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
    for (const [name, start] of this.globals) {
      const value = values.has(name) ? (values.get(name) ?? null) : start;
      const origins = typeof value === 'object' && value && 'items' in value && value.origins;
      if (value === start && !origins) continue;
      const object = toObject(this.script, value);
      state.variablesState.SetGlobal(name, object);
      if (origins && object instanceof ListValue) object.value?.SetInitialOriginNames([...origins]);
    }
    for (const [list, origins] of this.#emptyLists) list.SetInitialOriginNames(origins);
  }

  #changes(before: Values): Values {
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

  #enter(entry: ResumePoint | undefined): void {
    const { state } = this.#runner;
    if (entry) state.callStack.currentThread = threadOf(this.script, entry);
    if (!entry) state.GoToStart();
    else if (entry.index === undefined) this.#runner.ChoosePath(new Path(entry.target));
    else state.currentPointer = new Pointer(containerAt(this.script.root, entry.target) ?? null, entry.index);
  }

  #continue(lines: Line[]): void {
    const runner = this.#runner;
    while (runner.canContinue && !runner.hasFailed) {
      const text = runner.Continue() ?? '';
      const source = runner.state.outputStream.find((object) => this.script.prose.has(object)) ?? runner.at;
      lines.push({ text, tags: runner.currentTags ?? [], source });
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

  #play(values: Values, entry?: ResumePoint, observer?: RunObserver, recording?: Recording): Outcome {
    const runner = this.#runner;
    const lines: Line[] = [];
    let thrown: unknown;
    runner.observer = undefined;
    this.#load(values);
    runner.begin(observer, this.maxSteps);
    runner.recording = recording;
    try {
      this.#enter(entry);
      this.#continue(lines);
    } catch (error) {
      thrown = error;
    }
    if (thrown === undefined && !runner.hasFailed) {
      const offers = runner.currentChoices.flatMap((choice) => (choice.targetPath ? offerOf(this.script, choice) : []));
      return { lines, offers, changes: this.#changes(values) };
    }
    const failure = this.#failure(thrown);
    // inkjs may have been stopped in the middle of a look ahead.
    this.#runner = new Runner(this.script);
    return { lines, offers: [], changes: new Map(), failure };
  }

  /** Plays from an entry, or else from the top of the script, to the next choices. */
  run(values: Values, entry?: ResumePoint, observer?: RunObserver, recording?: Recording): Outcome {
    const outcome = this.#play(values, entry, observer, recording);
    return observer?.onOutcome?.(outcome) ?? outcome;
  }
}
