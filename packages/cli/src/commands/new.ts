import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { causeOf, cleanText } from '@emptydesk/core/player';
import { codeOf, Failure } from '@emptydesk/tools/failure';
import { EXIT } from '../failure';
import type { Host } from '../host';

const STORY_FILE_NAME = 'story.mjs';

/** A path as one argument for a shell. Double quotes come first, since Windows' shells understand them too. */
function quoted(path: string): string {
  if (path.startsWith('-')) return quoted(`./${path}`);
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return path;
  return process.platform === 'win32' || !/["$`\\!]/.test(path) ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Gives an editor the kit's types. A folder that is already a project keeps its own settings. */
function addTypes({ assets }: Host, folder: string): void {
  const types = join(assets, 'types');
  if (!existsSync(types)) return;
  cpSync(types, join(folder, '.emptydesk'), { recursive: true, force: false });
  cpSync(join(assets, 'jsconfig.json'), join(folder, 'jsconfig.json'), { force: false });
}

/** `emptydesk new`. Saves are kept under a story's id, so its end is random: no two stories share one by accident. */
export function newStory(host: Host, folder: string): number {
  const path = join(folder, STORY_FILE_NAME);
  const words = basename(resolve(folder))
    .toLowerCase()
    .slice(0, 40)
    .match(/[a-z\d]+/g) ?? ['story'];
  const id = [...words, randomBytes(4).toString('hex')].join('-');
  const starter = readFileSync(join(host.assets, STORY_FILE_NAME), 'utf8').replace("'my-story'", `'${id}'`);
  try {
    mkdirSync(resolve(folder), { recursive: true });
    writeFileSync(path, starter, { flag: 'wx' });
    addTypes(host, folder);
  } catch (error) {
    const cause = codeOf(error) === 'EEXIST' ? 'A file is there already, and has been left alone.' : causeOf(error);
    throw new Failure(`Cannot write ${path}. ${cause}`);
  }
  const shown = cleanText(quoted(path));
  const commands = ['dev', 'play', 'check'].map((command) => `  emptydesk ${command} ${shown}\n`).join('');
  host.stdout.write(`Wrote ${shown}. Open it in an editor, and then:\n${commands}`);
  return EXIT.ok;
}
