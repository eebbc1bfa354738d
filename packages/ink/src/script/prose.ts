// Tells the parts of compiled ink that only print from those that can change what happens next.
import {
  BoolValue,
  Container,
  Divert,
  DivertTargetValue,
  FloatValue,
  Glue,
  type InkObject,
  IntValue,
  ListValue,
  NativeFunctionCall,
  StringValue,
  Tag,
  VariableReference,
} from '../inkjs';
import { isCommand } from './objects';

const OPERANDS = [BoolValue, IntValue, FloatValue, StringValue, ListValue, DivertTargetValue, VariableReference];
/** Arithmetic is left out, since it can fail. */
const TESTS = ['==', '!=', '<', '>', '<=', '>=', '!', '&&', '||', '?', '!?', 'LIST_COUNT'];

const isPure = (object: InkObject | undefined): boolean =>
  OPERANDS.some((kind) => object instanceof kind) ||
  (object instanceof NativeFunctionCall && TESTS.includes(object.name)) ||
  isCommand(object, 'BeginString', 'EndString', 'Turns', 'TurnsSince', 'ReadCount');

export const isSequence = (object: InkObject | null): boolean =>
  object instanceof Container && isCommand(object.content[1], 'VisitIndex');

/** If an object is one branch of a conditional, the content that runs when its test holds. */
export function branchIn(object: InkObject | null | undefined): Container | undefined {
  if (!(object instanceof Container) || object.name || object.namedContent.size !== 1) return undefined;
  const branch = object.namedContent.get('b');
  return branch instanceof Container && object.content.at(-1) instanceof Divert && !object.content.includes(branch)
    ? branch
    : undefined;
}

/** Whether a branch of a conditional or of a sequence does nothing but print. Its last object is the way back. */
export function onlyPrints({ content }: Container): boolean {
  let index = isCommand(content[0], 'PopEvaluatedValue') ? 1 : 0;
  for (let end = endOfProse(content, index); end > index; end = endOfProse(content, index)) index = end;
  return index === content.length - 1;
}

function isProseBranch(object: InkObject | undefined): boolean {
  const branch = branchIn(object);
  if (!branch || !(object instanceof Container)) return false;
  const test = object.content.slice(0, -1);
  return (
    test.every((each) => isPure(each) || isCommand(each, 'Duplicate', 'EvalStart', 'EvalEnd')) && onlyPrints(branch)
  );
}

/**
 * The index after the piece of prose that starts here, or `start` if none does. Besides text and tags, `{name}` and
 * `{seen: Again.|New.}` are prose. A sequence is not, since it counts its visits.
 */
export function endOfProse(content: readonly InkObject[], start: number): number {
  const first = content[start];
  if (first instanceof StringValue || first instanceof Glue || first instanceof Tag) return start + 1;
  if (isCommand(first, 'BeginTag', 'EndTag')) return start + 1;
  let index = start;
  if (isCommand(first, 'EvalStart')) {
    index++;
    while (isPure(content[index])) index++;
    if (isCommand(content[index], 'EvalOutput') && isCommand(content[index + 1], 'EvalEnd')) return index + 2;
    if (!isCommand(content[index], 'EvalEnd')) return start;
    index++;
  } else if (branchIn(content[start - 1])) return start;
  if (!isProseBranch(content[index])) return start;
  while (isProseBranch(content[index])) index++;
  if (isCommand(content[index], 'PopEvaluatedValue')) index++;
  return isCommand(content[index], 'NoOp') ? index + 1 : start;
}
