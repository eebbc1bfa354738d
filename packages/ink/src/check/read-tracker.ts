import { random } from '@emptydesk/core/formats';
import { outcomeCount } from '../engine/draws';
import type { Question } from '../engine/driver';
import { LAST_RANDOM, type Outcome, STORY_SEED } from '../engine/machine';
import type { Runner, RunObserver } from '../engine/runner';
import type { Value } from '../engine/values';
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
import { type CutPoint, type CutPoints, resume } from './cut-points';
import { dealtName } from './draws';
import { isVisitedFlag, type Variable, type Variables } from './variables';

/** The most combinations of outcomes that are tried for the draws of one turn. */
export const MAX_OUTCOMES = 10_000;

/** Something that a turn depended on: a variable's code, or which of so many outcomes a draw had. */
export type Read =
  | { readonly variable: Variable; readonly branchValue: number }
  | { readonly outcomes: number; readonly branchValue: number };

export interface RunInput {
  /** The code of each level. One that is missing is 0. */
  readonly codes: ReadonlyMap<number, number>;
  /** The outcomes of the first draws. Any after those get their first. */
  readonly outcomes: readonly number[];
  /** The alternative to take in a shuffle that changes only text. */
  readonly alternative: number;
  /** The cut point that the run starts from. */
  readonly from: CutPoint | undefined;
  /** Without these, the run is never cut. */
  readonly cutPoints: CutPoints | undefined;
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
  /** A draw that had too many outcomes to try. */
  untried: InkObject | undefined;
  /** Where the run was cut. */
  cutPoint: CutPoint | undefined;
  #hasBegun = false;
  #at: InkObject | undefined;
  /** What each draw came to, so that one which inkjs makes again after looking ahead comes to the same. */
  readonly #results: number[] = [];
  #combinations = 1;
  #tried = 0;

  constructor(
    private readonly variables: Variables,
    private readonly input: RunInput,
    private readonly observer: RunObserver,
  ) {}

  onRead(name: string): void {
    const variable = this.variables.named(name);
    if (!variable || this.determined.has(variable)) return;
    this.determined.add(variable);
    this.reads.push({ variable, branchValue: this.input.codes.get(variable.level) ?? 0 });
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
      this.answers.push(values[this.#pick(this.#at, values.length) % values.length] ?? null);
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

  #pick(draw: InkObject | undefined, outcomes: number): number {
    this.#combinations *= outcomes;
    if (this.#combinations > MAX_OUTCOMES) {
      this.untried ??= draw ?? this.variables.script.root;
      return Math.floor(random('untried', String(this.#results.length))() * Math.min(outcomes, MAX_OUTCOMES));
    }
    const branchValue = this.input.outcomes[this.#tried++] ?? 0;
    this.reads.push({ outcomes, branchValue });
    return branchValue;
  }

  /** A shuffle deals each of its alternatives once before it deals any again. */
  #deal(shuffle: InkObject, count: number): number {
    const name = dealtName(shuffle);
    const variable = this.variables.named(name);
    this.onRead(name);
    const before = this.shuffleState.get(name) ?? variable?.values[this.input.codes.get(variable.level) ?? 0];
    const shuffleState = before ? String(before).split(' ').map(Number) : [];
    const left = Array.from({ length: count }, (_, index) => index).filter((index) => !shuffleState.includes(index));
    const next = left[this.#pick(shuffle, left.length)] ?? 0;
    this.shuffleState.set(name, left.length > 1 ? [...shuffleState, next].sort((a, b) => a - b).join(' ') : '');
    return next;
  }

  #decide(draw: InkObject, count: number): number {
    if (!this.variables.textOnlyShuffles.has(draw))
      return isShuffle(draw) ? this.#deal(draw, count) : this.#pick(draw, count);
    if (isShuffle(draw)) this.shuffles.set(draw, count);
    return Math.min(this.input.alternative, count - 1);
  }

  #draw(draw: InkObject, runner: Runner, perform: () => boolean): boolean {
    const { state } = runner;
    const count = outcomeCount(draw, state.evaluationStack);
    if (count === 0) return perform();
    // inkjs puts `previousRandom` back after looking ahead, so it serves to number the draws.
    const index = state.previousRandom++;
    this.#results[index] ??= this.#decide(draw, count);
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
    this.cutPoint = cutPoints?.at(object, story, this.reads.length + Math.log2(this.#combinations));
    if (this.cutPoint) {
      story.halt();
      return true;
    }
    const watched = (): boolean => this.observer.onObject(object, story, perform);
    const maySeed = this.variables.seeding !== 'never';
    this.#readCount(object, story);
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
