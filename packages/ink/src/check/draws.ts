import { Container, Divert, Glue, type InkObject, StringValue } from '../inkjs';
import { consumerOf } from '../script/consumers';
import { isCommand, isDraw, isShuffle, pathOf } from '../script/objects';
import type { Script } from '../script/script';

/**
 * A shuffle deals its alternatives like cards. This starts the name of the variable that holds those dealt in its
 * present round.
 */
export const SHUFFLE_PREFIX = '~';

export const dealtName = (shuffle: InkObject): string => SHUFFLE_PREFIX + pathOf(shuffle.parent ?? shuffle);

/** Whether an alternative of a sequence has only words before the divert that ends it. */
function isOnlyWords(alternative: InkObject): boolean {
  const isWords = (object: InkObject): boolean =>
    object instanceof StringValue ||
    object instanceof Glue ||
    isCommand(object, 'PopEvaluatedValue', 'BeginTag', 'EndTag');
  return (
    alternative instanceof Container &&
    alternative.content.slice(0, -1).every(isWords) &&
    alternative.content.at(-1) instanceof Divert
  );
}

/**
 * The random draws that change only text, so that one outcome can stand for all. The name of a file is more than text.
 */
export function textOnlyDraws(script: Script, naming: ReadonlySet<InkObject>): Set<InkObject> {
  const isTextOnly = (draw: InkObject): boolean =>
    isShuffle(draw) && draw.parent instanceof Container
      ? [...(draw.parent.namedOnlyContent?.values() ?? [])].every(isOnlyWords)
      : isCommand(consumerOf(draw), 'EvalOutput');
  return new Set(
    script.objects.filter(
      (each) => isDraw(each) && !naming.has(each) && !script.mayBeCaptured(each) && isTextOnly(each),
    ),
  );
}
