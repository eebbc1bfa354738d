// Reads a script's INCLUDE lines without loading inkjs. It is not published: the command bundles it.

/** As in ink's compiler, a comment can start anywhere, even in a string. */
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** ink's compiler needs no space after the word, and takes one on the line of a gather too. */
const INCLUDE = /^[ \t-]*INCLUDE[ \t]*(\S.*)/;

/** The lines of a script, with its comments blanked. */
export function codeLines(text: string): string[] {
  return text.replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, '')).split('\n');
}

/** The name that a line includes, if it is an `INCLUDE`. */
export const includeOn = (line: string): string | undefined => INCLUDE.exec(line)?.[1]?.trimEnd();

export const includesIn = (text: string): string[] =>
  codeLines(text.replace(/\r\n?/g, '\n')).flatMap((line) => includeOn(line) ?? []);
