import type { Engine } from '../engine/contract';
import { namedSeries } from '../player/copies';
import { deserializeFound, mergeFound, serializeFound } from '../player/endings-found';
import type { Store } from '../player/front-end';
import { whyUnreadable } from '../player/offer';
import { hasSameShape } from './with-identity';

const PATH_HASH = /-[\da-f]{8}$/;

/** Says whether a save that was made before an edit is this story's. */
export type Recogniser = (save: string) => boolean;

export interface Earlier {
  /** What the store is kept under. Only a story's id followed by the hash of a path is of interest. */
  readonly scope: string;
  readonly store: Store;
  /** The path is the one that the story has now. */
  readonly isCertain?: boolean;
}

/** Gives the text of a record, or nothing if it cannot be read. */
function textIn(store: Store, key: string): string | undefined {
  try {
    return store.get(key)?.trim();
  } catch {
    return undefined;
  }
}

function savesIn(engine: Engine, store: Store): [key: string, save: string][] {
  const automatic = engine.stories.flatMap(({ id }) => [`autosaves/${id}`, `finished/${id}`]);
  const named = [...store.keys()].filter((key) => key.startsWith('saves/'));
  return [...named, ...automatic].flatMap((key) => {
    const save = textIn(store, key);
    return save ? [[key, save]] : [];
  });
}

/** Stores a save under the first key that is free, unless one of those before it holds the same. */
function place(store: Store, save: string, keyFor: (number: number) => string): void {
  for (let number = 0; ; number++) {
    const there = store.get(keyFor(number))?.trim();
    if (there === undefined) store.set(keyFor(number), save);
    if (there === undefined || there === save) return;
  }
}

function copyAll(from: Store, to: Store, saves: readonly [key: string, save: string][]): void {
  for (const [key, save] of saves) {
    const series = namedSeries(key.replace(/^\w+\//, ''));
    place(to, save, (number) => (number === 0 ? key : series(number)));
  }
  const settings = textIn(from, 'settings');
  if (settings && to.get('settings') === undefined) to.set('settings', settings);
  const endings = textIn(from, 'endings');
  const own = to.get('endings');
  if (endings && own === undefined) to.set('endings', endings);
  else if (endings && own)
    to.set('endings', serializeFound(mergeFound(deserializeFound(own), deserializeFound(endings))));
}

/** Whether a save that bears no id is this story's. By default it is, if it opens. */
export function isOwnSave(engine: Engine, save: string, recognises?: Recogniser): boolean {
  return hasSameShape(engine, save) || (recognises?.(save) ?? !whyUnreadable(engine, save));
}

/**
 * Copies, once, what a story stored under a hash of its path. The hash cannot say whose the records are, so the saves
 * must. Where that is in doubt, the saves that open are only listed by name. The earlier store is never changed.
 */
export function importRecords(engine: Engine, to: Store, earlier: readonly Earlier[], recognises?: Recogniser): void {
  for (const { scope, store, isCertain } of earlier) {
    if (!engine.stories.some(({ id }) => scope.replace(PATH_HASH, ':') === `${id}:`)) continue;
    try {
      if (to.get(`imported/${scope}`) !== undefined) continue;
      const saves = savesIn(engine, store);
      const opening = saves.filter(([, save]) => !whyUnreadable(engine, save));
      const isOurs = isCertain || saves.some(([, save]) => isOwnSave(engine, save, recognises));
      if (isOurs) copyAll(store, to, saves);
      else for (const [, save] of opening) place(to, save, (number) => namedSeries('earlier')(number + 1));
      if (isOurs || opening.length > 0) to.set(`imported/${scope}`, 'true');
    } catch {
      // Nothing is lost, and it is tried again next time. The player reports a store that fails.
    }
  }
}
