import type { Engine } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import { type Copies, namedSeries, positionIn } from './copies';
import { causeOf } from './describe';
import type { FrontEnd } from './front-end';
import { inspect, whyUnreadable } from './offer';
import type { Records } from './records';
import type { SaveWriter } from './save-writer';

interface Parts {
  readonly records: Records;
  readonly copies: Copies;
  readonly writer: SaveWriter;
  readonly words: () => Messages;
}

export type Autosave = ReturnType<typeof openAutosave>;

/** Keeps each story's latest turn. Of two games of one story, the autosave is the one that was played last. */
export function openAutosave(
  engine: Engine,
  { tabStore, mirror }: FrontEnd,
  { records, copies, writer, words }: Parts,
) {
  const keyOf = (story: string): string => `autosaves/${story}`;

  /** Reads and writes the tab's own game. Without one, a reload only falls back on the shared autosave. */
  function tabGame(story: string, save?: string): string | undefined {
    try {
      if (save !== undefined) tabStore?.set(`playing/${story}`, save);
      return tabStore?.get(`playing/${story}`) || undefined;
    } catch {
      return undefined;
    }
  }

  /** The game that a story would go on with. */
  const peek = (story: string): string | undefined => tabGame(story) ?? records.peek(keyOf(story));

  /** Where the store fails, the game that a new one replaces can still be gone back to until the player leaves. */
  function holdEarlierGame(story: string, save: string, error: unknown): void {
    const earlier = records.peek(keyOf(story));
    if (!earlier || inspect(engine, earlier).status !== 'unfinished') return;
    const series = namedSeries(story);
    if (positionIn(engine, earlier) === positionIn(engine, save) || copies.find(series, earlier)) return;
    const key = copies.freeKey(series);
    records.hold(key, earlier);
    records.tell(`${words().heldOnly(causeOf(error, words()))} ${copies.wayBack(key)}`);
  }

  /** Stores a save. If `isNewGame`, it is not a turn of the stored game. */
  function write(story: string, save: string, isNewGame: boolean): void {
    const key = keyOf(story);
    const opens = (): boolean => !whyUnreadable(engine, save);
    records.attempt(key, 'notSaving', () => {
      try {
        writer.writeAndTell(key, story, save);
      } catch (error) {
        if (isNewGame) holdEarlierGame(story, save, error);
        if (opens()) records.hold(key, save);
        throw error;
      }
    });
    if (mirror) records.attempt(mirror, 'notSaving', () => writer.writeAndTell(mirror, story, save));
    if (tabStore && opens()) tabGame(story, save);
  }

  return { peek, write, leave: (story: string) => void tabGame(story, '') };
}
