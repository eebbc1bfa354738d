import { deserializeFound, type Found, mergeFound, readRecord, serializeFound } from '@emptydesk/core/player';
import { messageOf } from '../message-of';
import { readSettings, type Settings, writeSettings } from './settings';

/** The part of `localStorage` that the game uses. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** Saves by name. */
export type Kept = ReadonlyMap<string, string>;

const KEPT_FORMAT = 'emptydesk-kept';

function readKept(text: string): Kept {
  const { saves } = readRecord(text, KEPT_FORMAT, 1, 'list of saves');
  const isEntry = (entry: unknown): entry is [string, string] =>
    Array.isArray(entry) && entry.length === 2 && entry.every((part) => typeof part === 'string');
  if (!Array.isArray(saves) || !saves.every(isEntry)) throw new Error('The list of saves is damaged.');
  return new Map(saves);
}

/**
 * What the game remembers. Nothing here throws: what cannot be stored is held in memory, with a notice, and a record
 * that does not open is never written over.
 */
export class Store {
  readonly #storage: () => KeyValueStorage | null;
  readonly #prefix: string;
  readonly #tell: (message: string) => void;
  readonly #unstored = new Map<string, string>();
  readonly #damaged = new Set<string>();
  #hasFailed = false;

  constructor(storage: () => KeyValueStorage | null, prefix: string, tell: (message: string) => void) {
    this.#storage = storage;
    this.#prefix = prefix;
    this.#tell = tell;
  }

  #fail(): void {
    if (!this.#hasFailed)
      this.#tell('This browser is not keeping your progress. To keep it, download a save file from Saves.');
    this.#hasFailed = true;
  }

  read(key: string): string | undefined {
    try {
      return this.#unstored.get(key) ?? this.#storage()?.getItem(this.#prefix + key) ?? undefined;
    } catch {
      this.#fail();
      return undefined;
    }
  }

  /** Says whether the text was stored. With `isHeldBack`, it is only held in memory. */
  write(key: string, text: string, isHeldBack = false): boolean {
    this.#unstored.set(key, text);
    try {
      const storage = isHeldBack || this.#damaged.has(key) ? null : this.#storage();
      storage?.setItem(this.#prefix + key, text);
      return storage !== null && this.#unstored.delete(key);
    } catch {
      this.#fail();
      return false;
    }
  }

  #record<T>(key: string, open: (text: string) => T): T | undefined {
    const text = this.read(key);
    try {
      return text === undefined ? undefined : open(text);
    } catch (error) {
      if (!this.#damaged.has(key)) this.#tell(`${messageOf(error)} It has been left as it is.`);
      this.#damaged.add(key);
      return undefined;
    }
  }

  get settings(): Partial<Settings> {
    return this.#record('settings', readSettings) ?? {};
  }

  addSettings(changes: Partial<Settings>): void {
    this.write('settings', writeSettings({ ...this.settings, ...changes }));
  }

  get found(): Found {
    return this.#record('endings', deserializeFound) ?? {};
  }

  addFound(found: Found): void {
    this.write('endings', serializeFound(mergeFound(this.found, found)));
  }

  get kept(): Kept {
    return this.#record('kept', readKept) ?? new Map();
  }

  /** Keeps a save under a name or, without a save, forgets the name. Says whether that was stored. */
  keep(name: string, save: string | undefined): boolean {
    const saves = new Map(this.kept);
    if (save === undefined) saves.delete(name);
    else saves.set(name, save);
    return this.write('kept', JSON.stringify({ format: KEPT_FORMAT, version: 1, saves: [...saves] }));
  }

  /** The first name of the form `story-1` that is unused, or that already holds this save. */
  nameFor(story: string, save: string): string {
    const { kept } = this;
    let number = 1;
    while ((kept.get(`${story}-${number}`) ?? save) !== save) number++;
    return `${story}-${number}`;
  }
}
