import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, isAbsolute, join, relative, resolve } from 'node:path';

// biome-ignore format: a table
const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png', '.jpg': 'image/jpeg', '.jpeg': 'image/jpeg', '.gif': 'image/gif', '.webp': 'image/webp',
  '.avif': 'image/avif', '.svg': 'image/svg+xml', '.bmp': 'image/bmp',
  '.mp3': 'audio/mpeg', '.ogg': 'audio/ogg', '.oga': 'audio/ogg', '.opus': 'audio/ogg', '.wav': 'audio/wav',
  '.m4a': 'audio/mp4', '.aac': 'audio/aac', '.flac': 'audio/flac', '.webm': 'audio/webm',
};

/** A story that is kept in a home folder must not cost a walk through all of it. */
const MAX_FOLDERS = 1000;

export interface MediaFile {
  readonly path: string;
  readonly type: string;
  readonly bytes: number;
}

/** The media type of a picture's or a sound's name. */
export const typeOf = (name: string): string | undefined => TYPES[extname(name).toLowerCase()];

/** Whether a picture or a sound is named by a URL, and not by a file. One letter before a colon is a drive. */
export const isUrl = (name: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(name);

function barrier(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  const parts = inside.split(/[/\\]/);
  if (isAbsolute(inside) || parts[0] === '..') return "is outside the story's folder";
  return parts.some((part) => part.startsWith('.')) ? 'is hidden, since its path has a leading dot' : undefined;
}

/** The picture or sound of this name in a story's real folder or, as text, why it cannot be used. */
export function findMedia(folder: string, name: string): MediaFile | string {
  try {
    const named = resolve(folder, name);
    const type = typeOf(name);
    const barred = barrier(folder, named) ?? barrier(folder, realpathSync.native(named));
    if (barred) return barred;
    const path = realpathSync.native(named);
    if (isAbsolute(name))
      return 'is named by a full path, which a page would give away. Make it relative to the story file';
    const stats = statSync(path);
    if (type && typeOf(path) && stats.isFile()) return { path, type, bytes: stats.size };
    return `is not a picture or a sound. The kinds are: ${Object.keys(TYPES).join(' ')}`;
  } catch {
    return 'is missing. Its name is relative to the story file';
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that cannot be read holds nothing that a story could use.
    return [];
  }
}

/** The names of the files under a folder, nearest first, apart from hidden ones and packages. */
export function filesIn(folder: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const prefix of folders) {
    for (const entry of entriesOf(join(folder, prefix))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (!entry.isDirectory()) files.push(prefix + entry.name);
      else if (folders.length < MAX_FOLDERS) folders.push(`${prefix}${entry.name}/`);
    }
  }
  return files;
}
