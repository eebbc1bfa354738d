import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { type FrontEnd, messagesWith, type Store } from '@emptydesk/core/player';
import envPaths from 'env-paths';
import type { Host } from '../host';
import { withLock } from './lock';
import { readTextIfPresent, writeText } from './text-file';

const isFile = (key: string): boolean => key.startsWith('files/');
const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Where saves, settings and the endings found live. Nothing is created until it is written. */
export function dataFolder({ env }: Host): string {
  if (env.EMPTYDESK_HOME) return resolve(env.EMPTYDESK_HOME);
  const { data } = envPaths('emptydesk', { suffix: '' });
  // The XDG specification says to ignore a relative XDG_DATA_HOME, which env-paths does not.
  return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'emptydesk');
}

/** A store with a file for each key. `nameOf` gives its place in `root`, and a `files/` key is a path already. */
function storeIn(root: string, nameOf: (key: string) => string = String): Store {
  const placeOf = (key: string): string =>
    isFile(key)
      ? resolve(key.slice('files/'.length).replace(/^~(?=[/\\])/, homedir()))
      : join(root, `${nameOf(key)}.json`);
  const saves = dirname(placeOf('saves/any'));
  const folderOf = (path: string): string => dirname(existsSync(path) ? realpathSync(path) : path);
  return {
    hasFiles: true,
    placeOf,
    get: (key) => readTextIfPresent(placeOf(key)),
    set: (key, text) => writeText(placeOf(key), text),
    delete: (key) => rmSync(placeOf(key), { force: true }),
    keys: () => namesIn(saves).flatMap((file) => /^.+(?=\.json$)/.exec(`saves/${file}`) ?? []),
    dateOf: (key) => statSync(placeOf(key), { throwIfNoEntry: false })?.mtimeMs,
    lock: (key, work) => withLock(isFile(key) ? folderOf(placeOf(key)) : root, work),
    copy(from, to) {
      mkdirSync(saves, { recursive: true });
      copyFileSync(placeOf(from), placeOf(to), constants.COPYFILE_EXCL);
    },
  };
}

/** The data folder's stores. A story file has a folder of its own, named `scope`, and shares only the settings. */
export function dataStores(host: Host, scope?: string): Pick<FrontEnd, 'store' | 'formerStore'> {
  const root = dataFolder(host);
  if (scope === undefined) return { store: storeIn(root) };
  return {
    store: storeIn(root, (key) => (key === 'settings' ? key : `stories/${scope}/${key}`)),
    // Version 0.1.0 told story files apart by their ids alone.
    formerStore: storeIn(root, (key) => key.replace(/^(autosaves\/|(?=endings))/, '$1file-')),
  };
}

/** The store of each story file that has stored something, by its scope. */
export function storyFileStores(host: Host): Map<string, Store> {
  try {
    const scopes = namesIn(join(dataFolder(host), 'stories'));
    return new Map(scopes.map((scope) => [scope, dataStores(host, scope).store]));
  } catch {
    // A data folder that cannot be read is reported when play first needs it.
    return new Map();
  }
}

/** A store that touches only the files that the player names. */
export function namedFilesOnly(): Store {
  const files = storeIn('.');
  return {
    ...files,
    keys: () => [],
    get: (key) => (isFile(key) ? files.get(key) : undefined),
    lock: (key, work) => (isFile(key) && files.lock ? files.lock(key, work) : work()),
    set(key, text) {
      if (key.startsWith('saves/')) throw new Error(messagesWith().needsPath);
      if (isFile(key)) files.set(key, text);
    },
  };
}
