import type { Player } from '@emptydesk/core/player';
import type { Store } from './store';

/** Each story's latest turn. No game that is already stored is lost to it. */
export class Autosave {
  readonly #store: Store;
  readonly #player: Player;
  readonly #tell: (message: string) => void;
  /** What this game last read or wrote. Anything else found there is another tab's or another component's. */
  #known: string | undefined;
  #ownName: string | undefined;
  /** Stories whose earlier game could not be set aside, and so must stay where it is. */
  readonly #heldBack = new Set<string>();

  constructor(store: Store, player: Player, tell: (message: string) => void) {
    this.#store = store;
    this.#player = player;
    this.#tell = tell;
  }

  peek(story: string): string | undefined {
    return this.#store.read(`save:${story}`);
  }

  /** Reads the stored game in order to go on with it. */
  open(story: string): string | undefined {
    this.#ownName = undefined;
    this.#known = this.peek(story);
    return this.#known;
  }

  /** With `replaces`, the save belongs to a different game from the stored one. */
  write(story: string, save: string, replaces: boolean): void {
    const stored = this.peek(story);
    if (replaces) {
      this.#ownName = undefined;
      if (stored !== undefined && stored !== save) this.#setAside(story, stored);
    } else if (!this.#ownName && stored !== undefined && stored !== this.#known && stored !== save) {
      this.#ownName = this.#store.nameFor(story, save);
      this.#tell(`Another game is using the autosave. This one is now kept under Saves, as ${this.#ownName}.`);
    }
    if (this.#ownName) this.#store.keep(this.#ownName, save);
    else this.#store.write(`save:${story}`, save, this.#heldBack.has(story));
    this.#known = save;
  }

  #setAside(story: string, stored: string): void {
    const { status } = this.#player.inspect(stored);
    if (status === 'finished' || status === 'fresh') return;
    const name = this.#store.nameFor(story, stored);
    this.#tell(`Your earlier game has been kept under Saves, as ${name}.`);
    if (!this.#store.keep(name, stored)) this.#heldBack.add(story);
  }
}
