import { isFields } from '@emptydesk/core/formats';
import type { Game } from '../engine/game';
import { lookUp } from '../engine/table';
import type { Script } from '../script/script';
import { nameReadBy } from './variables';

type Feature = readonly [name: string, value: unknown];

/** What random play tells games apart by: each global that is read, and whether a list has each item that it has had. */
export function featuresIn(script: Script): (game: Game) => Feature[] {
  const names = new Set(script.objects.map(nameReadBy));
  const read = script.globalNames.filter((name) => names.has(name));
  const itemsSeen = new Map<string, Set<string>>();
  const ofLists = new WeakMap<object, Feature[]>();

  function ofList(name: string, items: readonly string[]): Feature[] {
    const seen = new Set([...(itemsSeen.get(name) ?? []), ...items]);
    itemsSeen.set(name, seen);
    return [...seen].map((item) => [`${name} ? ${item}`, items.includes(item)]);
  }

  return ({ values }) =>
    read.flatMap((name): Feature[] => {
      const value = lookUp(values, name);
      if (!isFields(value) || !('items' in value)) return [[name, value]];
      const features = ofLists.get(value) ?? ofList(name, value.items);
      ofLists.set(value, features);
      return features;
    });
}
