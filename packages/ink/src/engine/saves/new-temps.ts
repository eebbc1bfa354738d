// An edit can declare a temporary variable at a point that a game has already passed.
import { quote } from '@emptydesk/core/formats';
import {
  BoolValue,
  ChoicePoint,
  Container,
  Divert,
  FloatValue,
  type InkObject,
  IntValue,
  StringValue,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
} from '../../inkjs';
import { isChoiceStart } from '../../script/choice-text';
import { nesting } from '../../script/consumers';
import { beside, containerAt, isCommand, objectsIn, siblingsOf } from '../../script/objects';
import type { Script } from '../../script/script';
import { targetOf } from '../../script/tokens';
import { callOf, type Frame, type ResumePoint } from '../offers';
import { toValue, type Value } from '../values';
import { inWords, misfit } from './edit';

const isDeclaration = (object: InkObject): object is VariableAssignment =>
  object instanceof VariableAssignment && object.isNewDeclaration && !object.isGlobal && object.variableName !== '$r';

function nameUsedBy(object: InkObject): string | null {
  if (object instanceof VariableReference) return object.name;
  if (object instanceof VariablePointerValue || object instanceof VariableAssignment) return object.variableName;
  return object instanceof Divert ? object.variableDivertName : null;
}

function following(object: InkObject): InkObject[] {
  const [siblings, index] = siblingsOf(object);
  if (index < 0 || !object.parent) return [];
  return index + 1 < siblings.length ? siblings.slice(index + 1, index + 2) : following(object.parent);
}

function successorsOf(object: InkObject): InkObject[] {
  if (object instanceof Container) return object.content.length > 0 ? object.content.slice(0, 1) : following(object);
  if (isCommand(object, 'End', 'Done', 'PopTunnel', 'PopFunction')) return [];
  if (object instanceof ChoicePoint)
    return [...following(object), ...(object.choiceTarget ? [object.choiceTarget] : [])];
  if (!(object instanceof Divert) || object.pushesToStack || object.isExternal) return following(object);
  const target = targetOf(object);
  const goesOn = object.isConditional || isCommand(beside(object, -1), 'StartThread') || isChoiceStart(target);
  return [...(target ? [target] : []), ...(goesOn ? following(object) : [])];
}

/** Whether the flow from an object can use a variable before it declares it. */
function isLive(script: Script, name: string, from: InkObject): boolean {
  const scene = script.sceneOf(from);
  const reached = new Set([from]);
  for (const object of reached) {
    if (nameUsedBy(object) !== name) {
      for (const next of successorsOf(object))
        if (!(next instanceof Container) || script.sceneOf(next) === scene) reached.add(next);
    } else if (!isDeclaration(object)) return true;
  }
  return false;
}

/** The value of a declaration such as `~ temp price = 3`, which needs no running. */
function constantOf(declaration: InkObject): Value | undefined {
  const [siblings, end] = siblingsOf(declaration);
  if (!isCommand(siblings[end - 1], 'EvalEnd')) return undefined;
  const start = siblings.slice(0, end).findLastIndex((object) => isCommand(object, 'EvalStart'));
  const [value, ...others] = siblings.slice(start + 1, end - 1).filter((object) => nesting(object) === 0);
  const isLiteral = [BoolValue, IntValue, FloatValue, StringValue].some((kind) => value instanceof kind);
  return value && isLiteral && others.length === 0 ? toValue(value) : undefined;
}

function withTemps(script: Script, frame: Frame, from: InkObject): Frame {
  const scene = script.sceneOf(from);
  const declarations = objectsIn(containerAt(script.root, scene) ?? script.root)
    .filter(isDeclaration)
    .filter((each) => script.sceneOf(each) === scene);
  const temps = new Map(Object.entries(frame.temps));
  for (const declaration of declarations) {
    const name = declaration.variableName ?? '';
    if (temps.has(name) || !isLive(script, name, from)) continue;
    const isSole = declarations.every((each) => each === declaration || each.variableName !== name);
    const value = isSole ? constantOf(declaration) : undefined;
    if (value === undefined) throw misfit(`it has no value for ${quote(inWords(name))}, which the story now needs`);
    temps.set(name, value);
  }
  return { ...frame, temps: Object.fromEntries([...temps].sort(([a], [b]) => (a < b ? -1 : 1))) };
}

/**
 * Gives a call stack each constant temporary variable that the way on from an object needs. Throws a `SaveError` if it
 * needs one that is worked out.
 */
export const withNewTemps = (script: Script, frames: ResumePoint['frames'], from: InkObject): Frame[] =>
  frames.map((frame) => withTemps(script, frame, callOf(script, frame) ?? from));
