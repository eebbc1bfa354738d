import { DecodeError, decodeText, SaveError } from '@emptydesk/core/formats';
import { causeOf, type Messages } from '@emptydesk/core/player';
import { h } from '../dom';

/** A larger file is over core's limit of 1 MiB in any encoding, so it is never read. */
const MOST_BYTES = 2 * 1024 * 1024 + 2;

const DOWNLOAD_MS = 60_000;

/** The text of a save file. */
export async function readSaveFile(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new SaveError('too-large', 'That is too large to be a save: it is over 1 MiB.');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Why `readSaveFile` failed, in the story's words. */
export function whyUnread(error: unknown, words: Messages): string {
  if (error instanceof DecodeError && error.code === 'not-unicode') return words.notUnicode;
  return error instanceof DecodeError || error instanceof SaveError ? causeOf(error, words) : words.unreadableFile;
}

/** Hands the player some text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text, '\n'], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  // The browser reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
