import * as v from 'valibot';
import type { Engine, StoryInfo } from '../engine/contract';
import { isFields } from '../engine/json';
import { wordsFor } from './describe';
import { readFields } from './read-record';
import type { Found } from './session';

const FORMAT = 'emptydesk-endings';
// valibot's `record` drops a key such as "constructor", which is a fair id for a story.
export const FOUND = v.custom<Found>(
  (value) => isFields(value) && v.is(v.array(v.array(v.string())), Object.values(value)),
);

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
  return JSON.stringify({ format: FORMAT, version: 1, found });
}

/** Reads the record of endings found, keeping stories that it does not know. Throws a `SaveError`. */
export function deserializeFound(text: string): Found {
  return readFields(text, FORMAT, 'record of endings', { found: FOUND }).found;
}

/** What an ending says about the rest of the game: the count of endings found, the seed and the other stories. */
export function endingSummary(engine: Engine, storyId: string, seed: string, found: Found): string[] {
  const words = wordsFor(engine, storyId);
  const story = engine.stories.find(({ id }) => id === storyId);
  const others = engine.stories
    .filter((other) => other !== story && other.follows !== storyId)
    .map(({ id, title }) => `${title} (${id})`);
  const tally = story && words.endingsFound(endingsFound(story, found).length, story.endings.length);
  return [
    ...(tally ? [`${tally}. ${words.seed(seed)}`] : []),
    ...(others.length > 0 ? [words.moreStories(others)] : []),
  ];
}
