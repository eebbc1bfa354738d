import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { causeOf } from '@emptydesk/core/player';
import { codeOf, Failure } from '../failure';
import { readText } from './text-file';

const MAX_STORY_MIB = 16;
/** A pipe, such as `/dev/stdin`, has no extension. */
const CODE_EXTENSION = /^(\.[cm]?[jt]s|\.[jt]sx)?$/i;

/** Notepad adds `.txt` to a name, and Windows hides it. A folder is known by its `story.mjs` if it has no other story. */
function hiddenExtensionAdvice(path: string): string {
  const meant = basename(path) === 'story.mjs' ? [path, join(dirname(path), 'story.ink')] : [path];
  const found = meant.find((each) => existsSync(`${each}.txt`));
  return found ? ` But ${basename(found)}.txt is there: take the extension .txt off its name.` : '';
}

/** Reads one of a story's files. It fails with a plain `Error`, whose message is the cause. */
export function readStoryText(path: string): string {
  try {
    return readText(path, MAX_STORY_MIB, 'a story');
  } catch (error) {
    throw new Error(causeOf(error) + (codeOf(error) === 'ENOENT' ? hiddenExtensionAdvice(path) : ''));
  }
}

/** Fails if a file that is about to be read as JavaScript is named as something else. */
export function checkCodeExtension(path: string): void {
  const extension = extname(path);
  if (CODE_EXTENSION.test(extension) || !existsSync(path)) return;
  const rest = basename(path, extension);
  const advice = /\.(ink|json|[cm]?[jt]s)$/i.test(rest)
    ? `Save it as plain text, with the name ${rest}.`
    : 'A story is plain text, with a name that ends in .ink, .json, .mjs, .js or .ts.';
  throw new Failure(`Cannot open ${path}. Its extension is ${extension}. ${advice}`);
}
