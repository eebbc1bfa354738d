import { quote } from './clean-text';
import { SaveError } from './errors';
import { followTalks, talksOf } from './follow-talks';
import type { IndexedStory } from './index-story';
import { type Fields, isFields } from './json';
import { damaged, restoreState } from './restore-state';
import type { GameState } from './run';
import type { SavedState } from './story';

export const FORMAT = 'emptydesk-save';
export const FORMAT_VERSION = 1;
const MAX_SAVE_BYTES = 1024 * 1024;

/** Writes a state as a save. */
export function writeSave(story: IndexedStory, game: GameState): string {
  const { version, shape } = story;
  // JSON leaves out an undefined field, and this copy is several times as quick as one by a rest pattern.
  const state = { ...game, story: undefined };
  return JSON.stringify({
    format: FORMAT,
    version: FORMAT_VERSION,
    story: game.story,
    storyVersion: version,
    shape,
    state,
    talks: story.talks.size > 0 ? talksOf(story, game) : undefined,
  });
}

export function isTooLarge(text: string): boolean {
  if (text.length * 3 <= MAX_SAVE_BYTES) return false;
  if (text.length > MAX_SAVE_BYTES) return true;
  let bytes = 0;
  for (const character of text)
    bytes += character.length > 1 ? 4 : character < '\x80' ? 1 : character < '\u0800' ? 2 : 3;
  return bytes > MAX_SAVE_BYTES;
}

/** Parses a save as far as its format marker. */
export function parseSave(text: string): Fields {
  const notASave = (cause: string): SaveError => new SaveError('not-a-save', `That is not a save: ${cause}.`);
  if (typeof text !== 'string') throw notASave('it is not text');
  if (isTooLarge(text)) throw new SaveError('too-large', 'That is too large to be a save: it is over 1 MiB.');
  let save: unknown;
  try {
    // Trimming also drops a byte order mark.
    save = JSON.parse(text.trim());
  } catch {
    throw notASave(text.trim() === '' ? 'it is empty' : 'it is cut short, or is not JSON');
  }
  if (!isFields(save) || save.format !== FORMAT) throw notASave('it is some other JSON');
  return save;
}

export function readVersion(value: unknown, field: string, newest: number): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 1)
    throw damaged(`its ${field} is ${quote(value)}`);
  if (value > newest) {
    throw new SaveError(
      'newer-version',
      `The save is from a newer version (${field} ${value}; this reads ${newest}). Update to open it.`,
    );
  }
  return value;
}

function migrate({ source, version }: IndexedStory, state: unknown, from: number): unknown {
  try {
    // The shape is not checked yet, but the result will be, and a migration that trips over it is caught here.
    if (source.migrate) return source.migrate(state as SavedState, from);
  } catch {
    throw damaged(`it cannot be brought from version ${from} of the story to version ${version}`);
  }
  throw new SaveError(
    'corrupt',
    `The save is from an older draft of the story (version ${from}; it is now ${version}).`,
  );
}

/** Reads a save of one of these stories. */
export function readSave(stories: ReadonlyMap<string, IndexedStory>, text: string): GameState {
  const save = parseSave(text);
  readVersion(save.version, 'version', FORMAT_VERSION);
  if (typeof save.story !== 'string') throw damaged('it does not name its story');
  const story = stories.get(save.story);
  if (!story) throw new SaveError('unknown-story', `The save is for a story that is not here: ${quote(save.story)}.`);
  const from = readVersion(save.storyVersion, 'storyVersion', story.version);
  // A save from 0.1.0 has no shape. Only a story file is instrumented, and that is the kind that gets edited.
  const isEdited = save.shape === undefined ? story.instrumentation !== undefined : save.shape !== story.shape;
  const state = from < story.version ? migrate(story, save.state, from) : save.state;
  return restoreState(story, story.talks.size > 0 ? followTalks(story, save, state) : state, isEdited);
}
