import { following, successorsOf, wholeFlowOf } from '../check/control-flow';
import type { Reachability } from '../check/reachable';
import { ChoicePoint, type Container, type InkObject } from '../inkjs';
import { ObjectSet } from '../script/object-set';
import { isCommand, isTunnelCall } from '../script/objects';
import { scenesOf } from '../script/scenes';
import type { Script } from '../script/script';

/** Whether a knot returns with `->->`, which fails unless it has been entered as a tunnel. */
function isTunnel(script: Script, scene: Container): boolean {
  const name = script.sceneOf(scene).split('.')[0];
  const found = new Set<InkObject>([scene]);
  for (const object of found) {
    if (isCommand(object, 'PopTunnel')) return true;
    const onward = isTunnelCall(object) ? [following(object)] : successorsOf(script, [], object);
    for (const next of [...onward, object instanceof ChoicePoint ? object.choiceTarget : null])
      if (next && script.sceneOf(next).split('.')[0] === name) found.add(next);
  }
  return false;
}

/** What a divert to a knot or a stitch leads to. */
const startOf = (scene: Container): InkObject => scene.content[0] ?? scene;

/** The fewest knots and stitches that lead to all those which `reached` lacks, in the order in which they are written. */
export function unlinkedScenes(script: Script, flow: Reachability, reached: ObjectSet): Container[] {
  const unreached = scenesOf(script).filter((scene) => !reached.has(startOf(scene)));
  if (unreached.length === 0) return [];
  const graph = wholeFlowOf(script);
  const covered = new ObjectSet(script, reached);
  const roots = new Set<Container>();
  // A scene comes before those that it leads to, and in a loop the first to be written stands for the rest.
  for (const scene of unreached.toSorted((a, b) => graph.rankOf(startOf(a)) - graph.rankOf(startOf(b)))) {
    if (covered.has(startOf(scene)) || isTunnel(script, scene)) continue;
    roots.add(scene);
    flow.from(scene, covered);
  }
  return unreached.filter((scene) => roots.has(scene));
}
