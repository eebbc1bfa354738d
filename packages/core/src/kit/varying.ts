import { packName, shuffled } from '../engine/random';
import { isList } from '../engine/script';
import type { Script, Step } from '../engine/story';
import { fail } from './lines';
import { badId, badParts, LIST } from './mistakes';

/** A `roll` deals every script once in each of this many orders, and then starts again. */
const SHUFFLES = 4;

function isOnlyWords<V>(script: Script<V>): boolean {
  if (isList(script)) return script.every(isOnlyWords);
  return !script || typeof script === 'string' || (typeof script === 'object' && ['say', 'show'].includes(script.do));
}

function varying<V>(
  builder: string,
  name: string,
  scripts: readonly Script<V>[],
  rules: { passes: number; wraps: boolean },
  pick: (index: number, seed: string) => number,
): Script<V> {
  const mistake =
    badId(name) ??
    badParts(builder, { scripts }, { scripts: LIST }) ??
    (scripts.length > 0 ? undefined : `${builder}() needs something to choose from.`);
  const size = scripts?.length * rules.passes;
  // The engine runs every story's scripts alike, whatever its variables.
  const at = (index: number, seed: string): Script => scripts[pick(index, seed)] as Script;
  const step = (): Step => ({
    do: 'vary',
    counter: `${isOnlyWords(scripts) ? '~' : ''}${name}:${size}`,
    size,
    wraps: rules.wraps,
    at,
    ...(builder === 'roll' && { pack: { name, scripts: scripts as readonly Script[] } }),
  });
  return fail(mistake) ?? step();
}

/** Plays the next of its scripts each time, and then stays on the last. `name` is what the count is kept under. */
export function vary<V>(name: string, scripts: readonly Script<V>[]): Script<V> {
  return varying('vary', name, scripts, { passes: 1, wraps: false }, (index) => index);
}

/** Like `vary`, but it goes back to the first. */
export function cycle<V>(name: string, scripts: readonly Script<V>[]): Script<V> {
  return varying('cycle', name, scripts, { passes: 1, wraps: true }, (index) => index);
}

/** Plays one of its scripts at random each time, like dealing from a shuffled pack. Undo cannot roll it again. */
export function roll<V>(name: string, scripts: readonly Script<V>[]): Script<V> {
  return varying('roll', name, scripts, { passes: SHUFFLES, wraps: true }, (index, seed) => {
    const dealt = shuffled(seed, packName(name, Math.floor(index / scripts.length)), [...scripts.keys()]);
    return dealt[index % scripts.length] ?? 0;
  });
}
