import { cleanText } from '../engine/clean-text';
import type { Tone } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import { causeOf } from './describe';
import type { FrontEnd } from './front-end';

export type Records = ReturnType<typeof openRecords>;

/** A front end's stores as one. What they will not take can be held in memory, and trouble is told only once. */
export function openRecords(
  { store, formerStore, render }: Pick<FrontEnd, 'store' | 'formerStore' | 'render'>,
  words: () => Messages,
) {
  const held = new Map<string, string>();
  const told = new Map<string, string>();

  const tell = (text: string, tone: Tone = 'warning'): void => render({ type: 'notice', text: cleanText(text), tone });
  const placeOf = (key: string): string => store.placeOf?.(key) ?? key;
  const getStored = (key: string): string | undefined => (store.get(key) ?? formerStore?.get(key))?.trim();
  const get = (key: string): string | undefined => held.get(key) ?? getStored(key);
  /** Keeps text in memory, for as long as the player is attached or until the key is set. */
  const hold = (key: string, text: string): void => void held.set(key, text);
  const whileLocked = <T>(key: string, work: () => T): T => (store.lock ? store.lock(key, work) : work());

  function set(key: string, text: string): void {
    store.set(key, text);
    held.delete(key);
  }

  function setOrHold(key: string, text: string): void {
    hold(key, text);
    set(key, text);
  }

  /** Does some work on a key. If it fails, the player is told, unless it failed in the same way last time. */
  function attempt<T>(key: string, failure: 'cannotUse' | 'notSaving', work: () => T): T | undefined {
    const topic = `${failure} ${key}`;
    try {
      const result = work();
      told.delete(topic);
      return result;
    } catch (error) {
      const message = words()[failure](placeOf(key), causeOf(error, words()));
      if (![...told.values()].includes(message)) tell(message);
      told.set(topic, message);
      return undefined;
    }
  }

  /** Opens a record, and tells the player if it does not open. */
  function read<T>(key: string, open: (text: string) => T): T | undefined {
    return attempt(key, 'cannotUse', () => {
      const text = get(key);
      return text === undefined ? undefined : open(text);
    });
  }

  /** The names of the saves. */
  function names(): string[] {
    const keys = attempt('saves/', 'cannotUse', () => [...(formerStore?.keys() ?? []), ...store.keys()]) ?? [];
    return [...new Set([...keys, ...held.keys()])].flatMap((key) => /^saves\/(.+)/.exec(key)?.[1] ?? []);
  }

  function remove(key: string): void {
    held.delete(key);
    for (const each of [store, formerStore]) attempt(key, 'cannotUse', () => each?.delete?.(key));
  }

  /** Whether a key holds anything, even something that cannot be read. */
  function has(key: string): boolean {
    try {
      return get(key) !== undefined;
    } catch {
      return store.copy !== undefined;
    }
  }

  return {
    canCopy: store.copy !== undefined,
    tell,
    placeOf,
    get,
    getStored,
    peek: (key: string): string | undefined => read(key, String),
    read,
    has,
    set,
    hold,
    setOrHold,
    whileLocked,
    attempt,
    names,
    remove,
  };
}
