import type { Game } from '../engine/game';
import { ChoicePoint, type InkObject } from '../inkjs';
import { perScript } from '../script/per-script';
import type { Script } from '../script/script';

/** A loop can use up once-only choices, whatever the variables are. */
const RISK_WITHOUT_CONDITIONS = 0.3;

/** The choices of one menu lead to containers that are side by side. */
const menuOf = (object: InkObject): InkObject | null | undefined =>
  object instanceof ChoicePoint ? object.choiceTarget?.parent : undefined;

const choicesByMenu = perScript(({ objects }): ReadonlyMap<InkObject | null | undefined, readonly ChoicePoint[]> => {
  const menus = new Map<InkObject | null | undefined, ChoicePoint[]>();
  for (const point of objects.filter((each) => each instanceof ChoicePoint))
    if (!menus.get(menuOf(point))?.push(point)) menus.set(menuOf(point), [point]);
  return menus;
});

/** A menu with a sticky choice that has no condition is taken as safe. Any other is as risky as its choices are conditional. */
export function riskOfRunningOut(script: Script, { offers }: Game): number {
  const points = choicesByMenu(script).get(menuOf(script.choiceAt(offers[0]?.target))) ?? [];
  const isSafe = points.some((each) => !each.hasCondition && !each.onceOnly);
  if (isSafe || points.length === 0) return 0;
  return Math.max(RISK_WITHOUT_CONDITIONS, points.filter((each) => each.hasCondition).length / points.length);
}
