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
import { type CommandName, commandOf, siblingsOf } from './objects';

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

const COMMAND_ARITIES: Partial<Record<CommandName, Arity>> = {
  EvalStart: [0, 0],
  EvalEnd: [0, 0],
  ChoiceCount: [0, 1],
  Turns: [0, 1],
  EvalOutput: [1, 0],
  PopEvaluatedValue: [1, 0],
  TurnsSince: [1, 1],
  ReadCount: [1, 1],
  ListRandom: [1, 1],
  Random: [2, 1],
  SequenceShuffleIndex: [2, 1],
  ListFromInt: [2, 1],
  ListRange: [3, 1],
};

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
  const command = commandOf(object);
  if (command) return COMMAND_ARITIES[command];
  if (PUSHERS.some((kind) => object instanceof kind)) return [0, 1];
  if (object instanceof VariableAssignment) return [1, 0];
  if (object instanceof NativeFunctionCall) return [object.numberOfParameters, 1];
  if (object instanceof Divert) return arityOfDivert(object);
  if (!(object instanceof ChoicePoint)) return undefined;
  return [Number(object.hasCondition) + Number(object.hasStartContent) + Number(object.hasChoiceOnlyContent), 0];
}

/** How an object changes the number of strings that are being built. */
export function nesting(object: InkObject): number {
  const command = commandOf(object);
  return command === 'BeginString' ? 1 : command === 'EndString' ? -1 : 0;
}

/** The object that pops the value which this one pushes, found by simulating the evaluation stack. */
export function consumerOf(producer: InkObject): InkObject | undefined {
  const [siblings, index] = siblingsOf(producer);
  let above = 0;
  let depth = 0;
  for (let at = index + 1, object = siblings[at]; object; object = siblings[++at]) {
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
