import { outcomeCount } from '../engine/draws';
import type { Question } from '../engine/driver';
import { LAST_RANDOM, STORY_SEED } from '../engine/load-state';
import type { Outcome } from '../engine/machine';
import type { Runner, RunObserver } from '../engine/runner';
import { toValue, type Value } from '../engine/values';
import {
  BoolValue,
  type Choice,
  ChoicePoint,
  type Container,
  DivertTargetValue,
  type InkObject,
  IntValue,
  ListValue,
  type Story,
} from '../inkjs';
import { countedBy, TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import { isCommand, isDraw, isShuffle, pathOf } from '../script/objects';
import { valuesAfterStep } from './counters';
import { type CutPoint, type CutPoints, resume } from './cut-points';
import { DrawStates } from './draw-states';
import { dealtName } from './draws';
import { distinctOutcomes, MAX_OUTCOMES, Outcomes, type Read } from './outcomes';
import { hasSimpleState, type IsLive, stackKeyOf } from './turn-state';
import { isVisitedFlag, nameAssignedBy, type Variable, type Variables } from './variables';

export interface RunInput {
  readonly codeAt: (level: number) => number;
  /** The outcomes of the first draws. Any after those get their first. */
  readonly outcomes: readonly number[];
  /** The alternative to take in a shuffle that changes only text. */
  readonly alternative: number;
  /** The cut point that the run starts from. */
  readonly from: CutPoint | undefined;
  /** Without these, the run is never cut. */
  readonly cutPoints: CutPoints | undefined;
  /** Without these, it is never merged with another. */
  readonly drawStates: DrawStates | undefined;
  readonly isLive: IsLive;
  /** Whether the run has come to a goal. One that has is not merged with one that has not. */
  readonly hasHitGoal: () => boolean;
}

/**
 * Observes one run, as concolic testing does: it records what the turn read before writing it, and decides the outcome
 * of each draw.
 */
export class ReadTracker implements RunObserver {
  readonly reads: Read[] = [];
  /** The variables whose values after the turn follow from `reads` alone. */
  readonly determined = new Set<Variable>();
  /** What each shuffle has dealt in its present round. */
  readonly shuffleState = new Map<string, string>();
  /** Each shuffle that was met and changes only text, with its number of alternatives. */
  readonly shuffles = new Map<InkObject, number>();
  /** What the game has answered, in order. */
  readonly answers: Value[] = [];
  /** How many outcomes each `RANDOM` or `LIST_RANDOM` had, and which it needed, if that mattered. */
  readonly draws: (readonly [count: number, outcome: number | undefined])[] = [];
  readonly outcomes: Outcomes;
  /** It came to a state that another run has gone on from, and stopped. */
  isDuplicate = false;
  /** Where the run was cut. */
  cutPoint: CutPoint | undefined;
  #hasBegun = false;
  #at: InkObject;
  /** What each draw came to, so that one which inkjs makes again after looking ahead comes to the same. */
  readonly #results: number[] = [];
  /** By the runner's time, what each step of a saturated counter came to. */
  readonly #steps = new Map<number, number>();

  constructor(
    private readonly variables: Variables,
    private readonly input: RunInput,
    private readonly observer: RunObserver,
  ) {
    this.#at = variables.script.root;
    this.outcomes = new Outcomes(this.reads, input.outcomes, input.drawStates ?? new DrawStates());
  }

  onRead(name: string): void {
    const variable = this.variables.named(name);
    if (!variable || this.determined.has(variable)) return;
    this.determined.add(variable);
    this.reads.push({ variable, branchValue: this.input.codeAt(variable.level) });
  }

  onWrite(name: string, value?: InkObject): void {
    // An empty list takes its origins from the value that it replaces.
    if (value instanceof ListValue && value.value?.Count === 0) this.onRead(name);
    const variable = this.variables.named(name);
    if (variable) this.determined.add(variable);
  }

  onVisit(container: Container): void {
    const visits = this.variables.named(VISITS + pathOf(container));
    if (visits && isVisitedFlag(visits) && container.visitsShouldBeCounted) this.determined.add(visits);
    if (container.turnIndexShouldBeCounted) this.onWrite(TURNS_SINCE + pathOf(container));
  }

  onChoice(point: ChoicePoint, choice: Choice | null): void {
    this.observer.onChoice(point, choice);
  }

  /** The game may give any answer, as a draw may have any outcome. */
  onQuestion(index: number, { values }: Question): Value {
    if (index >= this.answers.length)
      this.answers.push(values[this.outcomes.pick(this.#at, values.length) % values.length] ?? null);
    return this.answers[index] ?? null;
  }

  onOutcome(outcome: Outcome): Outcome {
    return this.observer.onOutcome?.(outcome) ?? outcome;
  }

  #readCount(object: InkObject, story: Story): void {
    const top = story.state.evaluationStack.at(-1);
    // A choice whose condition has failed is not offered, whether or not it has been taken.
    const isFalse = (top instanceof BoolValue || top instanceof IntValue) && !top.isTruthy;
    if (object instanceof ChoicePoint && object.hasCondition && isFalse) return;
    const counted = countedBy(object);
    if (counted) this.onRead(VISITS + pathOf(counted));
    else if (isCommand(object, 'Turns')) this.onRead(TURNS);
    else if (top instanceof DivertTargetValue && isCommand(object, 'ReadCount', 'TurnsSince')) {
      const target = story.ContentAtPath(top.targetPath).correctObj;
      if (target) this.onRead((isCommand(object, 'ReadCount') ? VISITS : TURNS_SINCE) + pathOf(target));
    }
  }

  /** The same for two moments of runs from one location that will go on alike. */
  #stateKey(runner: Runner): string {
    const { state, visited, written } = runner;
    const { variables } = this;
    const guard = this.reads.flatMap((read) =>
      'variable' in read ? `${read.variable.level}=${read.branchValue}` : [],
    );
    const globals = [...written].flatMap((name) => {
      const variable = variables.named(name);
      return variable
        ? `${name}=${JSON.stringify(variables.canonical(variable, toValue(state.variablesState.GetRawVariableWithName(name, 0))))}`
        : [];
    });
    const counts = [...visited].flatMap((container) => {
      const path = pathOf(container);
      const visits = variables.named(VISITS + path);
      if (!visits) return variables.named(TURNS_SINCE + path) ? path : [];
      const count = state.VisitCountForContainer(container);
      const added = count - Number(visits.values[this.input.codeAt(visits.level)]);
      return `${path}${this.determined.has(visits) ? `=${variables.canonical(visits, count)}` : `+${added}`}`;
    });
    return JSON.stringify([
      guard.sort(),
      globals.sort(),
      counts.sort(),
      [...this.shuffleState],
      this.input.hasHitGoal(),
      stackKeyOf(runner, this.input.isLive),
    ]);
  }

  /** Keeps a counter that goes both ways within its range. From either end it may come back to several values. */
  #saturate(assignment: InkObject, { state, time }: Runner): void {
    const name = nameAssignedBy(assignment) ?? '';
    const range = this.variables.named(name)?.range;
    if (!range || !Number.isFinite(range.most) || !this.variables.twoWay.get(name)?.steps.has(assignment)) return;
    const [before, after] = [state.variablesState.GetRawVariableWithName(name, 0), state.evaluationStack.at(-1)];
    if (!(before instanceof IntValue && after instanceof IntValue)) {
      this.outcomes.untried ??= assignment;
      return;
    }
    // An assignment of a constant may have left it beyond its range, where it is exact.
    const values = valuesAfterStep(Number(before.value), Number(after.value), range);
    if (!this.#steps.has(time))
      this.#steps.set(time, values.length > 1 ? this.outcomes.pick(assignment, values.length, true) : 0);
    state.evaluationStack.splice(-1, 1, new IntValue(values[this.#steps.get(time) ?? 0] ?? 0));
  }

  /** A shuffle deals each of its alternatives once before it deals any again. */
  #deal(shuffle: InkObject, count: number): number {
    const name = dealtName(shuffle);
    const variable = this.variables.named(name);
    this.onRead(name);
    const before = this.shuffleState.get(name) ?? variable?.values[this.input.codeAt(variable.level)];
    const shuffleState = before ? String(before).split(' ').map(Number) : [];
    const left = Array.from({ length: count }, (_, index) => index).filter((index) => !shuffleState.includes(index));
    const next = left[this.outcomes.pick(shuffle, left.length)] ?? 0;
    this.shuffleState.set(name, left.length > 1 ? [...shuffleState, next].sort((a, b) => a - b).join(' ') : '');
    return next;
  }

  #decide(draw: InkObject, count: number, runner: Runner): number {
    const { textOnlyShuffles, thresholds, keptThresholds } = this.variables;
    if (textOnlyShuffles.has(draw)) {
      if (isShuffle(draw)) this.shuffles.set(draw, count);
      else this.draws.push([count, undefined]);
      return Math.min(this.input.alternative, count - 1);
    }
    this.isDuplicate =
      !!this.input.drawStates &&
      hasSimpleState(runner) &&
      this.outcomes.isDuplicate(draw, count, () => this.#stateKey(runner));
    if (this.isDuplicate) return 0;
    if (isShuffle(draw)) return this.#deal(draw, count);
    const compared = thresholds.get(draw) ?? (count > MAX_OUTCOMES ? keptThresholds.get(draw) : undefined);
    const distinct = compared && distinctOutcomes(draw, runner, compared);
    const picked = this.outcomes.pick(draw, distinct?.length ?? count);
    const outcome = distinct?.[picked] ?? picked;
    this.draws.push([count, outcome]);
    return outcome;
  }

  #draw(draw: InkObject, runner: Runner, perform: () => boolean): boolean {
    const { state } = runner;
    const count = outcomeCount(draw, state.evaluationStack);
    if (count === 0) return perform();
    // inkjs puts `previousRandom` back after looking ahead, so it serves to number the draws.
    const index = state.previousRandom++;
    this.#results[index] ??= this.#decide(draw, count, runner);
    if (this.isDuplicate) {
      runner.abandon();
      return true;
    }
    runner.forcedOutcome = this.#results[index];
    const isHandled = perform();
    runner.forcedOutcome = undefined;
    return isHandled;
  }

  onObject(object: InkObject, story: Runner, perform: () => boolean): boolean {
    const { from, cutPoints } = this.input;
    if (from && !this.#hasBegun) resume(story, from);
    this.#hasBegun = true;
    this.#at = object;
    this.cutPoint = cutPoints?.at(object, story, this.reads.length + Math.log2(this.outcomes.combinations));
    if (this.cutPoint) {
      story.halt();
      return true;
    }
    const watched = (): boolean => this.observer.onObject(object, story, perform);
    const maySeed = this.variables.seeding !== 'never';
    this.#readCount(object, story);
    if (this.variables.twoWay.size > 0) this.#saturate(object, story);
    if (isDraw(object)) {
      this.onRead(STORY_SEED);
      if (!maySeed || Number.isNaN(story.state.storySeed)) return this.#draw(object, story, watched);
      this.onRead(LAST_RANDOM);
    }
    if (!isCommand(object, 'SeedRandom')) return watched();
    for (const name of [STORY_SEED, LAST_RANDOM]) this.onWrite(name);
    const drawn = story.state.previousRandom;
    const isHandled = watched();
    if (!maySeed) story.state.previousRandom = drawn;
    return isHandled;
  }
}
