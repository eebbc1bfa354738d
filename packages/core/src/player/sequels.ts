import type { Engine, State, StoryInfo } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import type { Autosave } from './autosave';
import { statusLine } from './describe';
import { inspect } from './offer';
import type { Records } from './records';
import type { SaveWriter } from './save-writer';

interface Parts {
  readonly records: Records;
  readonly writer: SaveWriter;
  readonly autosave: Autosave;
  readonly words: () => Messages;
}

/** Keeps the finished game that each sequel follows, and tells the player which that is. */
export function openSequels(engine: Engine, { records, writer, autosave, words }: Parts) {
  const infoOf = (story: string | undefined): StoryInfo | undefined =>
    engine.stories.find(({ id }) => id === (story ?? id));
  const sequelsOf = (story: string): StoryInfo[] => engine.stories.filter(({ follows }) => follows === story);

  /** Whether the story before this one has been finished since this one's game began. */
  const isOutdated = (story: string): boolean => records.peek(`outdated/${story}`) === 'true';

  function markOutdated(story: string, isSo: boolean): void {
    const key = `outdated/${story}`;
    if (isOutdated(story) !== isSo) records.attempt(key, 'notSaving', () => records.setOrHold(key, String(isSo)));
  }

  /** Makes a finished game the one that its sequels follow. */
  function follow(game: State): void {
    const { story } = engine.view(game);
    if (sequelsOf(story).length === 0) return;
    const key = `finished/${story}`;
    const save = engine.serialize(game);
    records.hold(key, save);
    const displaced = records.attempt(key, 'notSaving', () => writer.write(key, story, save));
    if (displaced?.isNew) records.tell(writer.describe(key, displaced));
    for (const { id } of sequelsOf(story)) {
      const stored = id === story ? undefined : autosave.peek(id);
      if (stored && inspect(engine, stored).status === 'unfinished') markOutdated(id, true);
    }
  }

  /** A finished game that has only been opened is followed if no other is. */
  function followIfFirst(game: State): void {
    if (!records.has(`finished/${engine.view(game).story}`)) follow(game);
  }

  /** The game that a new game of this story follows. A seed alone names a game of a story that follows itself. */
  function followedBy(story: string | undefined, isSeeded = false): State | undefined {
    const { id, follows } = infoOf(story) ?? {};
    if (follows === undefined || !infoOf(follows) || (isSeeded && follows === id)) return undefined;
    const game = records.read(`finished/${follows}`, engine.deserialize);
    return game && engine.view(game).ending ? game : undefined;
  }

  /** Says which game a new game of a story follows, or would. A story that follows itself says so in its own words. */
  function announce(story: string, after: State | undefined, message: 'follows' | 'finishedSince'): void {
    const view = after && engine.view(after);
    if (!view?.ending || view.story === story) return;
    const about = [view.ending.title, statusLine(view), words().seed(view.seed)].filter(Boolean).join(' · ');
    records.tell(words()[message](infoOf(view.story)?.title ?? '', about), 'system');
  }

  return { follow, followIfFirst, followedBy, announce, isOutdated, markOutdated };
}
