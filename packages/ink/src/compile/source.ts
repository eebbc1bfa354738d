import { checkNoNul, DecodeError } from '@emptydesk/core/formats';
import { malformed } from '../script/read-json';

/** A mistake that does not stop a script from compiling. */
export interface Warning {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** ink's compiler has no limit of its own here, and takes minutes or overflows the stack at a few thousand. */
const MAX_WEAVE_DEPTH = 100;
const TOO_DEEP = new RegExp(`^[ \\t]*(?:(?:[*+][ \\t]*){${MAX_WEAVE_DEPTH + 1}})`);

const COMPILED = /^\s*(?:var storyContent\s*=\s*)?\{\s*"inkVersion"\s*:/;

/** What looks like a space, or like nothing, and is text to ink. */
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]/;
const ODD_SPACES = new RegExp(ODD_SPACE, 'g');
/** The start of a line that is not prose, as far as a space must be a plain one. A divert works after any text. */
const SYNTAX =
  /^[ \t]*(?:[*+](?:[ \t*+]*[({]|[ \t*+]*[*+])?|-(?!>)(?:[ \t-]*\(|[ \t-]*-(?!>))?|[=~][= \t]*|<-[ \t]*|(?:VAR|CONST|LIST|INCLUDE|EXTERNAL)[ \t]+|TODO)/;

/** A file's text as ink's compiler needs it. Throws a `StoryError` if it cannot be a script. */
export function normalizeSource(text: string, file: string): string {
  try {
    checkNoNul(text);
  } catch (error) {
    throw error instanceof DecodeError ? malformed(`${file}:${error.line}: ${error.message}`) : error;
  }
  if (COMPILED.test(text))
    throw malformed(`${file}: This is compiled ink, not a script. Use the script, or put the JSON in a .json file.`);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** Throws a `StoryError` at a choice that is nested past the limit. */
export function checkWeaveDepth(lines: readonly string[], file: string): void {
  const index = lines.findIndex((line) => TOO_DEEP.test(line));
  if (index < 0) return;
  const cause = `Choices are nested more than ${MAX_WEAVE_DEPTH} deep here, which is the limit.`;
  throw malformed(`${file}:${index + 1}: ${cause} Move some into a knot of their own.`);
}

/** A warning for each line that would be a choice, a gather or a statement if its spaces were plain ones. */
export function oddSpaceWarnings(lines: readonly string[], file: string): Warning[] {
  return lines.flatMap((line, index) => {
    const at = line.search(ODD_SPACE);
    if (at < 0 || at >= (SYNTAX.exec(line.replace(ODD_SPACES, ' '))?.[0].length ?? 0)) return [];
    const code = line.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0');
    const name = code === '00A0' ? 'a no-break space' : 'an unusual space';
    const message = `This line has ${name} (U+${code}) before or among its marks, so ink reads them as prose. Use plain spaces or tabs.`;
    return [{ file, line: index + 1, message }];
  });
}
