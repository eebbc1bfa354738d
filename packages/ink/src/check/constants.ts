// Constant folding, with ink's own arithmetic.
import { calculate } from '../engine/arithmetic';
import {
  BoolValue,
  FloatValue,
  type InkObject,
  IntValue,
  ListValue,
  NativeFunctionCall,
  StringValue,
  VariableReference,
} from '../inkjs';
import type { Expression } from '../script/expressions';
import type { Script } from '../script/script';

export type Constant = BoolValue | IntValue | FloatValue | StringValue | ListValue;

/** Gives the value of a variable, a count or a call, if it is known. */
export type Lookup = (object: InkObject) => InkObject | null | undefined;

export const isConstant = (object: unknown): object is Constant =>
  [BoolValue, IntValue, FloatValue, StringValue, ListValue].some((kind) => object instanceof kind);

/** The list that a name such as `red` or `colours.red` stands for, if it names an item. */
export function itemNamedBy({ story }: Script, object: InkObject): ListValue | undefined {
  const name = object instanceof VariableReference ? object.name : null;
  if (name === null || story.variablesState.GlobalVariableExistsWithName(name)) return undefined;
  return story.listDefinitions?.FindSingleItemListWithName(name) ?? undefined;
}

/** The value of an expression, if it has only one. */
export function fold(script: Script, expression: Expression | undefined, lookup: Lookup): Constant | undefined {
  if (!expression) return undefined;
  const { object } = expression;
  if (!(object instanceof NativeFunctionCall)) {
    const value = isConstant(object) ? object : (lookup(object) ?? itemNamedBy(script, object));
    return isConstant(value) ? value : undefined;
  }
  const operands = expression.operands.map((each) => fold(script, each, lookup));
  const deciding = { '&&': false, '||': true }[object.name];
  if (deciding !== undefined && operands.some((each) => each?.isTruthy === deciding)) return new BoolValue(deciding);
  if (!operands.every(isConstant)) return undefined;
  try {
    const result = calculate(object, operands);
    return isConstant(result) ? result : undefined;
  } catch {
    // Play reports the error, if it can get there.
    return undefined;
  }
}
