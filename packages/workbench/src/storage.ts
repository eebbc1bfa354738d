import type { KeyValueStorage } from '@emptydesk/web/internal';

/**
 * Keeps the author's place apart from real saves. Each tab has its own, and a new tab starts from the latest. Items are
 * written under the first scope, and read from any.
 */
export function tabStorage(scopes: readonly string[]): KeyValueStorage {
  const keysOf = (key: string): string[] => scopes.map((scope) => `emptydesk-dev:${scope}:${key}`);
  const firstIn = (storage: Storage, key: string): string | undefined =>
    keysOf(key)
      .map((each) => storage.getItem(each))
      .find((text) => text !== null) ?? undefined;
  return {
    getItem(key) {
      const text = firstIn(sessionStorage, key) ?? firstIn(localStorage, key) ?? '';
      sessionStorage.setItem(keysOf(key)[0] ?? key, text);
      return text || null;
    },
    setItem(key, text) {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(keysOf(key)[0] ?? key, text);
    },
  };
}

/** For files that were handed to the page, which is told nothing that would tell them from others of the same names. */
export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => void items.set(key, text) };
}
