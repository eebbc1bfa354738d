import {
  ChoicePoint,
  Container,
  ControlCommand,
  Divert,
  DivertTargetValue,
  FloatValue,
  InkListItem,
  type InkObject,
  ListValue,
  StringValue,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
} from '../inkjs';
import { containerAt, pathOf } from './objects';
import type { Script } from './script';

/** The object that a divert leads to, if the script says which. */
export function targetOf(divert: Divert): InkObject | undefined {
  if (divert.hasVariableTarget) return undefined;
  const pointer = divert.targetPointer;
  return (pointer.index === 0 ? pointer.container : pointer.Resolve()) ?? undefined;
}

/** A knot, stitch or label as a script would name it. Unlike its path, this does not move when a line is added. */
export function nameOf(script: Script, target: InkObject | null | undefined): string {
  if (!(target instanceof Container)) return '';
  const scene = script.sceneOf(target);
  return pathOf(target) === scene ? scene : `${scene}.${target.name}`;
}

function listDefinition({ story }: Script, name: string | null): string {
  const items = story.listDefinitions?.TryListGetDefinition(name, null).result?.items;
  return items ? JSON.stringify([...items]) : '';
}

/** A name, with the first value of the global or the list item that has it, since both decide what the code does. */
function variableToken(script: Script, name: string | null): string {
  const start = script.story.variablesState.GetRawVariableWithName(name, -1);
  return `${name} ${start ? tokenOf(script, start) : ''}${listDefinition(script, name)}`;
}

function listToken(script: Script, { value }: ListValue): string {
  const items = [...(value?.keys() ?? [])].map((key) => InkListItem.fromSerializedKey(key));
  return `list ${items.map(({ fullName, originName }) => fullName + listDefinition(script, originName))}`;
}

/** What one instruction does, as text that does not depend on where it stands. It leaves out where a divert leads. */
export function tokenOf(script: Script, object: InkObject): string {
  if (object instanceof ControlCommand) return `command ${object.commandType}`;
  if (object instanceof StringValue) return JSON.stringify(object.value) + listDefinition(script, object.value);
  if (object instanceof FloatValue) return `float ${object.value}`;
  if (object instanceof ListValue) return listToken(script, object);
  if (object instanceof DivertTargetValue)
    return `target ${nameOf(script, containerAt(script.root, String(object.targetPath)))}`;
  if (object instanceof VariablePointerValue) return `ref ${variableToken(script, object.variableName)}`;
  if (object instanceof VariableReference) return object.name ? `get ${variableToken(script, object.name)}` : 'count';
  if (object instanceof VariableAssignment)
    return `${object.isNewDeclaration ? 'temp' : 'set'} ${variableToken(script, object.variableName)}`;
  if (object instanceof ChoicePoint)
    return `choice ${[object.onceOnly, object.hasCondition, object.isInvisibleDefault]}`;
  if (object instanceof Container) return '';
  if (!(object instanceof Divert)) return String(object);
  const variable = object.hasVariableTarget ? variableToken(script, object.variableDivertName) : '';
  return `divert ${[object.isConditional, object.pushesToStack && object.stackPushType, variable]}`;
}
