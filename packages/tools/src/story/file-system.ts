import { causeOf } from '@emptydesk/core/player';
import { codeOf } from '../failure';

/** The files that a story is opened from: a disk, or a folder in memory. */
export interface FileSystem {
  /** These two are as in Node's `path`. */
  readonly join: (...paths: string[]) => string;
  readonly resolve: (...paths: string[]) => string;
  /** The absolute path that a path's links lead to, or nothing if there is no file there. */
  readonly realPath: (path: string) => string | undefined;
  /** What is at a path, if anything is. A pipe is `other`. */
  readonly stat: (path: string) => { readonly kind: 'file' | 'folder' | 'other'; readonly bytes: number } | undefined;
  /** The names in a folder. Whatever is not a folder that can be read has none. */
  readonly list: (folder: string) => readonly string[];
  readonly readText: (path: string) => string;
  readonly readBase64: (path: string) => string;
  /** Adds text to a file in that file's encoding, and makes the file if need be. */
  readonly appendText: (path: string, text: string) => void;
  /** Eight hex digits that tell one real path from another, and do not give it away. */
  readonly hashPath: (realPath: string) => string;
}

/** As in Node, a story's other files are relative to where its link leads. A pipe has no such place. */
export const realPathOf = (files: FileSystem, path: string): string => files.realPath(path) ?? files.resolve(path);

/** The real folder that a story's includes, pictures and sounds are relative to. */
export const folderOf = (files: FileSystem, path: string): string => files.resolve(realPathOf(files, path), '..');

export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/s, '');

/** Notepad adds `.txt` to a name, and Windows hides it. */
function hiddenExtensionAdvice(files: FileSystem, path: string): string {
  // A folder with no story in it is opened as its `story.mjs`, though the author may have meant ink.
  const meant = fileNameOf(path) === 'story.mjs' ? [path, path.replace(/mjs$/, 'ink')] : [path];
  const found = meant.find((each) => files.stat(`${each}.txt`));
  return found ? ` But ${fileNameOf(found)}.txt is there: take the extension .txt off its name.` : '';
}

/** Reads one of a story's files. It fails with a plain `Error`, whose message is the cause. */
export function readStoryText(files: FileSystem, path: string): string {
  try {
    return files.readText(path);
  } catch (error) {
    throw new Error(causeOf(error) + (codeOf(error) === 'ENOENT' ? hiddenExtensionAdvice(files, path) : ''));
  }
}

/** Whether a file is ink's JSON, or the `story.js` that Inky wraps around that. */
export function isCompiledInk(files: FileSystem, path: string): boolean {
  if (!/\.js$/i.test(path) || files.stat(path)?.kind !== 'file') return /\.json$/i.test(path);
  try {
    return /^\s*var storyContent\s*=/.test(files.readText(path));
  } catch {
    // Opening it as JavaScript will say why it cannot be read.
    return false;
  }
}
