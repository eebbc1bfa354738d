// The tags that mean something in the page that Inky exports, and so mean the same here.
import { cleanText, isMediaName } from '@emptydesk/core/formats';

export const MEDIA_TAGS = ['IMAGE', 'AUDIO', 'AUDIOLOOP', 'BACKGROUND'];

/** A tag such as `IMAGE: pier.png`, as its name in capitals and its value. */
export function splitTag(tag: string): [name: string, value: string] {
  const [name = '', value = ''] = tag.split(/:(.*)/s);
  return [name.trim().toUpperCase(), cleanText(value)];
}

/** The picture or the sound that a tag names. One such as `AUDIO: door_slam` names none: it is a cue for a game. */
export function fileIn(tag: string): string[] {
  const [name, value] = splitTag(tag);
  return MEDIA_TAGS.includes(name) && isMediaName(value) ? [value] : [];
}

/** Whether a choice is shown and cannot be taken. */
export const isLocked = ({ tags }: { readonly tags?: readonly string[] | null }): boolean =>
  tags?.some((tag) => tag.trim().toUpperCase() === 'UNCLICKABLE') ?? false;
