// ink's numbers are C#'s: 32-bit integers that wrap, and 32-bit floats. inkjs uses JavaScript's for both, and takes any
// whole result for an integer.
import { BoolValue, FloatValue, type InkObject, IntValue, type NativeFunctionCall, StringValue } from '../inkjs';
import { floatText } from './float-text';

export const MAX_INTEGER = 2 ** 31 - 1;
export const MIN_INTEGER = -(2 ** 31);

type InkNumber = IntValue | FloatValue | BoolValue;
type Operations = Readonly<Record<string, (x: number, y: number) => InkNumber>>;

const integer = (value: number): IntValue => new IntValue(value | 0);
const float = (value: number): FloatValue => new FloatValue(Math.fround(value));
const bool = (value: boolean): BoolValue => new BoolValue(value);

/** Gives back the divisor of an integer division, or throws where C# does. */
function checkedDivisor(x: number, y: number, action: string): number {
  if (y === 0) throw new Error(`This ${action} by zero. Check first that the divisor is not 0.`);
  if (x === MIN_INTEGER && y === -1) throw new Error(`${x} divided by -1 is too large for an integer.`);
  return y;
}

/** Unlike JavaScript's, C's `pow` gives 1 for any power of 1, and for -1 to an infinite power. */
const power = (x: number, y: number): number =>
  x === 1 || (x === -1 && Math.abs(y) === Number.POSITIVE_INFINITY) ? 1 : x ** y;

const ON_EITHER: Operations = {
  '==': (x, y) => bool(x === y),
  '!=': (x, y) => bool(x !== y),
  '<': (x, y) => bool(x < y),
  '>': (x, y) => bool(x > y),
  '<=': (x, y) => bool(x <= y),
  '>=': (x, y) => bool(x >= y),
  '!': (x) => bool(x === 0),
  '&&': (x, y) => bool(x !== 0 && y !== 0),
  '||': (x, y) => bool(x !== 0 || y !== 0),
  POW: (x, y) => float(power(x, y)),
  FLOAT: float,
};

const ON_INTEGERS: Operations = {
  ...ON_EITHER,
  '+': (x, y) => integer(x + y),
  '-': (x, y) => integer(x - y),
  '*': (x, y) => integer(Math.imul(x, y)),
  '/': (x, y) => integer(x / checkedDivisor(x, y, 'divides')),
  '%': (x, y) => integer(x % checkedDivisor(x, y, 'takes the remainder of a division')),
  _: (x) => integer(-x),
  MIN: (x, y) => integer(Math.min(x, y)),
  MAX: (x, y) => integer(Math.max(x, y)),
  FLOOR: integer,
  CEILING: integer,
  INT: integer,
};

const ON_FLOATS: Operations = {
  ...ON_EITHER,
  '+': (x, y) => float(x + y),
  '-': (x, y) => float(x - y),
  '*': (x, y) => float(x * y),
  '/': (x, y) => float(x / y),
  '%': (x, y) => float(x % y),
  _: (x) => float(-x),
  MIN: (x, y) => float(Math.min(x, y)),
  MAX: (x, y) => float(Math.max(x, y)),
  FLOOR: (x) => float(Math.floor(x)),
  CEILING: (x) => float(Math.ceil(x)),
  // C# leaves a cast that does not fit to the processor. This is what x86 gives.
  INT: (x) => integer(Math.abs(x) <= MAX_INTEGER ? x : MIN_INTEGER),
};

const isFloat = (object: InkObject | undefined): object is FloatValue => object instanceof FloatValue;
const isNumber = (object: InkObject): object is InkNumber =>
  object instanceof IntValue || object instanceof BoolValue || isFloat(object);

/** A value as it goes into text. inkjs prints all but floats rightly. */
export const printable = (object: InkObject): InkObject =>
  isFloat(object) ? new StringValue(floatText(Number(object.value))) : object;

/** The result of an operator or a built-in function. What is not arithmetic is left to inkjs. */
export function calculate(call: NativeFunctionCall, operands: InkObject[]): InkObject | null {
  if (!operands.every(isNumber))
    return call.Call(operands.some((each) => each instanceof StringValue) ? operands.map(printable) : operands);
  const hasFloat = operands.some(isFloat);
  const operation = (hasFloat ? ON_FLOATS : ON_INTEGERS)[call.name];
  const [x = 0, y = 0] = operands.map(({ value }) => (hasFloat ? Math.fround(Number(value)) : Number(value) | 0));
  return operation ? operation(x, y) : call.Call(operands);
}
