// Asks a menu again where it stands, for a save whose last turn is unknown or no longer leads there.
import { cleanProse, type Output } from '@emptydesk/core/formats';
import { BoolValue, ChoicePoint, Container, type InkObject } from '../../inkjs';
import { nesting } from '../../script/consumers';
import { isCommand, isDraw, objectsIn, pathOf, siblingsOf } from '../../script/objects';
import type { Section, SourceLine } from '../../script/section';
import type { InkRuntime } from '../game';
import type { Values } from '../load-state';
import type { Frame, Offer } from '../offers';
import { say } from '../output';

type Wording = Pick<Offer, 'label' | 'tags'>;

export const wordingOf = (label: string, tags?: readonly string[] | null): Wording => ({
  label,
  ...(tags && tags.length > 0 && { tags: [...tags] }),
});

/** A menu that a save stands at. Threads can put several on offer at once. */
export interface OpenMenu {
  readonly menu: Section;
  readonly frames: readonly Frame[];
  /** Its choices that were on offer, each with its text unless the edit has changed that. */
  readonly offered: Map<Section, Wording | undefined>;
}

/** Whether a line of the script could have printed one of these. */
export function wasShown({ pieces, isPlain }: SourceLine, shown: readonly Output[]): boolean {
  const parts = pieces.map(cleanProse);
  const matches = ({ text }: Output): boolean =>
    isPlain ? text.endsWith(cleanProse(pieces.join(''))) : parts.every((part) => text.includes(part));
  return parts.length > 0 && shown.some(matches);
}

/** What `look` shows: the save's last lines, unless they hold another question than the menu now asks. */
export function shownAt(menus: readonly OpenMenu[], shown: readonly Output[]): readonly Output[] {
  const leads = menus.map(({ menu }) => menu.lead).filter(({ pieces }) => pieces.length > 0);
  if (leads.every((lead) => wasShown(lead, shown))) return shown;
  const standing = shown.filter(({ type }) => type === 'sound' || type === 'background');
  return [...standing, ...leads.flatMap(({ pieces, isPlain }) => (isPlain ? say(cleanProse(pieces.join(''))) : []))];
}

/**
 * The index at which a choice's text and condition start. They are one expression, and any others are in its strings.
 */
function startOf(point: InkObject): number {
  const [siblings, end] = siblingsOf(point);
  let depth = 0;
  return siblings.slice(0, end).findLastIndex((object) => {
    depth += nesting(object);
    return depth === 0 && isCommand(object, 'EvalStart');
  });
}

/** The first instruction of a menu's first choice. */
export const startOfMenu = ({ object }: Section): InkObject => siblingsOf(object)[0][startOf(object)] ?? object;

/** Whether a choice would come out differently if it were worked out a second time, or apart from its menu. */
function isVolatile(point: InkObject): boolean {
  const [siblings, end] = siblingsOf(point);
  const start = point.parent instanceof Container ? point.parent.namedContent.get('s') : undefined;
  return [...siblings.slice(startOf(point), end), ...(start instanceof Container ? [start] : [])]
    .flatMap((object) => (object instanceof Container ? objectsIn(object) : object))
    .some((object) => isDraw(object) || isCommand(object, 'ChoiceCount', 'VisitIndex'));
}

/** A choice's text, unless it is not on offer. With `isForced`, its condition is taken to hold. */
function wordingAt(
  { machine }: InkRuntime,
  values: Values,
  point: InkObject,
  frames: readonly Frame[],
  isForced: boolean,
): Wording | undefined {
  const index = startOf(point);
  if (!point.parent || index < 0 || !(point instanceof ChoicePoint) || point.isInvisibleDefault) return undefined;
  let wording: Wording | undefined;
  let isDone = false;
  machine.run(
    values,
    { target: pathOf(point.parent), index, frames },
    {
      onObject(object, runner, perform) {
        if (isDone) runner.halt();
        else if (object === point && isForced && point.hasCondition)
          runner.state.evaluationStack.splice(-1, 1, new BoolValue(true));
        return isDone || perform();
      },
      onChoice(each, choice) {
        isDone = true;
        if (each === point && choice) wording = wordingOf(cleanProse(choice.text), choice.tags);
      },
    },
  );
  return wording;
}

/** What a menu offers now. If its logic `isUnchanged`, that is what it offered before, in its new words. */
export function offersOf(
  runtime: InkRuntime,
  values: Values,
  { menu, frames, offered }: OpenMenu,
  isUnchanged: boolean,
): Offer[] {
  return runtime.outline.choicesOf(menu).flatMap((choice) => {
    const target = pathOf(choice.object);
    const point = runtime.script.choiceAt(target);
    const isSettled = isUnchanged || isVolatile(point);
    if (isSettled && !offered.has(choice)) return [];
    const wording =
      (isSettled ? offered.get(choice) : undefined) ?? wordingAt(runtime, values, point, frames, isSettled);
    return wording ? { ...wording, target, frames } : [];
  });
}
