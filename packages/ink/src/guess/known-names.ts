import { parameterKey } from '../engine/driver';
import { externalCalls } from '../script/externals';
import { pathOf } from '../script/objects';
import { parametersOf, scenesOf } from '../script/scenes';
import type { Script } from '../script/script';
import type { GameSettings } from '.';

export type OnUnknown = (kind: Exclude<keyof GameSettings, 'once'>, name: string, known: readonly string[]) => void;

/** The part of some settings that is about this script. Several scripts may share them. */
export function withKnownNames(script: Script, given: GameSettings, onUnknown: OnUnknown = () => {}): GameSettings {
  function knownOf(
    kind: Exclude<keyof GameSettings, 'once'>,
    names: readonly string[],
    known: readonly string[],
  ): string[] {
    for (const name of names) if (!known.includes(name)) onUnknown(kind, name, known);
    return names.filter((name) => known.includes(name));
  }

  function partOf(kind: 'variables' | 'externals', known: readonly string[]): GameSettings['externals'] {
    const all = Object.entries(given[kind] ?? {});
    const names = knownOf(
      kind,
      all.map(([name]) => name),
      known,
    );
    return Object.fromEntries(all.filter(([name]) => names.includes(name)));
  }

  const scenes = scenesOf(script);
  const named = knownOf('entries', given.entries ?? [], scenes.map(pathOf));
  // If the entries are all of other scripts, they say nothing of this one.
  const entries = named.length > 0 || given.entries?.length === 0 ? named : undefined;
  const parameters = scenes.flatMap((scene) => parametersOf(scene).map((name) => parameterKey(pathOf(scene), name)));
  return {
    entries,
    once: given.once,
    variables: partOf('variables', [...script.globalNames, ...parameters]),
    externals: partOf('externals', [...externalCalls(script).keys()]),
  };
}
