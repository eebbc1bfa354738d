import { createHash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { getBOMEncoding } from '@emptydesk/core/formats';
import type { FileSystem } from '@emptydesk/tools';
import { checkWritable, readText } from './text-file';

const MAX_STORY_MIB = 16;

/** The disk, as the author's tools need it. */
export const DISK: FileSystem = {
  join,
  resolve,
  realPath(path) {
    try {
      return realpathSync.native(path);
    } catch {
      return undefined;
    }
  },
  stat(path) {
    try {
      // After a plain stat of a pipe, Node's require() stops following symbolic links, such as pnpm's.
      const stats = statSync(path, { bigint: true });
      return { kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other', bytes: Number(stats.size) };
    } catch {
      return undefined;
    }
  },
  list(folder) {
    try {
      return readdirSync(folder);
    } catch {
      return [];
    }
  },
  readText: (path) => readText(path, MAX_STORY_MIB, 'a story'),
  readBase64: (path) => readFileSync(path, 'base64'),
  appendText(path, text) {
    const encoding = checkWritable(path) ? getBOMEncoding(readFileSync(path)) : null;
    const bytes = Buffer.from(text, encoding?.startsWith('utf-16') ? 'utf16le' : 'utf8');
    appendFileSync(path, encoding === 'utf-16be' ? bytes.swap16() : bytes);
  },
  hashPath: (path) => createHash('sha256').update(path).digest('hex').slice(0, 8),
};
