import type { Warning } from '@emptydesk/ink/check';
import { UsageFailure } from '../failure';
import { mainInkFiles } from '../ink/folder';
import type { FileSystem } from './file-system';
import { StoryIdentity } from './identity';
import type { OpenStory, StoryFile } from './story';
import { nameIn, readId } from './story-id';

/** What the story in a folder may be called, in the order that they are tried. */
const STORY_FILE_NAMES = ['story.mjs', 'story.ts', 'story.mts', 'story.js', 'story.ink'];

export interface OpenOptions {
  readonly files: FileSystem;
  /** In ink, the knots that the game enters. They override those in the settings. */
  readonly entries?: readonly string[];
  /** It is opened to be published, so nothing is guessed of its game that need not be. */
  readonly isForReaders?: boolean;
  /** It is opened to be checked, with its `always` rules. */
  readonly hasRules?: boolean;
  /** Told of each file that is read. */
  readonly onRead?: (path: string) => void;
  /** Told of each warning, even if the file then fails to load. */
  readonly onWarning?: (warning: Warning) => void;
}

/** A story that was opened from a file. */
export type FileStory = OpenStory & Required<Pick<OpenStory, 'file' | 'identity'>>;

/** The file that `PATH`, `FOLDER` or either with `#id` names, and that id. */
export function locateStory(files: FileSystem, name: string): { path: string; id: string | undefined } {
  const [, given = name, id] = (files.stat(name) ? null : /^(.+)#([\w-]+)$/s.exec(name)) ?? [];
  if (files.stat(given)?.kind !== 'folder') return { path: given, id };
  const found = STORY_FILE_NAMES.find((each) => files.stat(files.join(given, each)));
  return { path: files.join(given, found ?? 'story.mjs'), id };
}

/** If a name is that of a folder with no story file, the ink scripts under it that no other includes. */
export function scriptsIn(files: FileSystem, name: string): string[] {
  const isFolder = files.stat(name)?.kind === 'folder';
  return isFolder && !files.stat(locateStory(files, name).path) ? mainInkFiles(files, name) : [];
}

/**
 * Opens the story that `name` names in a file, or else the file's first. `load` is given the name in the file's id
 * line, if it has one.
 */
export async function openStoryWith(
  files: FileSystem,
  name: string,
  load: (path: string, keptName: string | undefined) => Promise<StoryFile>,
): Promise<FileStory> {
  const { path, id: wanted } = locateStory(files, name);
  const keptId = readId(files, path);
  const file = await load(path, keptId && nameIn(keptId));
  const { stories } = file.engine;
  const story = stories.find(({ id }) => id === (wanted ?? id));
  if (!story)
    throw new UsageFailure(
      `${path} has no story "${wanted}". Its stories are: ${stories.map(({ id }) => id).join(', ')}.`,
    );
  const identity = new StoryIdentity(files, file, keptId);
  const others = wanted === undefined ? stories.slice(1).map(({ id, title }) => ({ id, title })) : [];
  return { others, engine: identity.markingEngine(), id: story.id, title: story.title, file, format: file, identity };
}
