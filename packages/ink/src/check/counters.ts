// Finds the numbers whose exact values do not matter, since a script only adds to them and compares them with constants.
import {
  type InkObject,
  IntValue,
  NativeFunctionCall,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
} from '../inkjs';
import { conditionOf } from '../script/conditions';
import { COMPARISONS, TRUTH_TESTS } from '../script/counts';
import { type Expression, objectsOf, operandsIn } from '../script/expressions';
import { isCommand } from '../script/objects';
import type { Script } from '../script/script';
import { fold } from './constants';

const MAX_MARGIN = 100;

export interface Counter {
  /** The constants that it is compared with. Truth is a comparison with 0. */
  readonly thresholds: number[];
  /** The assignments that add to it or take from it. */
  readonly steps: Set<InkObject>;
  /** The largest constant that one of those adds or takes. */
  stride: number;
  canRise: boolean;
  canFall: boolean;
}

const operatorOf = (object: InkObject): string => (object instanceof NativeFunctionCall ? object.name : '');
const nameOf = (expression: Expression | undefined): string | null =>
  expression?.object instanceof VariableReference ? expression.object.name : null;

/** The sign of an amount: 1 if it is never below 0, -1 if it is never above, and 0 if it may be either. */
function signOf(script: Script, amount: Expression | undefined): number {
  const constant = fold(script, amount, () => undefined);
  if (constant instanceof IntValue) return Number(constant.value) < 0 ? -1 : 1;
  if (!amount || !(isCommand(amount.object, 'Random') || operatorOf(amount.object) === '+')) return 0;
  const [first = 0, second] = amount.operands.map((each) => signOf(script, each));
  return first === second ? first : 0;
}

/** The number that a use compares an operand with, if that is all that it does with it. */
export function thresholdOf(script: Script, use: Expression, operand: Expression): number | undefined {
  if (TRUTH_TESTS.includes(operatorOf(use.object)) || conditionOf(script, use.object) === operand) return 0;
  if (!COMPARISONS.includes(operatorOf(use.object))) return undefined;
  const other = fold(script, use.operands[use.operands[0] === operand ? 1 : 0], () => undefined)?.value;
  return typeof other === 'number' || typeof other === 'boolean' ? Number(other) : undefined;
}

/** By name, each global or temporary variable that is a counter. `printing` says that a read's text does not matter. */
export function countersIn(script: Script, printing: (read: InkObject) => boolean): Map<string, Counter> {
  const counters = new Map<string, Counter>();
  const explained = new Set<InkObject>();
  const excluded = new Set<string>();
  const counterNamed = (name: string): Counter => {
    const counter = counters.get(name) ?? {
      thresholds: [],
      steps: new Set(),
      stride: 1,
      canRise: false,
      canFall: false,
    };
    counters.set(name, counter);
    return counter;
  };
  const stepReads = new Set<InkObject>();

  function readAssignment(assignment: VariableAssignment, value: Expression | undefined): void {
    const name = assignment.variableName ?? '';
    const counter = counterNamed(name);
    const operator = value ? operatorOf(value.object) : '';
    const [left, right] = value?.operands ?? [];
    const [own, amount] = operator === '+' && nameOf(right) === name ? [right, left] : [left, right];
    const isPlain = objectsOf(amount).every(
      (each) =>
        [IntValue, NativeFunctionCall, VariableReference].some((kind) => each instanceof kind) ||
        isCommand(each, 'Random'),
    );
    if (!own || nameOf(own) !== name || !['+', '-'].includes(operator) || !isPlain) return;
    const sign = signOf(script, amount) * (operator === '-' ? -1 : 1);
    counter.steps.add(assignment);
    counter.stride = Math.max(counter.stride, Math.abs(Number(fold(script, amount, () => undefined)?.value) || 0));
    counter.canRise ||= sign >= 0;
    counter.canFall ||= sign <= 0;
    stepReads.add(own.object);
  }

  const uses = [...operandsIn(script)].map(([object, operands]): Expression => ({ object, operands }));
  for (const { object, operands } of uses)
    if (object instanceof VariableAssignment) readAssignment(object, operands[0]);
  for (const use of uses)
    for (const operand of use.operands) {
      const name = nameOf(operand);
      if (!operand || name === null) continue;
      const threshold = thresholdOf(script, use, operand);
      const isPrinted = isCommand(use.object, 'EvalOutput') && printing(operand.object);
      explained.add(operand.object);
      if (threshold !== undefined) counterNamed(name).thresholds.push(threshold);
      else if (!isPrinted && !stepReads.has(operand.object) && !isCommand(use.object, 'PopEvaluatedValue'))
        excluded.add(name);
    }
  for (const object of script.objects) {
    if (object instanceof VariablePointerValue) excluded.add(object.variableName);
    if (object instanceof VariableReference && object.name && !explained.has(object)) excluded.add(object.name);
  }
  return new Map([...counters].filter(([name]) => !excluded.has(name)));
}

/** An interval. Its ends stand for all the values beyond them. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

/**
 * The values of a counter that are worth telling apart. One that only rises behaves the same anywhere above its last
 * threshold, so saturating it there is exact. One that also falls may come back, so for it that is an approximation.
 */
export function rangeOf({ thresholds, stride, canRise, canFall }: Counter, isApproximate: boolean): Range {
  // What is never compared is only printed.
  if (thresholds.length === 0) return { least: 0, most: 0 };
  const isSaturated = isApproximate && canRise && canFall;
  // A step that a comparison guards then never comes to an end of the range, so on that side nothing is approximated.
  const margin = isSaturated ? Math.ceil(Math.min(stride, MAX_MARGIN)) + 1 : 1;
  return {
    least: canRise && !isSaturated ? -Infinity : Math.floor(Math.min(...thresholds)) - margin,
    most: canFall && !isSaturated ? Infinity : Math.ceil(Math.max(...thresholds)) + margin,
  };
}

export const clamped = (value: number, { least, most }: Range): number => Math.min(Math.max(value, least), most);

/** Every value that a step can leave a saturated counter with, given what it made of the value that stood for it. */
export function valuesAfterStep(before: number, after: number, range: Range): number[] {
  const end = clamped(after, range);
  const isComingBack = (before === range.most && after < before) || (before === range.least && after > before);
  if (!isComingBack) return [end];
  return Array.from({ length: Math.abs(end - before) + 1 }, (_, step) => before + step * Math.sign(end - before));
}
