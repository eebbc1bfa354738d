import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine, State, Turn } from '@emptydesk/core';
import { causeOf, suggest } from '@emptydesk/core/player';
import type { Limits } from './authors/limits';
import { EXIT, Failure, report, warningText } from './failure';
import type { AuthorFile, Loading, Platform } from './files/author-file';
import type { Host } from './host';
import type { StoryIdentity } from './identity';

export const STORY_FILE_NAME = 'story.mjs';

export interface ChosenStory {
  readonly engine: Engine;
  readonly id: string;
  readonly title: string;
  readonly file?: AuthorFile;
  readonly identity?: StoryIdentity;
}

/** The file that `PATH`, `FOLDER` or either with `#id` names, and that id. */
export function locateStory(name: string): { path: string; id: string | undefined } {
  const [, given = name, id] = (existsSync(name) ? null : /^(.+)#([\w-]+)$/s.exec(name)) ?? [];
  // After a plain stat of a pipe, Node's require() stops following symbolic links, such as pnpm's.
  if (!existsSync(given) || !statSync(given, { bigint: true }).isDirectory()) return { path: given, id };
  const paths = [STORY_FILE_NAME, 'story.ts', 'story.mts', 'story.js', 'story.ink'].map((each) => join(given, each));
  return { path: paths.find(existsSync) ?? join(given, STORY_FILE_NAME), id };
}

/** Loads a story file, and chooses the story that the argument names in it, or else its first. */
export async function openStoryFile(name: string, loading: Loading): Promise<Required<ChosenStory>> {
  const { path, id: wanted } = locateStory(name);
  const [{ nameIn, readId }, { StoryIdentity }] = await Promise.all([import('./files/story-id'), import('./identity')]);
  const kept = readId(path);
  const { engine, file }: { engine: Engine; file: AuthorFile } = /\.(ink|json)$/i.test(path)
    ? await (await import('./files/ink-file')).InkFile.load(path, loading, kept && nameIn(kept))
    : await (await import('./files/story-file')).StoryFile.load(path, loading);
  const story = engine.stories.find(({ id }) => id === (wanted ?? id));
  const identity = new StoryIdentity(path, engine, kept, file.ink?.recognises);
  if (story) return { engine: identity.markingEngine(), id: story.id, title: story.title, file, identity };
  const ids = engine.stories.map(({ id }) => id).join(', ');
  throw new Failure(`${path} has no story "${wanted}". Its stories are: ${ids}.`, EXIT.wrongCall);
}

/** The story that an argument names: a built-in id, a story file or its folder. Without one it is the first. */
export async function findStory(
  host: Host,
  name?: string,
  platform: Platform = 'node',
  limits?: Limits,
): Promise<ChosenStory> {
  const builtIn = host.engine.stories.find(({ id }) => id === (name ?? id));
  if (builtIn) return { engine: host.engine, id: builtIn.id, title: builtIn.title };
  const given = name ?? '';
  if (/[/\\.#]/.test(given) || existsSync(given))
    return openStoryFile(given, {
      assets: host.assets,
      platform,
      limits,
      onWarning: (each) => report(host, warningText(each)),
    });
  const ids = host.engine.stories.map(({ id }) => id);
  const meant = suggest(given, ids);
  const advice = meant ? `Did you mean ${meant}?` : `The stories are: ${ids.join(', ')}.`;
  throw new Failure(`There is no story "${given}". ${advice}`, EXIT.wrongCall);
}

/** Runs a story's code. A value that core will not take, such as a bad seed, is a wrong call. */
export function attempt<T>({ file }: ChosenStory, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(error.message, EXIT.wrongCall);
    throw new Failure(file?.explain(error) ?? causeOf(error));
  }
}

/** Opens a story. */
export function startStory(story: ChosenStory, seed: string, after?: State): Turn {
  return attempt(story, () => story.engine.start({ seed, story: story.id, after }));
}
