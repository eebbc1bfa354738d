import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { cleanText } from '@emptydesk/core/player';
import { causeOf, codeOf, EXIT, Failure } from '../failure';
import type { Host } from '../host';
import { STORY_FILE_NAME } from './find-story';

/** `emptydesk new`. The story's id, which its saves are kept under, comes from the folder's name. */
export function newStory(host: Host, folder: string): number {
  const path = join(folder, STORY_FILE_NAME);
  const id =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'my-story';
  const starter = readFileSync(join(host.assets, STORY_FILE_NAME), 'utf8').replace("'my-story'", `'${id}'`);
  try {
    mkdirSync(resolve(folder), { recursive: true });
    writeFileSync(path, starter, { flag: 'wx' });
  } catch (error) {
    throw new Failure(
      `Cannot write ${path}. ${codeOf(error) === 'EEXIST' ? 'A file is there already, and has been left alone.' : causeOf(error)}`,
    );
  }
  const shown = cleanText(/\s/.test(path) ? `"${path}"` : path);
  host.stdout.write(
    `Wrote ${shown}. Open it in an editor, and then:\n  emptydesk play ${shown}\n  emptydesk check ${shown}\n`,
  );
  return EXIT.ok;
}
