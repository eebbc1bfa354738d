import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine, Turn } from '@emptydesk/core';
import * as builtInEngine from '@emptydesk/core';
import { suggest } from '@emptydesk/core/player';
import { causeOf, EXIT, Failure } from '../failure';
import type { StoryFile } from '../files/story-file';
import type { Host } from '../host';

export const STORY_FILE_NAME = 'story.mjs';

export interface ChosenStory {
  readonly engine: Engine;
  readonly id: string;
  readonly title: string;
  readonly file?: StoryFile;
  /** Words a mistake in the story, with its place in the file if there is one. */
  readonly explain: (error: unknown) => string;
}

/** The story that an argument names: a built-in id, a story file or its folder. Without one it is the first. */
export async function findStory(host: Host, name: string | undefined): Promise<ChosenStory> {
  const builtIn = builtInEngine.stories.find(({ id }) => id === (name ?? id));
  if (builtIn) return { engine: builtInEngine, id: builtIn.id, title: builtIn.title, explain: causeOf };
  const given = name ?? '';
  if (/[/\\.]/.test(given) || existsSync(given)) {
    const { loadStoryFile, describeMistake } = await import('../files/story-file');
    const isFolder = existsSync(given) && statSync(given).isDirectory();
    const { engine, file } = await loadStoryFile(host, isFolder ? join(given, STORY_FILE_NAME) : given);
    const { id = '', title = '' } = engine.stories[0] ?? {};
    return { engine, id, title, file, explain: (error) => describeMistake(error, file) };
  }
  const ids = builtInEngine.stories.map(({ id }) => id);
  const meant = suggest(given, ids);
  const advice = meant ? `Did you mean ${meant}?` : `The stories are: ${ids.join(', ')}.`;
  throw new Failure(`There is no story "${given}". ${advice}`, EXIT.wrongCall);
}

/** Runs a story's code. A value that core will not take, such as a bad seed, is a wrong call. */
export function attempt<T>({ explain }: ChosenStory, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new Failure(error.message, EXIT.wrongCall) : new Failure(explain(error));
  }
}

/** Opens a story. */
export function startStory(story: ChosenStory, seed: string): Turn {
  return attempt(story, () => story.engine.start({ seed, story: story.id }));
}
