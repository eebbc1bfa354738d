import type { Engine, StoryInfo } from '../engine/contract';
import { SaveError } from '../engine/errors';
import { isFields } from '../engine/restore-state';
import { readRecord } from './read-record';
import type { Found } from './session';

const FORMAT = 'emptydesk-endings';
const VERSION = 1;

function idsFor(found: Found, story: string): readonly string[] {
  return (Object.hasOwn(found, story) && found[story]) || [];
}

/** The endings of a story that have been found, in the story's order. */
export function endingsFound(story: StoryInfo, found: Found): StoryInfo['endings'] {
  return story.endings.filter(({ id }) => idsFor(found, story.id).includes(id));
}

/** Every ending that is in either record. */
export function mergeFound(first: Found, second: Found): Found {
  const stories = Object.keys({ ...first, ...second });
  return Object.fromEntries(stories.map((id) => [id, [...new Set([...idsFor(first, id), ...idsFor(second, id)])]]));
}

/** Writes the record of endings found. */
export function serializeFound(found: Found): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, found });
}

function isFound(value: unknown): value is Found {
  return (
    isFields(value) &&
    Object.values(value).every((ids) => Array.isArray(ids) && ids.every((id) => typeof id === 'string'))
  );
}

/** Reads the record of endings found, keeping stories that it does not know. Throws a `SaveError`. */
export function deserializeFound(text: string): Found {
  const record = readRecord(text, FORMAT, VERSION, 'record of endings');
  if (!isFound(record.found)) throw new SaveError('corrupt', 'The record of endings is damaged.');
  return record.found;
}

/** What an ending says about the rest of the game: the count of endings found, the seed and the other stories. */
export function endingSummary({ stories }: Engine, storyId: string, seed: string, found: Found): string[] {
  const story = stories.find(({ id }) => id === storyId);
  const others = stories.filter((other) => other !== story).map(({ id, title }) => `${title} (${id})`);
  return [
    ...(story ? [`Endings found: ${endingsFound(story, found).length} of ${story.endings.length}. Seed: ${seed}`] : []),
    ...(others.length > 0 ? [`More stories: ${others.join(', ')}.`] : []),
  ];
}
