import { isMediaName } from '@emptydesk/core/formats';
import { MEDIA_TAGS, splitTag } from '../engine/tags';
import type { InkObject } from '../inkjs';
import { heldTargets } from '../script/counts';
import { beside, isCommand } from '../script/objects';
import type { Place, Script } from '../script/script';
import { GAP, tagAt } from '../script/tags';
import { successorsOf } from './control-flow';

/** A tag that names a picture or a sound, or might once it is computed. */
export interface MediaTag {
  /** The name of the file or, if the rest is computed, what it starts with. */
  readonly name: string;
  readonly isComputed: boolean;
  readonly scene: string;
  readonly place?: Place;
}

/** Every tag for a picture or a sound that is written in a script, and each that might turn out to be one. */
export function mediaTagsIn(script: Script): MediaTag[] {
  return script.objects.flatMap((object) => {
    const tag = tagAt(object);
    if (tag === undefined) return [];
    // A link is no file, but an address that ink has cut short is the same mistake in either.
    if (!mayNameFile(tag) && !/^\s*LINK(OPEN)?\s*:\s*https?:\s*$/i.test(tag)) return [];
    const [kind, value] = splitTag(tag);
    const [name = '', ...rest] = kind.includes(GAP) ? ['', ''] : value.split(GAP);
    const place = script.placeOf(beside(object, 1) ?? object) ?? script.placeOf(object);
    const isComputed = rest.length > 0;
    return isComputed || isMediaName(name) ? [{ name, isComputed, scene: script.sceneOf(object), place }] : [];
  });
}

/** Whether a tag is one for a picture or a sound, or might turn out to be once it is computed. */
function mayNameFile(tag: string): boolean {
  const [start = '', ...rest] = splitTag(tag)[0].split(GAP);
  return MEDIA_TAGS.some((name) => (rest.length > 0 ? name.startsWith(start.trim()) : name === start));
}

/** All that might run while the name of a picture or a sound is being built, in its tag or in a function. */
export function namingFiles(script: Script): Set<InkObject> {
  const held = heldTargets(script);
  const found = new Set(script.objects.filter((each) => isCommand(each, 'BeginTag') && mayNameFile(tagAt(each) ?? '')));
  for (const object of found)
    for (const next of successorsOf(script, held, object)) if (next && !isCommand(next, 'EndTag')) found.add(next);
  return found;
}
