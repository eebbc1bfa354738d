// Equivalence partitioning: one value for each way that a script's tests can come out.
import { type Constant, fold, isConstant, itemNamedBy } from '../check/constants';
import { fromSetting, type Setting, settingFor, shownAs } from '../engine/settings';
import { toObject, toValue, type Value } from '../engine/values';
import { BoolValue, FloatValue, type InkObject, IntValue, ListValue, StringValue } from '../inkjs';
import { type Expression, objectsOf } from '../script/expressions';
import type { Script } from '../script/script';
import type { FlowOfValues, Holder } from './flow-of-values';

/** Stands for any text that the script does not name. */
const OTHER_TEXT = 'other';

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];
const settingOf = (constant: Constant): Setting => shownAs(toValue(constant)).value;

/** Each constant and its neighbours. A number below 0 is tried only if the script looks for one. */
function numbersAround(constants: readonly number[], isFloat: boolean): number[] {
  const sorted = unique(constants).sort((a, b) => a - b);
  const between = isFloat ? sorted.slice(1).map((each, index) => (each + (sorted[index] ?? 0)) / 2) : [];
  const near = [...sorted, ...between, ...sorted.map((each) => each + 1), ...sorted.map((each) => each - 1)];
  return [...near.filter((each) => each >= 0), ...near.filter((each) => each < 0)];
}

export class DistinctValues {
  constructor(
    private readonly script: Script,
    private readonly flow: FlowOfValues,
  ) {}

  /** The constants in an expression, and those that its other variables are given. */
  #constantsIn(expression: Expression, seen: Set<Holder>): Constant[] {
    return objectsOf(expression).flatMap((object): Constant[] => {
      const constant = isConstant(object) ? object : itemNamedBy(this.script, object);
      const holder = this.flow.holderOf(object);
      if (constant || !holder || seen.has(holder)) return constant ? [constant] : [];
      seen.add(holder);
      const plain = this.flow.given.get(holder)?.filter(({ operands }) => operands.length === 0) ?? [];
      return plain.flatMap((each) => this.#constantsIn(each, seen));
    });
  }

  #candidates(constants: readonly Constant[], start: Value | undefined, holders: readonly Holder[]): Setting[] {
    const first = start === undefined ? undefined : toObject(this.script, start);
    const kind = first ?? constants[0];
    const isTested = holders.some((each) => this.flow.tested.has(each));
    const isCalculated = holders.some((each) => this.flow.calculated.has(each));
    const settings = (...kinds: (abstract new (...args: never[]) => Constant)[]): Setting[] =>
      constants.filter((each) => kinds.some((type) => each instanceof type)).map(settingOf);
    if (kind instanceof StringValue) return [...settings(StringValue), OTHER_TEXT, ''];
    if (kind instanceof ListValue && first)
      return [...settings(ListValue), '', unique(settings(ListValue)).filter(Boolean).join(', ')];
    const numbers = settings(IntValue, FloatValue).map(Number);
    const isFlag = kind instanceof BoolValue || (!kind && isTested && !isCalculated);
    if (isFlag && numbers.every((each) => each === 0 || each === 1)) return [false, true];
    if (kind && !(kind instanceof IntValue || kind instanceof FloatValue || kind instanceof BoolValue)) return [];
    const isFloat = [first, ...constants].some((each) => each instanceof FloatValue);
    if (numbers.length > 0 || isTested) return numbersAround([...numbers, ...(isTested ? [0] : [])], isFloat);
    return [isCalculated ? 1 : OTHER_TEXT];
  }

  /** Whether anything that a holder's value gets into is tested or compared. */
  isTested(holder: Holder): boolean {
    return [...this.flow.reachOf(holder)].some((each) => this.flow.tested.has(each) || this.flow.comparisons.has(each));
  }

  /** The values that the script can tell apart. `start` is the one that a variable is declared with. */
  of(holder: Holder, start?: Value): Setting[] {
    const { script, flow } = this;
    const reach = flow.reachOf(holder);
    const holders = [...reach];
    const comparisons = unique(holders.flatMap((each) => flow.comparisons.get(each) ?? []));
    const constants = comparisons.flatMap((each) => this.#constantsIn(each, new Set(reach)));
    const first = start === undefined ? [] : [shownAs(start).value];
    const isTested = holders.some((each) => flow.tested.has(each));
    const outcomesOf = (setting: Setting): (boolean | string)[] => {
      const value = toObject(
        script,
        start === undefined ? fromSetting(setting) : settingFor(script, holder, start, setting),
      );
      const lookup = (object: InkObject): InkObject | undefined =>
        reach.has(flow.holderOf(object) ?? '') ? value : undefined;
      // A comparison with another variable may go any way, so there each value counts as different. But a text or a list
      // that is only compared so is a name for a constant.
      const isNamed =
        typeof setting !== 'string' || (start === undefined && constants.map(settingOf).includes(setting));
      const compared = comparisons.map(
        (each) => fold(script, each, lookup)?.isTruthy ?? (isNamed ? String(setting) : ''),
      );
      return [...compared, isTested && isConstant(value) && value.isTruthy];
    };
    const kept = new Map<string, Setting>();
    const seen = new Set<string>();
    const hasNegative = [...constants.map(settingOf), ...first].some((each) => Number(each) < 0);
    for (const setting of unique([...first, ...this.#candidates(constants, start, holders)])) {
      const outcomes = outcomesOf(setting);
      const ways = outcomes.flatMap((each, index) => (typeof each === 'boolean' ? `${index} ${each}` : []));
      const isPlausible = !(Number(setting) < 0) || hasNegative || ways.some((way) => !seen.has(way));
      if (isPlausible && !kept.has(String(outcomes))) kept.set(String(outcomes), setting);
      for (const way of ways) seen.add(way);
    }
    const values = [...kept.values()];
    return values.length > 0 ? values : [OTHER_TEXT];
  }
}
