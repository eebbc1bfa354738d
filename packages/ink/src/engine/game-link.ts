import { quote } from '@emptydesk/core/formats';
import { type InkObject, Void } from '../inkjs';
import { hasFallback, isResultDropped } from '../script/externals';
import type { Script } from '../script/script';
import type { Argument, Driver, External, Question } from './driver';
import { fromSetting, labelOf, shownAs } from './settings';
import { toObject, toValue, type Value } from './values';

/** A call of an `EXTERNAL` that was made for its effect. */
export interface Call {
  readonly name: string;
  readonly args: readonly Argument[];
  /** It was made after the text of its line, as ink looked ahead. */
  readonly isAfterText: boolean;
}

interface Answer {
  readonly subject: string;
  readonly value: Value;
  readonly isResult: boolean;
}

/** Gives the answer to the nth question of a turn, if there is one. */
export type Answers = (index: number, question: Question) => Value | undefined;

/** Thrown to stop a turn at a question. The turn is played again once that has an answer. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super();
  }
}

function argumentOf(value: Value): Argument {
  return typeof value === 'object' && value && 'items' in value ? value.items : shownAs(value).value;
}

/** All that passes between a script and its game in one turn. */
export class GameLink {
  readonly #events: (Call | Answer)[] = [];
  #eventsAtSnapshot = 0;
  #eventsTaken = 0;

  constructor(
    private readonly script: Script,
    private readonly driver: Driver,
    private readonly answers: Answers,
  ) {}

  /** The results that the same calls would give again: those since the last call for an effect. */
  get standing(): Answer[] {
    const recent = this.#events.slice(this.#events.findLastIndex((event) => 'args' in event) + 1);
    return recent.flatMap((event) => ('isResult' in event && event.isResult ? event : []));
  }

  get remembersResults(): boolean {
    return this.#events.length > 0 && this.standing.length > 0;
  }

  /** These two follow ink as it looks ahead and rewinds. */
  snapshot(): void {
    this.#eventsAtSnapshot = this.#events.length;
  }

  restore(): void {
    this.#events.splice(this.#eventsAtSnapshot);
  }

  /** The calls that have been made since this was last asked. */
  takeCalls(): Call[] {
    const fresh = this.#events.slice(this.#eventsTaken);
    this.#eventsTaken = this.#events.length;
    return fresh.filter((event) => 'args' in event);
  }

  /** What the game decides. A question with one answer is not asked. */
  ask(question: Question, isResult = false): Value {
    if (question.values.length < 2) return question.values[0] ?? null;
    const value = this.answers(this.#events.filter((event) => 'subject' in event).length, question);
    if (value === undefined) throw new Unanswered(question);
    this.#events.push({ subject: question.subject, value, isResult });
    return value;
  }

  #resultOf(name: string, given: External | readonly Value[], values: readonly Value[]): Value {
    if (typeof given === 'function') {
      const result: unknown = Reflect.apply(given, undefined, values.map(argumentOf)) ?? null;
      if (typeof result === 'number' || typeof result === 'string' || typeof result === 'boolean')
        return fromSetting(result);
      if (result === null) return null;
      throw new Error(
        `The EXTERNAL ${name} gave ${quote(result)}, but ink takes only a number, a text, true or false.`,
      );
    }
    // A script that tests `has("key")` and then `not has("key")` expects the two to agree.
    const subject = `${name}(${values.map(labelOf).join(', ')})`;
    return this.standing.find((each) => each.subject === subject)?.value ?? this.ask({ subject, values: given }, true);
  }

  /** Makes the call of an `EXTERNAL` that `site` is. Gives its result, or nothing if its ink fallback is to run. */
  call(name: string, site: InkObject, operands: readonly InkObject[], isAfterText: boolean): InkObject | undefined {
    const given = this.driver.externals.get(name);
    const values = operands.map(toValue);
    const isDropped = isResultDropped(site);
    const result = given && !isDropped ? this.#resultOf(name, given, values) : null;
    const isLeftToFallback = !given && hasFallback(this.script, name);
    if (isDropped || (result === null && !isLeftToFallback))
      this.#events.push({ name, args: values.map(argumentOf), isAfterText });
    if (isLeftToFallback) return undefined;
    return result === null ? new Void() : toObject(this.script, result);
  }
}
