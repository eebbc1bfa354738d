import { Failure } from '../failure';
import { type FileSystem, isCompiledInk, readStoryText, realPathOf } from './file-system';

const LABEL = 'emptydesk-id';
/** A comment or an ink tag on a line of its own, or that tag in compiled ink. */
const ID_LINE = new RegExp(`(?:^[ \\t]*(?://|#)|"\\^|"#":")[ \\t]*${LABEL}:[ \\t]*([^\\s"]*)`, 'gm');
const ID = /^([\w-]+)-[\da-f]{16}$/;

/** The line that keeps an id. It is a comment in ink and in JavaScript. */
export const idLine = (id: string): string => `// ${LABEL}: ${id}`;

/** An id is the story's name when it was made, and a random part. */
export function newId(name: string): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return `${name}-${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export const nameIn = (id: string): string | undefined => ID.exec(id)?.[1];

/** The file that keeps a story's id. JSON has no comments, and is written afresh by each compile. */
export const idFileOf = (files: FileSystem, path: string): string =>
  isCompiledInk(files, path) ? `${realPathOf(files, path)}.id` : path;

/** A pipe counts as empty: it can be read only once, and that is for the story. */
const textOf = (files: FileSystem, path: string): string =>
  files.stat(path)?.kind === 'file' ? readStoryText(files, path) : '';

function idIn(files: FileSystem, path: string): string | undefined {
  let text: string;
  try {
    text = textOf(files, path);
  } catch {
    // Opening the story will say what is wrong with its file.
    return undefined;
  }
  const [id, other] = new Set([...text.matchAll(ID_LINE)].map(([, each = '']) => each));
  if (other !== undefined)
    throw new Failure(`${path} has two ids, ${id} and ${other}. Keep the line of the one that has been published.`);
  if (id !== undefined && !ID.test(id))
    throw new Failure(
      `${path}: "${id}" is not an ${LABEL}. Put the line back as it was, or delete it to get a new id.`,
    );
  return id;
}

/** The id that is kept with a story's source, if it has one. */
export function readId(files: FileSystem, path: string): string | undefined {
  const idFile = idFileOf(files, path);
  return idIn(files, path) ?? (idFile === path ? undefined : idIn(files, idFile));
}

/** Adds an id as the last line of a file, where it moves no other line and changes nothing that is compiled. */
export function writeId(files: FileSystem, idFile: string, id: string): void {
  const text = textOf(files, idFile);
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const gap = text === '' ? '' : lineEnd.repeat(/[\r\n]$/.test(text) ? 1 : 2);
  files.appendText(idFile, gap + idLine(id) + lineEnd);
}
