import type { Allowance } from '@emptydesk/core/check';
import type { InkRuntime } from '../engine/game';
import { linesOf } from '../script/lines';
import { isCommand } from '../script/objects';

/** A shorter script with no end is more likely to be unfinished. */
const MIN_LINES = 50;

/** A game that has no end anywhere is taken to loop on purpose. This allows the trap at its first menu. */
export function allowingTitleLoop(runtime: InkRuntime): Allowance[] {
  const { script, machine } = runtime;
  // The DONE that ink adds after the top of a script has no line.
  const hasEnd = script.objects.some(
    (each) => script.restarts.has(each) || (isCommand(each, 'End', 'Done') && script.placeOf(each)),
  );
  if (hasEnd || !script.mainFile || machine.driver.hasEntries || linesOf(script).length < MIN_LINES) return [];
  const [{ offers }] = runtime.attempt(runtime.blank('1'));
  const scene = offers[0]?.target && script.sceneOf(script.choiceAt(offers[0].target));
  const why = `The script has no END, so it is taken to loop on purpose, back to its first choices in ${scene}.`;
  return scene ? [{ kind: 'trap', scene, why }] : [];
}
