import type { InkObject } from '../inkjs';
import { perScript } from './per-script';
import type { Script } from './script';

/** The script's lines of text, each as its pieces. In JSON with no line numbers, each piece counts as a line. */
export const linesOf = perScript((script: Script): readonly (readonly InkObject[])[] => {
  const lines = new Map<string | InkObject, InkObject[]>();
  for (const object of script.objects) {
    if (!script.prose.has(object)) continue;
    const key = script.placeOf(object) ? script.describe(object) : object;
    if (!lines.get(key)?.push(object)) lines.set(key, [object]);
  }
  return [...lines.values()];
});
