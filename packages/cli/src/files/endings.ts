import { deserializeFound, type Found, mergeFound, serializeFound } from '@emptydesk/core/player';
import { readTextIfPresent, writeText } from './text-file';

/** The endings found so far. Throws if the file is there but cannot be used. */
export function readFound(path: string): Found {
  const text = readTextIfPresent(path);
  return text === undefined ? {} : deserializeFound(text);
}

/** Adds to the record. Reading it again first keeps what another game has added, and spares a damaged file. */
export function addFound(path: string, found: Found): void {
  writeText(path, serializeFound(mergeFound(readFound(path), found)));
}
