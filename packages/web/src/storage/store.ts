import type { Engine } from '@emptydesk/core';
import { type FrontEnd, type Messages, messagesWith, readRecord, type Store } from '@emptydesk/core/player';
import { importRecords, type Recogniser } from '@emptydesk/core/stores';
import * as v from 'valibot';

/** The part of `localStorage` that the game uses. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const KEPT_FORMAT = 'emptydesk-kept';
const KEPT = v.object({
  saves: v.array(v.strictTuple([v.string(), v.string()])),
  dates: v.optional(v.array(v.strictTuple([v.string(), v.number()]))),
});

const SCOPED_KEY = /^emptydesk:story:([\w-]+):/;

const prefixOf = (scope: string | undefined): string =>
  scope === undefined ? 'emptydesk:' : `emptydesk:story:${scope}:`;
const isNamed = (key: string): boolean => key.startsWith('saves/');
const nameIn = (key: string): string => key.slice('saves/'.length);
const dateKeyOf = (key: string): string => key.replace('autosaves/', 'played:');

/** A store whose keys start with `prefix`. The named saves are one item, since a storage need not list its keys. */
function storeOn(storage: () => KeyValueStorage, prefix: string, words: Messages): Store {
  const itemOf = (key: string): string => prefix + key.replace('autosaves/', 'save:');
  const write = (key: string, text: string): void => storage().setItem(itemOf(key), text);

  function read(key: string): string | undefined {
    try {
      return storage().getItem(itemOf(key)) ?? undefined;
    } catch {
      // A storage that is blocked holds nothing. The first write will say so.
      return undefined;
    }
  }

  function writeDated(key: string, text: string): void {
    write(key, text);
    try {
      if (key.startsWith('autosaves/')) write(dateKeyOf(key), String(Date.now()));
    } catch {
      // The game is saved. Its date only orders the title screen.
    }
  }

  /** A damaged list is set aside as the one save of a new list, from where it can be downloaded. */
  function kept(): { saves: Map<string, string>; dates: Map<string, number> } {
    const text = read('kept');
    try {
      const record = v.parse(
        KEPT,
        text === undefined ? { saves: [] } : readRecord(text, KEPT_FORMAT, 1, 'list of saves'),
      );
      return { saves: new Map(record.saves), dates: new Map(record.dates) };
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === 'newer-version') throw error;
      return { saves: new Map([['damaged-list', text ?? '']]), dates: new Map() };
    }
  }

  /** Keeps a save under a name or, without a save, forgets the name. */
  function keep(name: string, save?: string): void {
    const { saves, dates } = kept();
    if (save !== undefined) saves.set(name, save);
    else if (!saves.delete(name)) return;
    const dated = [...dates.set(name, Date.now())].filter(([each]) => saves.has(each));
    write('kept', JSON.stringify({ format: KEPT_FORMAT, version: 1, saves: [...saves], dates: dated }));
  }

  return {
    get: (key) => (isNamed(key) ? kept().saves.get(nameIn(key)) : read(key)),
    set: (key, text) => (isNamed(key) ? keep(nameIn(key), text) : writeDated(key, text)),
    delete: (key) => keep(nameIn(key)),
    keys: () => [...kept().saves.keys()].map((name) => `saves/${name}`),
    placeOf: () => words.browserStorage,
    dateOf: (key) => (isNamed(key) ? kept().dates.get(nameIn(key)) : Number(read(dateKeyOf(key))) || undefined),
  };
}

function inMemory(): KeyValueStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

/** The stores for a game, by default on the browser's own storage. */
export function browserStores(
  given: KeyValueStorage | null | undefined,
  scope: string | undefined,
  words: Messages,
): Pick<FrontEnd, 'store' | 'formerStore' | 'tabStore'> {
  const own = given === null ? inMemory() : given;
  const storage = (): KeyValueStorage => own ?? localStorage;
  const prefix = prefixOf(scope);
  return {
    store: storeOn(storage, prefix, words),
    // Version 0.1.0 gave all story files one prefix.
    formerStore: scope === undefined ? undefined : storeOn(storage, 'emptydesk:file:', words),
    tabStore: own ? undefined : storeOn(() => sessionStorage, prefix, words),
  };
}

/** Brings in what a story stored when its page was known by the author's path. */
export function importEarlierRecords(engine: Engine, scope: string, recognises?: Recogniser): void {
  const storeOf = (each: string): Store => storeOn(() => localStorage, prefixOf(each), messagesWith());
  try {
    const scopes = new Set(Object.keys(localStorage).flatMap((key) => SCOPED_KEY.exec(key)?.[1] ?? []));
    const earlier = [...scopes].map((each) => ({ scope: each, store: storeOf(each) }));
    importRecords(engine, storeOf(scope), earlier, recognises);
  } catch {
    // A storage that is blocked holds nothing.
  }
}
