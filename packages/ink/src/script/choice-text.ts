import { Container, Divert, DivertTargetValue, type InkObject, VariableAssignment } from '../inkjs';
import { nesting } from './consumers';

/** Whether an object only serves to print the start of a choice's text twice, which ink does by way of `$r`. */
export function isReturnPlumbing(object: InkObject): boolean {
  if (object instanceof Container) return object.name?.startsWith('$r') === true;
  if (object instanceof DivertTargetValue) return /\$r\d$/.test(String(object.targetPath));
  if (object instanceof VariableAssignment) return object.variableName === '$r';
  return object instanceof Divert && object.variableDivertName === '$r';
}

/** Whether an object holds the part of a choice's text before the brackets. */
export function isChoiceStart(object: InkObject | undefined): object is Container {
  const last = object instanceof Container && object.name === 's' ? object.content.at(-1) : undefined;
  return last instanceof Divert && isReturnPlumbing(last);
}

/** The end of the string that starts at an index. */
export function endOfString(content: readonly InkObject[], start: number): InkObject | undefined {
  let depth = 0;
  for (let index = start; index < content.length; index++) {
    const object = content[index];
    depth += object ? nesting(object) : 0;
    if (depth === 0) return object;
  }
  return undefined;
}
