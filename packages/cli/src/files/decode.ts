import { isUtf8 } from 'node:buffer';

/** Recognises UTF-16, as Windows PowerShell writes it, by its byte order mark or by the zero half of its first letter. */
export function wideEncoding(start: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** Decodes UTF-8 without its byte order mark. What is not UTF-8 is taken as Windows' older encoding. */
export function decodeNarrow(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString().replace(/^\ufeff/, '') : new TextDecoder('windows-1252').decode(bytes);
}

/** Decodes a whole file, however it was saved. */
export function decode(bytes: Buffer): string {
  const wide = wideEncoding(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
}
