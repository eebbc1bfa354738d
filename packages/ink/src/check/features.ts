import type { Feature } from '@emptydesk/core/check';
import { isFields } from '@emptydesk/core/formats';
import type { Game } from '../engine/game';
import { readerOf } from '../engine/table';
import type { Value } from '../engine/values';
import type { Script } from '../script/script';
import { nameReadBy } from './variables';

/** A score can take ever new values. */
const MAX_KNOWN = 64;

function featuresOfGlobal(name: string): (values: Game['values']) => readonly Feature[] {
  const read = readerOf<Value>(name);
  const known = new Map<unknown, readonly Feature[]>();
  const items = new Map<string, readonly [lacked: Feature, had: Feature]>();

  function featuresOf(value: Value | undefined): Feature[] {
    if (!isFields(value) || !('items' in value)) return [[name, value]];
    for (const item of value.items)
      if (!items.has(item))
        items.set(item, [
          [`${name} ? ${item}`, false],
          [`${name} ? ${item}`, true],
        ]);
    return [...items].map(([item, [lacked, had]]) => (value.items.includes(item) ? had : lacked));
  }

  return (values) => {
    const value = read(values);
    const features = known.get(value);
    if (features) return features;
    if (known.size >= MAX_KNOWN) known.clear();
    return known.set(value, featuresOf(value)).get(value) ?? [];
  };
}

/** What random play tells games apart by: each global that is read, and whether a list has each item that it has had. */
export function featuresIn(script: Script): (game: Game) => Feature[] {
  const names = new Set(script.objects.map(nameReadBy));
  const readers = script.globalNames.filter((name) => names.has(name)).map(featuresOfGlobal);
  return ({ values }) => {
    const features: Feature[] = [];
    for (const read of readers) for (const each of read(values)) features.push(each);
    return features;
  };
}
