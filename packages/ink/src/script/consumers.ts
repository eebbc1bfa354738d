import {
  BoolValue,
  ChoicePoint,
  Container,
  Divert,
  DivertTargetValue,
  FloatValue,
  type InkObject,
  IntValue,
  ListValue,
  NativeFunctionCall,
  PushPopType,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
} from '../inkjs';
import { isCommand, siblingsOf } from './objects';

export type Arity = readonly [pops: number, pushes: number];

const PUSHERS = [
  BoolValue,
  IntValue,
  FloatValue,
  ListValue,
  DivertTargetValue,
  VariablePointerValue,
  VariableReference,
];

/** A knot or a function starts by taking each of its arguments into a temporary variable. */
export function parameterCount({ content }: Container): number {
  const count = content.findIndex((object) => !(object instanceof VariableAssignment));
  return count < 0 ? content.length : count;
}

function arityOfDivert(divert: Divert): Arity | undefined {
  if (divert.isConditional) return [1, 0];
  if (divert.isExternal) return [divert.externalArgs, 1];
  const isCall = divert.pushesToStack && divert.stackPushType === PushPopType.Function && !divert.hasVariableTarget;
  const called = isCall ? divert.targetPointer.container : null;
  return called instanceof Container ? [parameterCount(called), 1] : undefined;
}

/** What an object does to the evaluation stack, where that is simple to say. */
export function arityOf(object: InkObject): Arity | undefined {
  if (PUSHERS.some((kind) => object instanceof kind) || isCommand(object, 'ChoiceCount', 'Turns')) return [0, 1];
  if (isCommand(object, 'EvalStart', 'EvalEnd')) return [0, 0];
  if (isCommand(object, 'EvalOutput', 'PopEvaluatedValue') || object instanceof VariableAssignment) return [1, 0];
  if (isCommand(object, 'TurnsSince', 'ReadCount', 'ListRandom')) return [1, 1];
  if (isCommand(object, 'Random', 'SequenceShuffleIndex', 'ListFromInt')) return [2, 1];
  if (isCommand(object, 'ListRange')) return [3, 1];
  if (object instanceof NativeFunctionCall) return [object.numberOfParameters, 1];
  if (object instanceof Divert) return arityOfDivert(object);
  if (!(object instanceof ChoicePoint)) return undefined;
  return [Number(object.hasCondition) + Number(object.hasStartContent) + Number(object.hasChoiceOnlyContent), 0];
}

/** How an object changes the number of strings that are being built. */
export const nesting = (object: InkObject): number =>
  Number(isCommand(object, 'BeginString')) - Number(isCommand(object, 'EndString'));

/** The object that pops the value which this one pushes, found by simulating the evaluation stack. */
export function consumerOf(producer: InkObject): InkObject | undefined {
  const [siblings, index] = siblingsOf(producer);
  let above = 0;
  let depth = 0;
  for (const object of siblings.slice(index + 1)) {
    const wasInString = depth > 0;
    depth += nesting(object);
    if (depth > 0) continue;
    // A conditional's branch is a container that starts by testing the value.
    const first = object instanceof Container ? object.content[0] : undefined;
    if (first instanceof Divert && first.isConditional && above === 0) return first;
    const arity = wasInString ? ([0, 1] as const) : arityOf(object);
    if (!arity) return undefined;
    if (arity[0] > above) return object;
    above += arity[1] - arity[0];
  }
  return undefined;
}
