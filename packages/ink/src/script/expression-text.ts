import {
  ControlCommand,
  Divert,
  DivertTargetValue,
  ListValue,
  NativeFunctionCall,
  StringValue,
  VariablePointerValue,
  VariableReference,
} from '../inkjs';
import { calleeOf, type Expression } from './expressions';
import { type CommandName, containerAt, isCommand } from './objects';
import type { Script } from './script';
import { nameOf } from './tokens';

const COMMANDS: Partial<Record<CommandName, string>> = {
  ChoiceCount: 'CHOICE_COUNT',
  Turns: 'TURNS',
  TurnsSince: 'TURNS_SINCE',
  ReadCount: 'READ_COUNT',
  Random: 'RANDOM',
  ListRandom: 'LIST_RANDOM',
  ListRange: 'LIST_RANGE',
};
const PREFIXES: Readonly<Record<string, string>> = { '!': 'not ', _: '-' };

const isInfix = ({ object, operands }: Expression): boolean =>
  object instanceof NativeFunctionCall && operands.length === 2 && !/^[A-Z]/.test(object.name);

/** An expression much as its author wrote it. Constants have their values in place of their names. */
export function textOf(script: Script, expression: Expression | undefined): string {
  if (!expression) return '…';
  const { object } = expression;
  const parts = expression.operands.map((each) => textOf(script, each));
  const bracketed = expression.operands.map((each, index) =>
    each && isInfix(each) ? `(${parts[index]})` : parts[index],
  );
  const call = (name: string | null | undefined): string => `${name ?? '…'}(${parts.join(', ')})`;
  if (object instanceof NativeFunctionCall) {
    if (isInfix(expression)) return bracketed.join(` ${object.name} `);
    return PREFIXES[object.name]?.concat(bracketed.join()) ?? call(object.name);
  }
  if (object instanceof VariableReference) return object.name ?? nameOf(script, object.containerForCount);
  if (object instanceof VariablePointerValue) return object.variableName;
  if (object instanceof DivertTargetValue)
    return `-> ${nameOf(script, containerAt(script.root, String(object.targetPath)))}`;
  if (object instanceof Divert) return call(object.isExternal ? object.targetPathString : calleeOf(object)?.name);
  if (object instanceof StringValue) return JSON.stringify(object.value);
  if (object instanceof ListValue) return `(${object})`;
  if (!(object instanceof ControlCommand)) return String(object);
  const name = Object.entries(COMMANDS).find(([command]) => isCommand(object, command as CommandName))?.[1];
  return name ? call(name) : '…';
}
