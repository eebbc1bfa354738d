import { ENDING } from '../engine/output';
import { Divert, DivertTargetValue, type InkObject } from '../inkjs';
import { containerAt, isCommand, pathOf } from '../script/objects';
import { scenesOf } from '../script/scenes';
import type { Script } from '../script/script';

/** A script with no more knots than this is drawn with its stitches. */
const FEW_KNOTS = 6;

function targetOf({ root }: Script, object: InkObject): InkObject | null | undefined {
  if (object instanceof DivertTargetValue) return containerAt(root, String(object.targetPath));
  return object instanceof Divert && !object.hasVariableTarget && !object.isExternal
    ? object.targetPointer.container
    : undefined;
}

/** For the top of the script and each knot, where it diverts to as written. It takes no search. */
export function knotLinks(script: Script): Map<string, Set<string>> {
  const scenes = scenesOf(script).map(pathOf);
  const knots = scenes.filter((scene) => !scene.includes('.'));
  const hasStitches = knots.length <= FEW_KNOTS;
  const boxOf = (object: InkObject): string =>
    hasStitches ? script.sceneOf(object) : script.sceneOf(object).replace(/\..*/, '');
  const links = new Map(
    [boxOf(script.root), ...(hasStitches ? scenes : knots)].map((name) => [name, new Set<string>()]),
  );
  for (const object of script.objects) {
    const target = targetOf(script, object);
    if (isCommand(object, 'End')) links.get(boxOf(object))?.add(ENDING.id);
    else if (target && links.has(boxOf(target))) links.get(boxOf(object))?.add(boxOf(target));
  }
  return links;
}
