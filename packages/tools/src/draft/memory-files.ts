import { decodeText, random } from '@emptydesk/core/formats';
import { dirname, join, resolve } from 'pathe';
import type { FileSystem } from '../story/file-system';

/** A file whose bytes are read only if they are needed. */
export interface HeldFile {
  readonly size: number;
  readonly bytes: () => Uint8Array;
  readonly base64: (fullPath: string) => string;
}

/** The files that an author has handed to a page, by their paths in `folder`. What is appended to one is kept only here. */
export function memoryFiles(given: ReadonlyMap<string, HeldFile>, folder = ''): FileSystem {
  const absolute = (...paths: string[]): string => resolve('/', folder, ...paths);
  const files = new Map([...given].map(([path, file]) => [absolute(path), file]));
  const appended = new Map<string, string>();
  const folders = new Map<string, Set<string>>();
  for (const path of files.keys())
    for (let child = path; child !== '/'; child = dirname(child)) {
      const names = folders.get(dirname(child)) ?? new Set();
      folders.set(dirname(child), names.add(child.slice(child.lastIndexOf('/') + 1)));
    }

  function fileAt(path: string): HeldFile {
    const file = files.get(absolute(path));
    if (file) return file;
    throw Object.assign(new Error(`There is no ${path}.`), { code: folders.has(absolute(path)) ? 'EISDIR' : 'ENOENT' });
  }

  return {
    join,
    resolve: absolute,
    realPath: (path) => (files.has(absolute(path)) || folders.has(absolute(path)) ? absolute(path) : undefined),
    stat(path) {
      const file = files.get(absolute(path));
      if (file) return { kind: 'file', bytes: file.size };
      return folders.has(absolute(path)) ? { kind: 'folder', bytes: 0 } : undefined;
    },
    list: (path) => [...(folders.get(absolute(path)) ?? [])],
    readText: (path) => decodeText(fileAt(path).bytes()) + (appended.get(absolute(path)) ?? ''),
    readBase64: (path) => fileAt(path).base64(absolute(path)),
    appendText: (path, text) => void appended.set(absolute(path), (appended.get(absolute(path)) ?? '') + text),
    hashPath: (path) => random(path, 'path')().toString(16).slice(2, 10).padEnd(8, '0'),
  };
}
