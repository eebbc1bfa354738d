import type { Engine } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import type { FrontEnd } from './front-end';
import { whyUnreadable } from './offer';
import type { Records } from './records';

/** The keys for the copies of one thing, by their number from 1. */
type Series = (number: number) => string;

export type Copies = ReturnType<typeof openCopies>;

const MAX_STEM_LENGTH = 50;

/**
 * Text that is equal for two saves only if one is as good as the other. A save that does not open, or that loses
 * something when it does, is only as good as its own text.
 */
export function positionIn(engine: Engine, save: string): string {
  if (whyUnreadable(engine, save)) return save;
  const game = engine.deserialize(save);
  return engine.view(game).isAltered ? save : engine.serialize(game);
}

/** Named saves such as `heist-1` and `heist-2`. */
export function namedSeries(name: string, suffix = ''): Series {
  const stem =
    name
      .toLowerCase()
      .replace(/^[_-]+/, '')
      .slice(0, MAX_STEM_LENGTH) || 'game';
  return (number) => `saves/${stem}${suffix}-${number}`;
}

/** Names and makes the copies of records that would otherwise be written over. */
export function openCopies(
  engine: Engine,
  { store, hasButtons = false }: Pick<FrontEnd, 'store' | 'hasButtons'>,
  records: Records,
  words: () => Messages,
) {
  const nameOf = (key: string): string => key.replace(/^\w+\//, '');

  /** A file's copies stand beside it, and any other's are named saves. */
  function seriesFor(key: string, story: string, isOfOtherGame: boolean): Series {
    if (!key.startsWith('files/')) return namedSeries(story, isOfOtherGame ? '-other' : '');
    return (number) => `${key}${isOfOtherGame ? '.other' : ''}${number > 1 ? `.${number}` : ''}.bak`;
  }

  /** The keys of a series that are in use, up to the first that is not. */
  function keysIn(series: Series): string[] {
    const names = new Set(records.names());
    const isUsed = (key: string): boolean =>
      key.startsWith('files/') ? records.get(key) !== undefined : names.has(nameOf(key));
    const keys: string[] = [];
    while (isUsed(series(keys.length + 1))) keys.push(series(keys.length + 1));
    return keys;
  }

  const freeKey = (series: Series): string => series(keysIn(series).length + 1);

  /** The stored copy that is as good as this save, if there is one. */
  function find(series: Series, save: string): string | undefined {
    const position = positionIn(engine, save);
    return keysIn(series).find((key) => {
      const copy = records.attempt(key, 'cannotUse', () => records.getStored(key));
      return copy !== undefined && positionIn(engine, copy) === position;
    });
  }

  /** Copies a record to the next key of a series. Without its text, it is copied byte for byte if the store can. */
  function add(series: Series, from: string, text?: string | null): string {
    const key = freeKey(series);
    if (!text && store.copy) store.copy(from, key);
    else records.set(key, text ?? records.getStored(from) ?? '');
    return key;
  }

  /** Moves a copy over another, if the store can delete. Says whether it did. */
  function move(from: string, to: string): boolean {
    const hasMoved = (): boolean => {
      records.set(to, records.get(from) ?? '');
      records.remove(from);
      return true;
    };
    return store.delete !== undefined && records.attempt(to, 'cannotUse', hasMoved) === true;
  }

  return {
    nameOf,
    seriesFor,
    freeKey,
    find,
    add,
    move,
    wayBack: (key: string): string => words().wayBack(nameOf(key), hasButtons),
    placeOf: (key: string): string => (hasButtons ? nameOf(key) : records.placeOf(key)),
  };
}
