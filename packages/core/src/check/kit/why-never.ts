// Says why no game comes to a scene: it goes back along the story's jumps to the nearest scene that games do come to.
import type { IndexedStory } from '../../engine/index-story';
import type { Problem } from '../faults';
import type { KitCoverage } from './coverage';
import { buildModel } from './model/build-model';
import type { Context } from './model/context';
import type { Sources } from './sources';

const MAX_RUNS = 200_000;
const MAX_CODE_LENGTH = 200;

/** By scene, the places that jump to it for some values of the variables, whether or not a game has those. */
function jumpsIn(story: IndexedStory, sources: Sources): Map<string, Context[]> {
  const jumps = new Map<string, Map<string, Context>>();
  const steps = buildModel(story, {
    sources,
    seed: '1',
    isLazy: false,
    maxRuns: MAX_RUNS,
    checkText: () => undefined,
    onJump(from, to) {
      jumps.set(to, (jumps.get(to) ?? new Map()).set(`${from.scene.id} ${from.option} ${from.part}`, from));
    },
  });
  while (!steps.next().done);
  return new Map([...jumps].map(([to, from]) => [to, [...from.values()]]));
}

function codeOf(condition: object): string {
  const code = String(condition).replace(/\s+/g, ' ');
  return code.length > MAX_CODE_LENGTH ? `${code.slice(0, MAX_CODE_LENGTH)}…` : code;
}

function whyClosed({ scene, option, part, when, computedBy }: Context, to: string, coverage: KitCoverage): string {
  const way = `${part ?? `Scene "${scene.id}"`}: the way to "${to}"`;
  if (option && when && !coverage.isOffered(scene.id, option))
    return `${way} is the option "${option}", whose condition never holds: ${codeOf(when)}`;
  const after = option ? `, after the option "${option}",` : '';
  return computedBy
    ? `${way}${after} is in a function that never takes it: ${codeOf(computedBy)}`
    : `${way}${after} is never taken.`;
}

/** `coverage` must have every scene and option that can be reached. */
export function whyNever(story: IndexedStory, sources: Sources, coverage: KitCoverage, target: string): Problem {
  const jumps = jumpsIn(story, sources);
  const unreached = new Set([target]);
  for (const to of unreached) {
    const all = jumps.get(to) ?? [];
    const from = all.find(({ scene }) => coverage.scenes.has(scene.id));
    if (from) return { kind: 'unreached-scene', scene: from.scene.id, message: whyClosed(from, to, coverage) };
    for (const { scene } of all) unreached.add(scene.id);
  }
  return { kind: 'unreached-scene', scene: target, message: `No scene that a game comes to leads to "${target}".` };
}
