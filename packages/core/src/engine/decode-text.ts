import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** Node and browsers both have it, but core is compiled with the types of neither. */
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => Decoder;

const CR = 0x0d;
const LF = 0x0a;
/** No byte order mark of UTF-16 starts with a lower byte. */
const UTF16_MARK_BYTE = 0xfe;
const SAVE_AS = 'Save the file as UTF-8.';

/** The bytes that each kind of document starts with, as Latin-1. */
const DOCUMENTS: Readonly<Record<string, string>> = {
  'PK\x03\x04': 'a word processor’s document (such as .docx or .odt) or a zip archive',
  '\xd0\xcf\x11\xe0': 'a Word document (.doc)',
  '{\\rtf': 'a rich text document (.rtf)',
  '%PDF-': 'a PDF document',
};

/** Bytes that are not plain Unicode text. The message names the cause, and the line if there is one. */
export class DecodeError extends Error {
  override readonly name = 'DecodeError';

  constructor(
    readonly code: 'not-unicode' | 'not-text',
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Throws if text has a NUL. No editor writes one, so the bytes were in a wider encoding, or were not text. */
export function checkNoNul(text: string, firstLine = 1): void {
  const at = text.indexOf('\0');
  if (at < 0) return;
  const line = firstLine + (text.slice(0, at).match(/\r\n?|\n/g)?.length ?? 0);
  const cause = `Line ${line} has NUL bytes, so this may be UTF-32, UTF-16 with no byte order mark, or not text.`;
  throw new DecodeError('not-unicode', `${cause} ${SAVE_AS}`, line);
}

function checkNotDocument(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const [, kind] = Object.entries(DOCUMENTS).find(([signature]) => start.startsWith(signature)) ?? [];
  if (kind) throw new DecodeError('not-text', `This is ${kind}, not plain text. Save it as plain text, in UTF-8.`);
}

/** The one rule: a byte order mark says what the encoding is, and without one it is UTF-8. */
const encodingOf = (start: Uint8Array): string => getBOMEncoding(start) ?? 'utf-8';

/** Decodes bytes as they arrive. It goes a line at a time, so that every line before a bad byte is given first. */
export class StreamDecoder {
  #decoder: Decoder | undefined;
  #encoding = 'utf-8';
  /** A first byte that may be half of a byte order mark. */
  #held: number[] = [];
  #line = 1;
  #isAfterCr = false;

  /** The text of some more bytes, in pieces. Each line end, of any kind, is a `\n` at the end of a piece. */
  *write(chunk: Uint8Array): Generator<string> {
    const bytes = this.#held.length > 0 ? Uint8Array.from([...this.#held.splice(0), ...chunk]) : chunk;
    if (!this.#decoder) {
      if (bytes.length < 2 && (bytes[0] ?? UTF16_MARK_BYTE) >= UTF16_MARK_BYTE) {
        this.#held = [...bytes];
        return;
      }
      checkNotDocument(bytes);
      this.#encoding = encodingOf(bytes);
      this.#decoder = new TextDecoder(this.#encoding, { fatal: true });
    }
    const lineEndBytes = this.#encoding === 'utf-16le' ? 2 : 1;
    let start = 0;
    for (let index = 0; index < bytes.length; index++) {
      if (bytes[index] !== CR && bytes[index] !== LF) continue;
      yield* this.#decode(bytes.subarray(start, index + lineEndBytes));
      start = index + lineEndBytes;
    }
    yield* this.#decode(bytes.subarray(start));
  }

  /** Throws if the bytes stopped in the middle of a character. */
  end(): void {
    if (this.#held.length > 0) throw this.#invalid();
    this.#decode(undefined);
  }

  #decode(bytes: Uint8Array | undefined): string[] {
    let text: string;
    try {
      text = this.#decoder?.decode(bytes, { stream: bytes !== undefined }) ?? '';
    } catch {
      throw this.#invalid();
    }
    if (text === '') return [];
    const fresh = this.#isAfterCr ? text.replace(/^\n/, '') : text;
    this.#isAfterCr = text.endsWith('\r');
    checkNoNul(fresh, this.#line);
    const pieces = fresh.replace(/\r\n?/g, '\n').split(/(?<=\n)/);
    this.#line += pieces.filter((piece) => piece.endsWith('\n')).length;
    return pieces;
  }

  #invalid(): DecodeError {
    const cause =
      this.#encoding === 'utf-8'
        ? 'is not UTF-8. It may be in an older encoding, such as Windows-1252 (“ANSI”) or Shift-JIS'
        : 'is not the UTF-16 that the byte order mark promises';
    return new DecodeError('not-unicode', `Line ${this.#line} ${cause}. ${SAVE_AS}`, this.#line);
  }
}

/** The text of a file, without its byte order mark. Throws a `DecodeError` unless it is UTF-8, or UTF-16 with a mark. */
export function decodeText(bytes: Uint8Array): string {
  checkNotDocument(bytes);
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (error) {
    // The decoder does not say where it failed. Going a line at a time fails at the same byte, and does.
    const lines = new StreamDecoder();
    for (const _ of lines.write(bytes));
    lines.end();
    throw error;
  }
  checkNoNul(text);
  return text;
}
