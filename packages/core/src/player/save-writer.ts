import type { Engine, State } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import { type Copies, openCopies, positionIn } from './copies';
import { wordsFor } from './describe';
import type { Store } from './front-end';
import { inspect, type Stored, whyUnreadable } from './offer';
import { openRecords, type Records } from './records';

/** A save that a write would have replaced, and the key under which it has been kept. */
export interface Displaced {
  readonly key: string;
  /** `other` is a game that is being played at the same time, and `altered` this game before its story changed. */
  readonly kind: Stored['status'] | 'other' | 'altered';
  /** False if that copy was there already. */
  readonly isNew: boolean;
}

export type SaveWriter = ReturnType<typeof createSaveWriter>;

const isAutomatic = (key: string): boolean => /^(autosaves|finished)\//.test(key);

/**
 * Writes every save, in every store, by one rule: no save is replaced without a copy, unless by a later turn of the
 * same game. It is a compare-and-swap: a game may replace only what it last read or wrote under a key.
 */
export function createSaveWriter(engine: Engine, records: Records, copies: Copies, words: () => Messages) {
  /** By key, what the game in hand last read or wrote there. */
  const known = new Map<string, string>();
  const lastNotices = new Map<string, string>();

  /** Notes that a game has been loaded from a key, so that its later turns may replace what is there. */
  function noteLoaded(key: string, save: string): void {
    if (!whyUnreadable(engine, save)) known.set(key, save);
  }

  /** Starts on another game, which may replace only the saves that hold its very state. */
  function beginGame(game: State): void {
    const position = engine.serialize(game);
    for (const [key, save] of known) if (positionIn(engine, save) !== position) known.delete(key);
  }

  /** Why what is stored must be kept, if it must. */
  function reasonToKeep(key: string, stored: string, save: string): Displaced['kind'] | undefined {
    if (stored === known.get(key) || stored === save) return undefined;
    const { status, summary } = inspect(engine, stored);
    if (status === 'unreadable' && !isAutomatic(key)) throw new Error(words().inTheWay(summary));
    // A game with no answer yet holds nothing, unless the player saved it on purpose.
    if (status === 'fresh' && isAutomatic(key)) return undefined;
    if (positionIn(engine, stored) === positionIn(engine, save)) return undefined;
    if (status === 'unreadable') return status;
    if (engine.serialize(engine.deserialize(stored)) === positionIn(engine, save)) return 'altered';
    // A named save marks a moment, so its copy must not be one that a later turn replaces.
    return known.has(key) && !key.startsWith('saves/') ? 'other' : status;
  }

  /** What is stored, or `null` for something that can be copied but not read. */
  function read(key: string): string | null | undefined {
    try {
      return records.getStored(key);
    } catch (error) {
      if (isAutomatic(key) && records.canCopy) return null;
      throw error;
    }
  }

  function replace(key: string, story: string, save: string): Displaced | undefined {
    const stored = read(key);
    const kind = stored === null ? 'unreadable' : stored && reasonToKeep(key, stored, save);
    if (!kind || stored === undefined) {
      records.set(key, save);
      return undefined;
    }
    const series = copies.seriesFor(key, story, kind === 'other');
    const earlier = stored === null ? undefined : copies.find(series, stored);
    const copy = earlier ?? copies.add(series, key, kind === 'unreadable' ? undefined : stored);
    records.set(key, save);
    if (earlier) return { key: earlier, kind, isNew: false };
    // The other game kept this one's last turn in the same way. That copy is now out of date, so its name is used
    // again, and two games that take turns need one copy between them.
    const outdated = kind === 'other' ? copies.find(series, known.get(key) ?? '') : undefined;
    return { key: outdated && copies.move(copy, outdated) ? outdated : copy, kind, isNew: true };
  }

  /** Stores a save, and gives what it displaced. If it throws, whatever was stored is still there. */
  function write(key: string, story: string, save: string): Displaced | undefined {
    // A file ends with a line break, which counts towards the limit on a save's size.
    const problem = whyUnreadable(engine, `${save}\n`);
    if (problem) throw new Error(words().wouldNotOpen(problem));
    const displaced = records.whileLocked(key, () => replace(key, story, save));
    known.set(key, save);
    return displaced;
  }

  /** Tells the player where a displaced save is. */
  function describe(from: string, { key, kind }: Displaced): string {
    if (key.startsWith('files/')) return words().backedUp(copies.nameOf(from), copies.nameOf(key));
    if (kind === 'unreadable') return words().damagedSetAside(copies.placeOf(key));
    if (!isAutomatic(from)) return `${words().earlierSetAside} ${copies.wayBack(key)}`;
    const { setAside, finishedSetAside, takenOver, alteredSetAside } = words();
    const opening = {
      fresh: setAside,
      unfinished: setAside,
      finished: finishedSetAside,
      other: takenOver,
      altered: alteredSetAside,
    };
    return `${opening[kind]} ${copies.wayBack(key)}`;
  }

  /** Like `write`, with a notice of what was displaced. Another game that keeps taking turns is told of once. */
  function writeAndTell(key: string, story: string, save: string): void {
    const displaced = write(key, story, save);
    const notice = displaced && describe(key, displaced);
    if (!notice || (displaced.kind === 'other' && notice === lastNotices.get(key))) return;
    lastNotices.set(key, notice);
    records.tell(notice);
  }

  return { noteLoaded, beginGame, write, describe, writeAndTell };
}

/** For a program that plays without the player: writes each turn of one game under a key, by the same rule. */
export function saverFor(engine: Engine, store: Store, key: string, tell: (notice: string) => void) {
  const words = (): Messages => wordsFor(engine);
  const records = openRecords({ store, render: ({ text }) => tell(text) }, words);
  const writer = createSaveWriter(engine, records, openCopies(engine, { store }, records, words), words);
  return (state: State): void =>
    records.attempt(key, 'notSaving', () =>
      writer.writeAndTell(key, engine.view(state).story, engine.serialize(state)),
    );
}
