import type { Player } from '@emptydesk/core/player';
import type { DataFolder } from '../files/data-folder';
import { readTextIfPresent, writeText } from '../files/text-file';

/** Writes each story's autosave, without ever losing a game that is already there. */
export class Autosaver {
  readonly #folder: DataFolder;
  readonly #player: Player;
  readonly #tell: (message: string) => void;
  /** What this game last read from or wrote to each autosave. Anything else found there is another game's. */
  readonly #known = new Map<string, string | undefined>();
  /** Where this game saves instead, once another has taken over the autosave. */
  #ownSlot: string | undefined;

  constructor(folder: DataFolder, player: Player, tell: (message: string) => void) {
    this.#folder = folder;
    this.#player = player;
    this.#tell = tell;
  }

  /** The stored game of a story, if there is one. */
  read(story: string): string | undefined {
    const text = readTextIfPresent(this.#folder.autosave(story))?.trim();
    this.#known.set(story, text);
    return text;
  }

  /** Stores a save. With `replaces`, it belongs to a different game from the stored one. */
  write(story: string, text: string, replaces: boolean): void {
    if (replaces) this.#takeOver(story, text);
    else if (!this.#ownSlot) this.#giveWay(story);
    writeText(this.#ownSlot ?? this.#folder.autosave(story), text);
    this.#known.set(story, text);
  }

  #takeOver(story: string, text: string): void {
    this.#ownSlot = undefined;
    const path = this.#folder.autosave(story);
    let status = 'unreadable';
    try {
      const stored = this.read(story);
      if (stored === undefined || stored === text) return;
      status = this.#player.inspect(stored).status;
    } catch {
      // A file that cannot be read as a save is kept all the same.
    }
    if (status === 'finished' || status === 'fresh') return;
    const name = this.#folder.setAside(path, story);
    this.#tell(
      status === 'unfinished'
        ? `Your unfinished game has been kept. To go back to it, type /load ${name}`
        : `The old save has been kept as ${this.#folder.slot(name)}`,
    );
  }

  #giveWay(story: string): void {
    const known = this.#known.get(story);
    const stored = this.read(story);
    if (stored === undefined || stored === known) return;
    const name = this.#folder.freeSlot(story);
    this.#ownSlot = this.#folder.slot(name);
    this.#tell(
      `Another game is using the autosave, so this one now saves by name. To come back to it, type /load ${name}`,
    );
  }
}
