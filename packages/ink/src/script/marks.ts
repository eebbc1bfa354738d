import { ChoicePoint, Container, Divert, type InkObject, StringValue } from '../inkjs';
import { nesting } from './consumers';
import { isChoice, isCommand, objectsIn, siblingsOf } from './objects';
import { digest, type Script } from './script';

/** The objects of the choice's text that this object ends. The part before the brackets has a container of its own. */
function partsOf(end: InkObject): InkObject[] {
  const [siblings, index] = siblingsOf(end);
  const before = siblings.slice(0, index);
  const start = end.parent instanceof Container ? end.parent.namedContent.get('s') : undefined;
  const own = before.slice(before.findLastIndex((each) => nesting(each) > 0));
  return [...own, ...(start instanceof Container ? objectsIn(start) : [])];
}

/** The objects of the text of a choice. Any other object has none. */
export function labelOfChoice(script: Script, point: InkObject): InkObject[] {
  if (!(point instanceof ChoicePoint)) return [];
  const [siblings, index] = siblingsOf(point);
  const start = siblings.slice(0, index).findLastIndex((each) => each instanceof ChoicePoint);
  return siblings.slice(start + 1, index).flatMap((end) => (script.labelEnds.get(end) === point ? partsOf(end) : []));
}

const wordsIn = ({ prose }: Script, objects: readonly InkObject[]): string[] =>
  objects.flatMap((each) => (each instanceof StringValue && prose.has(each) ? (each.value ?? '') : []));

const menuIn = ({ content }: Container): InkObject[] =>
  content.flatMap((each) => (each instanceof Container ? each.content : each));

/** The choices of the menu in a container, in order: where each leads, and the pieces of its text. */
export function choicesIn(script: Script, menu: Container): { target: Container; words: string[] }[] {
  const objects = menuIn(menu);
  return objects.flatMap((point) => {
    const target = point instanceof ChoicePoint ? point.choiceTarget : null;
    if (target?.parent !== menu) return [];
    const ends = objects.filter((each) => script.labelEnds.get(each) === point);
    return { target, words: wordsIn(script, ends.flatMap(partsOf)) };
  });
}

/**
 * What a save from 0.2.0 or before holds for each path. Choices, sequences and tunnels are known by their positions, so after an
 * edit the same path may lead to another. Knots, stitches and gathers need no mark.
 */
export function markOf(script: Script, object: InkObject): string {
  const markFor = (objects: readonly InkObject[]): string => digest(wordsIn(script, objects).join());
  if (object instanceof Divert) return digest(object.variableDivertName ?? String(object.targetPath));
  if (!(object instanceof Container && object.parent instanceof Container)) return '';
  if (isCommand(object.content[1], 'VisitIndex')) return markFor(objectsIn(object));
  if (!isChoice(object)) return '';
  // Labels such as "Yes" are everywhere, so it is the same choice only while its whole menu reads the same.
  return markFor(menuIn(object.parent).flatMap((each) => (script.labelEnds.has(each) ? partsOf(each) : [])));
}
