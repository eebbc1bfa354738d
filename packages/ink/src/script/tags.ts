import { type InkObject, StringValue, Tag } from '../inkjs';
import { isCommand, siblingsOf } from './objects';

/** Stands for a computed part of a tag. Cleaning a tag leaves it alone. */
export const GAP = '\ufffc';

/** The text of the tag that an object begins, or nothing if it begins none. */
export function tagAt(begin: InkObject): string | undefined {
  // Before version 1.1, ink compiled a tag to one object.
  if (begin instanceof Tag) return begin.text;
  if (!isCommand(begin, 'BeginTag')) return undefined;
  const [siblings, index] = siblingsOf(begin);
  let text = '';
  let isComputing = false;
  for (let at = index + 1, object = siblings[at]; object; object = siblings[++at]) {
    if (isCommand(object, 'BeginTag', 'EndTag')) break;
    if (isCommand(object, 'EvalStart', 'EvalEnd')) isComputing = isCommand(object, 'EvalStart');
    if (object instanceof StringValue && !isComputing) text += object.value;
    else if (!text.endsWith(GAP)) text += GAP;
  }
  return text;
}
