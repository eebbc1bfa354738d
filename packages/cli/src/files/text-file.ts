import { closeSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../failure';
import { decode } from './decode';

const MIB = 1024 * 1024;
const CHUNK_BYTES = 16 * 1024;

/** Reads a save or another small file. It stops at its limit, so a huge or endless file is refused at once. */
export function readText(path: string, mostMib = 1, what = 'a save'): string {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= mostMib * MIB; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return decode(Buffer.concat(chunks));
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new Error(`That is too large to be ${what}: it is over ${mostMib} MiB.`);
  } finally {
    closeSync(file);
  }
}

/** Like `readText`, but a file that is not there is no error. */
export function readTextIfPresent(path: string): string | undefined {
  try {
    return readText(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
export function writeText(path: string, text: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('It is not an ordinary file.');
  mkdirSync(dirname(path), { recursive: true });
  // It brings in Node's crypto, which is too slow to load before the first prompt.
  const writeFileAtomic: typeof import('write-file-atomic') = require('write-file-atomic');
  writeFileAtomic.sync(path, `${text}\n`);
}
