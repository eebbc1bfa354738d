import type { State } from '@emptydesk/core';
import { causeOf, messagesWith, type Player } from '@emptydesk/core/player';
import { readFinishedGame } from '@emptydesk/core/stores';
import type { ChosenStory } from '@emptydesk/tools';
import { Failure } from '@emptydesk/tools/failure';
import { checkWritable, readText, readTextIfPresent } from '../files/text-file';

/** The failure for a save of some other story than the one that was named. */
export function wrongStory(path: string, saved: string, wanted: string): Failure {
  return new Failure(`Cannot load ${path}. It is a save of ${saved}, not of ${wanted}.`);
}

/** Reads a save that a flag names. */
export function readSaveFile(path: string, player: Player): string {
  try {
    const text = readText(path);
    const { status, summary } = player.inspect(text);
    if (status === 'unreadable') throw new Error(summary);
    return text;
  } catch (error) {
    throw new Failure(`Cannot load ${path}. ${causeOf(error)}`);
  }
}

/** Reads the file of `--after`: a finished game of the story that this one follows. */
export function readAfter(path: string, { engine, id }: ChosenStory): State {
  try {
    return readFinishedGame(engine, id, readText(path));
  } catch (error) {
    throw new Failure(`Cannot start after ${path}. ${causeOf(error)}`);
  }
}

/** Fails before play begins if the file of `--save` could not take its turns. */
export function checkSaveFile(path: string, player: Player): void {
  try {
    checkWritable(path);
    const text = readTextIfPresent(path)?.trim();
    const stored = text ? player.inspect(text) : undefined;
    if (stored?.status === 'unreadable') throw new Error(messagesWith().inTheWay(stored.summary));
  } catch (error) {
    throw new Failure(`Cannot save to ${path}. ${causeOf(error)}`);
  }
}
