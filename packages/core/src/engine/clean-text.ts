// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are what this file removes

const PRINTABLE_ASCII = /^[ -~]*$/;

// In order: a control string up to its terminator (OSC, DCS, SOS, PM, APC), a CSI sequence, any other escape.
const ESCAPE_SEQUENCE =
  /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c]*(?:\x07|\x9c|\x1b\\)?|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b(?:[NO][ -~]|[ -/]*[0-~])/g;

// Controls, lone surrogates, line breaks, direction marks and zero-width spaces. Joiners (U+200C, U+200D) stay.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
const ONLY_INVISIBLE = /^[\s\p{DI}]*$/u;

/** Text that is safe to keep and show: no escape sequence, control or direction override; NFC; trimmed. */
export function cleanText(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.trim();
  const cleaned = text.replace(ESCAPE_SEQUENCE, '').replaceAll('\t', ' ').replace(UNSAFE, '').normalize().trim();
  return ONLY_INVISIBLE.test(cleaned) ? '' : cleaned;
}

const DIRECTION_MARK = /^[\u061c\u200e\u200f]$/;

/** Like `cleanText`, for an author's prose. It keeps the direction marks, which override nothing. */
export function cleanProse(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.trim();
  const keepingMarks = (unsafe: string): string => (DIRECTION_MARK.test(unsafe) ? unsafe : '');
  const cleaned = text
    .replace(ESCAPE_SEQUENCE, '')
    .replaceAll('\t', ' ')
    .replace(UNSAFE, keepingMarks)
    .normalize()
    .trim();
  return ONLY_INVISIBLE.test(cleaned) ? '' : cleaned;
}

// Controls but for the tab and the line feed, and the characters that embed, override or isolate a direction.
const ACTIVE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that cannot control a terminal. Unlike `cleanText` it keeps spaces, lines and direction marks, as art and prose need. */
export function inertText(text: string): string {
  return PRINTABLE_ASCII.test(text) ? text : text.replace(ESCAPE_SEQUENCE, '').replace(ACTIVE, '');
}

/** Turns what phones and East Asian keyboards type into its plain form, and each run of spaces into one. */
export function plainForm(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\u2010-\u2015−]/g, '-')
    .replaceAll('…', '...')
    .replaceAll('。', '.')
    .replace(/\s+/g, ' ');
}

/** Whether the text has more than `limit` code points. Its cost is bounded by the limit, not by the text. */
export function longerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit);
}

/** Quotes a value from outside for a message: cleaned, short, and without walking into it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const start = [...value.slice(0, 80)].slice(0, 40).join('');
    const cleaned = cleanText(start);
    // A space where the text was cut short is not hidden in the value.
    const isPlain = cleaned === (start === value ? start : start.trimEnd());
    return `"${cleaned}"${isPlain ? '' : ' with hidden characters'}`;
  }
  if (value === undefined) return 'missing';
  return typeof value === 'object' && value !== null ? 'a list or object' : String(value);
}
