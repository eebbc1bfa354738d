import { includesIn } from '@emptydesk/ink/includes';
import type { FileSystem } from '../story/file-system';
import { includedPath } from './includes';

/** These hold other people's files: npm's packages, and those that Unity caches. */
const SKIPPED = /^(\.|node_modules$|PackageCache$)/;

/** Every `.ink` file under a folder, in order of their paths. */
export function inkFilesUnder(files: FileSystem, folder: string, seen = new Set<string>()): string[] {
  const real = files.realPath(folder) ?? folder;
  // A link can lead back to a folder around it.
  if (seen.has(real)) return [];
  seen.add(real);
  const paths = files.list(folder).flatMap((name) => (SKIPPED.test(name) ? [] : files.join(folder, name)));
  return paths.sort().flatMap((path) => {
    if (files.stat(path)?.kind === 'folder') return inkFilesUnder(files, path, seen);
    return /\.ink$/i.test(path) ? path : [];
  });
}

/** A file's text, or none if it cannot be read. Checking that file will say why. */
export function textOrNothing(files: FileSystem, path: string): string {
  try {
    return files.readText(path);
  } catch {
    return '';
  }
}

/** The `.ink` files under a folder that no other includes. */
export function mainInkFiles(
  files: FileSystem,
  folder: string,
  order: 'by path' | 'largest first' = 'by path',
): string[] {
  const all = inkFilesUnder(files, folder);
  const realOf = (path: string): string => files.realPath(path) ?? path;
  const names = new Map<string, readonly string[]>();

  /** A file and all that it includes. Every include is relative to the main file. */
  function partsOf(main: string): Set<string> {
    const parts = new Set([realOf(main)]);
    for (const part of parts) {
      names.set(part, names.get(part) ?? includesIn(textOrNothing(files, part)));
      for (const name of names.get(part) ?? []) {
        try {
          parts.add(realOf(includedPath(files, files.resolve(realOf(main), '..'), name, () => {})));
        } catch {
          // Checking the main file will name both files that it could be.
        }
      }
    }
    return parts;
  }

  const parts = new Map(all.map((path) => [path, partsOf(path)]));
  const included = new Set([...parts].flatMap(([path, own]) => [...own].filter((part) => part !== realOf(path))));
  const mains = all.filter((path) => !included.has(realOf(path)));
  // Files that only include one another must not go unchecked.
  const covered = new Set(mains.flatMap((path) => [...(parts.get(path) ?? [])]));
  const found = all.filter((path) => mains.includes(path) || !covered.has(realOf(path)));
  const bytesOf = (path: string): number =>
    [...(parts.get(path) ?? [])].reduce((sum, part) => sum + (files.stat(part)?.bytes ?? 0), 0);
  return order === 'by path' ? found : found.sort((a, b) => bytesOf(b) - bytesOf(a));
}
