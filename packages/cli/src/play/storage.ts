import type { Output, Tone } from '@emptydesk/core';
import { cleanText, type Found, note, type Player, type Request, suggest } from '@emptydesk/core/player';
import { causeOf } from '../failure';
import type { DataFolder } from '../files/data-folder';
import { addFound, readFound } from '../files/endings';
import { DEFAULT_SETTINGS, readSettings, type Settings, writeSettings } from '../files/settings';
import { readText, writeText } from '../files/text-file';
import { Autosaver } from './autosaver';
import { checkTarget, saveFile } from './save-file';

type Autosave = Extract<Request, { type: 'autosave' }>;

const DEFAULT_SLOT = 'quick';

/** The files of one game. Nothing here throws: trouble becomes a notice, and play goes on. */
export class Storage {
  readonly #player: Player;
  readonly #folder: DataFolder | undefined;
  readonly #saveFile: string | undefined;
  readonly #autosaver: Autosaver | undefined;
  readonly #notices: Output[] = [];
  /** What is failing now. A failure that repeats every turn is reported once. */
  readonly #failing = new Set<string>();
  /** Stays set until the replacing game has been written, so that a failure cannot skip setting the old one aside. */
  #replaces = false;

  /** Without a folder, only files that the player names are touched. */
  constructor(player: Player, folder: DataFolder | undefined, saveFile: string | undefined) {
    this.#player = player;
    this.#folder = folder;
    this.#saveFile = saveFile;
    this.#autosaver = folder && new Autosaver(folder, player, (message) => this.tell(message));
  }

  tell(message: string, tone: Tone = 'warning'): void {
    this.#notices.push(note(cleanText(message), tone));
  }

  /** The notices since this was last called. */
  takeNotices(): Output[] {
    return this.#notices.splice(0);
  }

  #attempt<T>(failure: string, work: () => T): T | undefined {
    try {
      const result = work();
      this.#failing.delete(failure);
      return result;
    } catch (error) {
      if (!this.#failing.has(failure)) this.tell(`${failure} ${causeOf(error)}`);
      this.#failing.add(failure);
      return undefined;
    }
  }

  #inFolder<T>(failure: (folder: DataFolder) => string, work: (folder: DataFolder) => T): T | undefined {
    const folder = this.#folder;
    return folder && this.#attempt(failure(folder), () => work(folder));
  }

  settings(): Settings {
    return (
      this.#inFolder(
        ({ settings }) => `Cannot use ${settings}.`,
        ({ settings }) => readSettings(settings),
      ) ?? DEFAULT_SETTINGS
    );
  }

  remember(changes: Partial<Settings>): void {
    this.#inFolder(
      () => 'That setting will not be remembered.',
      ({ settings }) => writeSettings(settings, { ...readSettings(settings), ...changes }),
    );
  }

  found(): Found {
    return (
      this.#inFolder(
        ({ endings }) => `Cannot use ${endings}.`,
        ({ endings }) => readFound(endings),
      ) ?? {}
    );
  }

  addFound(found: Found): void {
    this.#inFolder(
      () => 'This ending could not be recorded.',
      ({ endings }) => addFound(endings, found),
    );
  }

  stored(story: string): string | undefined {
    return this.#inFolder(
      () => 'Your last game does not open.',
      () => this.#autosaver?.read(story),
    );
  }

  /** Stores a turn: before it is shown, in a form that shows it again, and after. */
  autosave({ story, text, unread, replaces }: Autosave, when: 'before' | 'after'): void {
    if (when === 'before') this.#replaces ||= replaces;
    else if (text === unread) return;
    const save = when === 'before' ? unread : text;
    this.#inFolder(
      ({ root }) => `Your progress is not being saved in ${root}.`,
      () => {
        this.#autosaver?.write(story, save, this.#replaces);
        this.#replaces = false;
      },
    );
    const path = this.#saveFile;
    if (path !== undefined) this.#attempt(`Your progress is not being saved to ${path}.`, () => writeText(path, save));
  }

  save(typed: string, text: string): void {
    const name = typed || DEFAULT_SLOT;
    try {
      const path = saveFile(name, this.#folder);
      const isReplacing = checkTarget(path, this.#player) !== undefined;
      writeText(path, text);
      this.tell(`Saved${isReplacing ? ' over the earlier one' : ''}. To come back here, type /load ${name}`, 'success');
    } catch (error) {
      this.tell(`Cannot save to "${name}". ${causeOf(error)}`, 'error');
    }
  }

  load(typed: string): string | undefined {
    const name = typed || DEFAULT_SLOT;
    try {
      return readText(saveFile(name, this.#folder));
    } catch (error) {
      const slots =
        this.#inFolder(
          () => 'Cannot list your saves.',
          (folder) => folder.slots(),
        ) ?? [];
      const meant = suggest(name, slots);
      this.tell(`Cannot load "${name}". ${causeOf(error)}`, 'error');
      if (slots.length > 0)
        this.tell(meant ? `Did you mean /load ${meant}?` : `Your saves: ${slots.join(', ')}`, 'system');
      return undefined;
    }
  }
}
