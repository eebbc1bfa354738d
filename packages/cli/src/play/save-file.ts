import { copyFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Player } from '@emptydesk/core/player';
import { causeOf, Failure } from '../failure';
import type { DataFolder } from '../files/data-folder';
import { readText, readTextIfPresent } from '../files/text-file';

/** The file that `/save NAME` or `/load NAME` means: a path if it has a slash or a dot, and otherwise a slot. */
export function saveFile(name: string, folder: DataFolder | undefined): string {
  if (/[/\\.]/.test(name)) return resolve(name.replace(/^~(?=[/\\])/, homedir()));
  if (!folder) throw new Error('Named saves are for play at a terminal. Give a path, such as ./game.json.');
  return folder.slot(name);
}

/** What a file that is about to be saved over holds. Throws unless that is nothing, or a save that opens. */
export function checkTarget(path: string, player: Player): string | undefined {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('It is not an ordinary file.');
  const text = readTextIfPresent(path)?.trim();
  if (!text) return undefined;
  const { status, summary } = player.inspect(text);
  if (status === 'unreadable') throw new Error(`The file is there already, and has been left alone. ${summary}`);
  return text;
}

/** Reads the file of `--load`. */
export function readLoadFile(path: string, player: Player): string {
  try {
    const text = readText(path);
    const { status, summary } = player.inspect(text);
    if (status === 'unreadable') throw new Error(summary);
    return text;
  } catch (error) {
    throw new Failure(`Cannot load ${path}. ${causeOf(error)}`);
  }
}

/** Makes way for `--save`. If the file holds some other unfinished game, that is copied, and the notice says where. */
export function prepareSaveFile(path: string, player: Player, loaded: string | undefined): string | undefined {
  try {
    const text = checkTarget(path, player);
    if (text === undefined || text === loaded?.trim() || player.inspect(text).status !== 'unfinished') return undefined;
    let copy = `${path}.bak`;
    for (let number = 2; (readTextIfPresent(copy)?.trim() ?? text) !== text; number++) copy = `${path}.${number}.bak`;
    copyFileSync(path, copy);
    return `The unfinished game in ${path} has been kept as ${copy}`;
  } catch (error) {
    throw new Failure(`Cannot save to ${path}. ${causeOf(error)}`);
  }
}
