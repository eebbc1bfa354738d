// The tags that mean something in the page that Inky exports, and so mean the same here.
import { cleanText, isMediaName } from '@emptydesk/core/formats';
import { type InkObject, StringValue, Tag } from '../inkjs';
import { beside, isCommand } from '../script/objects';

export const MEDIA_TAGS = ['IMAGE', 'AUDIO', 'AUDIOLOOP'];
const RESTART = 'RESTART';

/** A tag such as `IMAGE: pier.png`, as its name and its value. */
export function splitTag(tag: string): [name: string, value: string] {
  const [name = '', value = ''] = tag.split(/:(.*)/s);
  return [name.trim(), cleanText(value)];
}

/** The picture or the sound that a tag names. One such as `AUDIO: door_slam` names none: it is a cue for a game. */
export function fileIn(tag: string): string[] {
  const [name, value] = splitTag(tag);
  return MEDIA_TAGS.includes(name) && isMediaName(value) ? [value] : [];
}

/** Whether a choice is shown and cannot be taken. */
export const isLocked = ({ tags }: { readonly tags?: readonly string[] | null }): boolean =>
  tags?.some((tag) => tag.trim().toUpperCase() === 'UNCLICKABLE') ?? false;

/** Whether an object completes a `RESTART` tag. Before version 1.1, ink compiled a tag to one object. */
export function isRestart(object: InkObject): boolean {
  if (object instanceof Tag) return object.text.trim() === RESTART;
  const text = isCommand(object, 'EndTag') && isCommand(beside(object, -2), 'BeginTag') && beside(object, -1);
  return text instanceof StringValue && text.value?.trim() === RESTART;
}
