import type { Feature } from '@emptydesk/core/check';
import { isFields } from '@emptydesk/core/formats';
import type { InkRuntime } from '../engine/game';
import type { Outcome } from '../engine/machine';
import type { Value } from '../engine/values';
import { VariableReference } from '../inkjs';
import { countReads, reducedCount } from '../script/counts';
import { nameReadBy } from './variables';

/**
 * What random play tells games apart by: each global and each count that the script reads by name, and whether a list
 * has each item that it has had. Gives those that a turn has set.
 */
export function featuresIn({ script, bounds }: InkRuntime): (turn: Outcome | undefined) => Feature[] {
  const counts = [...countReads(script)].flatMap(([read, names]) => (read instanceof VariableReference ? names : []));
  const named = new Set([...script.objects.map(nameReadBy), ...counts]);
  const itemsHad = new Map<string, Set<string>>();

  function featuresOf(name: string, value: Value): Feature[] {
    const bound = bounds.get(name);
    if (bound) return [[name, reducedCount(Number(value), bound)]];
    if (!isFields(value) || !('items' in value)) return [[name, value]];
    const items = itemsHad.get(name) ?? new Set();
    itemsHad.set(name, items);
    for (const item of value.items) items.add(item);
    return [...items].map((item) => [`${name} ? ${item}`, value.items.includes(item)]);
  }

  return (turn) =>
    [...(turn?.changes ?? [])].flatMap(([name, value]) => (named.has(name) ? featuresOf(name, value) : []));
}
