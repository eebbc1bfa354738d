import { createHash, randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@emptydesk/core/formats';
import { Failure } from '../failure';
import { realPath } from './author-file';
import { readStoryText } from './story-text';
import { checkWritable } from './text-file';

const LABEL = 'emptydesk-id';
/** A comment or an ink tag on a line of its own, or that tag in compiled ink. */
const ID_LINE = new RegExp(`(?:^[ \\t]*(?://|#)|"\\^|"#":")[ \\t]*${LABEL}:[ \\t]*([^\\s"]*)`, 'gm');
const ID = /^([\w-]+)-[\da-f]{16}$/;

/** The line that keeps an id. It is a comment in ink and in JavaScript. */
export const idLine = (id: string): string => `// ${LABEL}: ${id}`;

/** An id is the story's name when it was made, and a random part. */
export const newId = (name: string): string => `${name}-${randomBytes(8).toString('hex')}`;
export const nameIn = (id: string): string | undefined => ID.exec(id)?.[1];

/** Tells one file on this machine from another. */
export const pathHash = (path: string): string => createHash('sha256').update(realPath(path)).digest('hex').slice(0, 8);

/** The file that keeps a story's id. JSON has no comments, and is written afresh by each compile. */
export const keeperOf = (path: string): string => (/\.json$/i.test(path) ? `${realPath(path)}.id` : path);

// After a plain stat of a pipe, Node's require() stops following symbolic links, such as pnpm's.
const isOrdinaryFile = (path: string): boolean => existsSync(path) && statSync(path, { bigint: true }).isFile();

function idIn(path: string): string | undefined {
  let text: string;
  try {
    // A pipe can be read only once, and that is for the story.
    text = isOrdinaryFile(path) ? readStoryText(path) : '';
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
export function readId(path: string): string | undefined {
  return idIn(path) ?? (keeperOf(path) === path ? undefined : idIn(keeperOf(path)));
}

/** Adds an id as the last line of its file, where it moves no other line and changes nothing that is compiled. */
export function writeId(path: string, id: string): void {
  const keeper = keeperOf(path);
  const isThere = checkWritable(keeper) !== undefined;
  const text = isThere ? readStoryText(keeper) : '';
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const gap = text === '' ? '' : lineEnd.repeat(/[\r\n]$/.test(text) ? 1 : 2);
  const encoding = isThere ? getBOMEncoding(readFileSync(keeper)) : null;
  const bytes = Buffer.from(gap + idLine(id) + lineEnd, encoding?.startsWith('utf-16') ? 'utf16le' : 'utf8');
  appendFileSync(keeper, encoding === 'utf-16be' ? bytes.swap16() : bytes);
}
