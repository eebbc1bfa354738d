import type { Engine } from '@emptydesk/core';
import { causeOf, type FrontEnd } from '@emptydesk/core/player';
import { importRecords, isOwnSave, type Recogniser, stampOf, withIdentity } from '@emptydesk/core/stores';
import { Failure } from './failure';
import { dataStores, storedScopes } from './files/data-folder';
import { idLine, keeperOf, nameIn, newId, pathHash, writeId } from './files/story-id';
import type { Host } from './host';

/** An id from `emptydesk new` has a random end, and needs no line of its own. */
const FROM_NEW = /-[\da-f]{8}$/;

interface Occasion {
  readonly tell: (message: string) => void;
  /** A save that has been opened in this story. */
  readonly loaded?: string;
  /** Why an id would not last, even though the file can be written. */
  readonly obstacle?: string;
}

/** Which story a file is, wherever it goes. */
export class StoryIdentity {
  /** The id of the file's first story. */
  readonly #name: string;
  #id: string | undefined;

  constructor(
    private readonly path: string,
    private readonly engine: Engine,
    kept: string | undefined,
    private readonly recognises?: Recogniser,
  ) {
    this.#name = engine.stories[0]?.id ?? '';
    this.#id = kept ?? (FROM_NEW.test(this.#name) ? this.#name : undefined);
  }

  get id(): string | undefined {
    return this.#id;
  }

  /** What the story's records are kept under for as long as it has no id. */
  get pathScope(): string {
    return `${this.#name}-${pathHash(this.path)}`;
  }

  /** The story's engine, which marks its saves as this file's and refuses another's. */
  markingEngine(): Engine {
    if (this.#id === this.#name) return this.engine;
    return withIdentity(this.engine, { identity: this.#id, source: pathHash(this.path) });
  }

  /** The autosaves in the data folder that were made from this very file. */
  #savesFromHere(host: Host): string[] {
    const scopes = storedScopes(host).filter((scope) => nameIn(scope) === this.#name);
    const saves = scopes.flatMap((scope) => {
      try {
        return dataStores(host, scope).store.get(`autosaves/${this.#name}`) ?? [];
      } catch {
        return [];
      }
    });
    return saves.filter((save) => stampOf(save).source === pathHash(this.path));
  }

  /**
   * The id that the story's saves bear, if its line has been lost, as when an editor saves its older copy. A kit story
   * is known by the id that its author gave it. An ink script has only its file's name, so a save must also fit.
   */
  #lostId(saves: readonly string[]): string | undefined {
    const { engine, recognises } = this;
    const own = saves.filter((save) => !recognises || recognises(save) || isOwnSave(engine, save));
    return own.map((save) => String(stampOf(save).identity)).find((id) => nameIn(id) === this.#name);
  }

  /** Gives the story an id if it has none, and says so. Throws a `Failure` if that cannot be kept with the source. */
  ensure(host: Host, { tell, loaded, obstacle }: Occasion): string {
    if (this.#id !== undefined) return this.#id;
    const id = this.#lostId([loaded ?? [], this.#savesFromHere(host)].flat()) ?? newId(this.#name);
    const keeper = keeperOf(this.path);
    try {
      if (obstacle) throw new Error(obstacle);
      writeId(this.path, id);
    } catch (error) {
      const problem = `${this.path} has no id to keep its readers’ saves under, and one cannot be added.`;
      throw new Failure(`${problem} ${causeOf(error)} Add this line to ${keeper}, and keep it there: ${idLine(id)}`);
    }
    this.#id = id;
    tell(
      `Added the story’s id as the last line of ${keeper}. Keep it: saves are found by it, wherever the story moves.`,
    );
    return id;
  }

  /** The story's part of the data folder, with whatever it stored under a hash of its path. */
  stores(host: Host): Pick<FrontEnd, 'store' | 'formerStore'> {
    const own = this.#id ?? this.pathScope;
    const stores = dataStores(host, own);
    const earlier = storedScopes(host)
      .filter((scope) => scope !== own)
      .map((scope) => ({ scope, store: dataStores(host, scope).store, isCertain: scope === this.pathScope }));
    importRecords(this.engine, stores.store, earlier, this.recognises);
    return stores;
  }
}
