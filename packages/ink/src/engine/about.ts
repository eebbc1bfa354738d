// What a script says of itself, in the tags at its top.
import { isLanguageTag } from '@emptydesk/core/formats';
import { StringValue } from '../inkjs';
import type { Script } from '../script/script';
import { GAP, tagAt } from '../script/tags';
import { splitTag } from './tags';

/** The script is judged by so many pieces of its prose. */
const SAMPLED_PIECES = 200;

/**
 * The value of a tag at the top of the script, such as `# title: The Pier`. inkjs's `globalTags` misses one that follows
 * an `INCLUDE`, and gives up on them all if one is computed.
 */
export function globalTag(script: Script, wanted: string): string | undefined {
  const top = script.sceneOf(script.root);
  let found: string | undefined;
  for (const object of script.objects) {
    if (script.sceneOf(object) !== top) break;
    const isInMain = script.placeOf(object)?.file === script.mainFile;
    if (isInMain && script.mainFile !== undefined && script.prose.has(object)) break;
    const [name, value] = splitTag(tagAt(object) ?? '');
    if (name !== wanted.toUpperCase() || value === '' || value.includes(GAP)) continue;
    if (isInMain) return value;
    found ??= value;
  }
  return found;
}

/** The `language` tag. Without one, a script that is mostly written from right to left is known by its letters alone. */
export function languageOf(script: Script): string | undefined {
  const given = globalTag(script, 'language') ?? globalTag(script, 'lang');
  if (given !== undefined && isLanguageTag(given)) return given;
  const pieces = [...script.prose].slice(0, SAMPLED_PIECES);
  const text = pieces.map((piece) => (piece instanceof StringValue ? piece.value : '')).join('');
  const isMostly = (letters: RegExp): boolean =>
    (text.match(letters)?.length ?? 0) * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
  if (isMostly(/\p{sc=Arabic}/gu)) return 'und-Arab';
  return isMostly(/\p{sc=Hebrew}/gu) ? 'und-Hebr' : undefined;
}

export function themeOf(script: Script): 'light' | 'dark' | undefined {
  const given = globalTag(script, 'theme')?.toLowerCase();
  return given === 'dark' || given === 'light' ? given : undefined;
}
