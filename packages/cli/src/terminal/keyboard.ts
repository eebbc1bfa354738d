import { setImmediate, setTimeout } from 'node:timers/promises';

/** A paste can arrive in pieces. Input within this time of its last piece is still the paste. */
const PASTE_GAP_MS = 60;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a key such as an arrow starts with an escape
const KEY = /\x1b[[O]?[\d;]*.?|./gsu;

/**
 * Passes on a terminal's keys one at a time, with any line end as `Enter`. What follows an `Enter` without a break is
 * the rest of a paste, and is dropped, so that it cannot answer a prompt that has not been shown.
 */
export function readKeys(stdin: NodeJS.ReadStream, onKey: (key: string) => void): void {
  let isAfterReturn = false;
  let paste: { hasMore: boolean } | undefined;

  async function endLine(hasMore: boolean): Promise<void> {
    paste = { hasMore };
    do {
      const ms = paste.hasMore ? PASTE_GAP_MS : 1;
      paste.hasMore = false;
      await setTimeout(ms);
      // Input is polled between a timer and an immediate.
      await setImmediate();
    } while (paste.hasMore);
    paste = undefined;
    onKey('Enter');
  }

  stdin
    .setEncoding('utf8')
    .resume()
    .on('data', (chunk: string) => {
      const keys = isAfterReturn ? chunk.replace(/^\n/, '') : chunk;
      const [typed = '', rest] = keys.split(/(?:\r\n?|\n)(.*)/s);
      isAfterReturn = chunk.endsWith('\r');
      if (keys.includes('\x03')) onKey('\x03');
      else if (paste) paste.hasMore ||= keys.trim() !== '';
      else {
        for (const key of typed.match(KEY) ?? []) onKey(key);
        if (rest !== undefined) endLine(rest !== '');
      }
    });
}
