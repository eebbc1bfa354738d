import { ChoicePoint, Divert, type InkObject } from '../inkjs';
import { type Expression, operandsIn } from './expressions';
import type { Script } from './script';

/** The condition of a branch or a choice, if the object is one that has a condition. */
export function conditionOf(script: Script, object: InkObject): Expression | undefined {
  const isTested =
    object instanceof ChoicePoint ? object.hasCondition : object instanceof Divert && object.isConditional;
  return isTested ? operandsIn(script).get(object)?.at(-1) : undefined;
}
