import { quote } from '../../engine/clean-text';
import type { IndexedStory } from '../../engine/index-story';
import { suggest } from '../../player/suggest';

/** The scene with this id, or the ending with this title. Throws a `RangeError` if there is neither. */
export function sceneNamed({ scenes }: IndexedStory, name: string): string {
  if (scenes.has(name)) return name;
  const ending = [...scenes.values()].find(({ script }) => script.ending?.toLowerCase() === name.toLowerCase());
  if (ending) return ending.id;
  if (/:\d+$/.test(name)) throw new RangeError('A line can be reached only in ink. Name a scene or an ending.');
  const meant = suggest(name, [...scenes.keys()]);
  throw new RangeError(`There is no scene or ending ${quote(name)}.${meant ? ` Did you mean "${meant}"?` : ''}`);
}
