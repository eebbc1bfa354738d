import * as wholeEngine from '@emptydesk/core';
import { playerFor } from '@emptydesk/core/player';
import { type ChosenStory, type Limits, type OpenStory, runGuarded } from '@emptydesk/tools';
import { KIT_FORMAT, KIT_FORMAT_WITH_RULES } from '@emptydesk/tools/node';
import { findStory } from './chosen-story';
import type { Host } from './host';
import { readAfter, readSaveFile, wrongStory } from './play/save-file';
import type { LoadOptions } from './story-file';

interface StoryArguments extends Omit<LoadOptions, 'limits'> {
  readonly name: string | undefined;
  /** The path of a save. */
  readonly save?: string;
  /** The path of a finished game of the story before. */
  readonly after?: string;
}

/** Opens a story and its save for an author's command. Without a name, the save says which story it is. */
export async function openStory(
  host: Host,
  { name, save, after, ...options }: StoryArguments,
  limits: Limits,
): Promise<OpenStory> {
  const builtIn = options.hasRules ? KIT_FORMAT_WITH_RULES : KIT_FORMAT;
  // The host's engine loads its stories lazily, which hides them from the checker.
  const withFormat = (chosen: ChosenStory): OpenStory =>
    chosen.file ? { ...chosen, format: chosen.file } : { ...chosen, engine: wholeEngine, format: builtIn };
  const story = withFormat(await findStory(host, name, { ...options, limits }));
  if (after !== undefined)
    return { ...story, after: runGuarded(story, limits, 'The earlier game', () => readAfter(after, story)) };
  if (save === undefined) return story;
  const { engine } = story;
  const { from, id } = runGuarded(story, limits, 'The scene of the save', () => {
    const from = engine.deserialize(readSaveFile(save, playerFor(engine)));
    return { from, id: engine.view(from).story };
  });
  if (name !== undefined && id !== story.id) throw wrongStory(save, id, story.id);
  return { ...(id === story.id ? story : withFormat(await findStory(host, id))), from };
}
