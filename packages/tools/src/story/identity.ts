import type { Engine } from '@emptydesk/core';
import { causeOf, type Store } from '@emptydesk/core/player';
import { importRecords, isOwnSave, stampOf, withIdentity } from '@emptydesk/core/stores';
import { Failure } from '../failure';
import { type FileSystem, realPathOf } from './file-system';
import type { StoryFile } from './story';
import { idFileOf, idLine, nameIn, newId, writeId } from './story-id';

/** An id from `emptydesk new` has a random end, and needs no line of its own. */
const FROM_NEW = /-[\da-f]{8}$/;

/** The store of each story file that has been played here, by its scope. */
type StoresByScope = ReadonlyMap<string, Store>;

interface EnsureOptions {
  readonly stores: StoresByScope;
  readonly tell: (message: string) => void;
  /** A save that has been opened in this story. */
  readonly loaded?: string;
  /** Why an id would not last, even though the file can be written. */
  readonly whyNotKept?: string;
}

/** Which story a file is, wherever it goes. */
export class StoryIdentity {
  /** The id of the file's first story. */
  readonly #name: string;
  readonly #pathHash: string;
  #id: string | undefined;

  constructor(
    private readonly files: FileSystem,
    private readonly file: StoryFile,
    keptId: string | undefined,
  ) {
    this.#name = file.engine.stories[0]?.id ?? '';
    this.#pathHash = files.hashPath(realPathOf(files, file.path));
    this.#id = keptId ?? (FROM_NEW.test(this.#name) ? this.#name : undefined);
  }

  get id(): string | undefined {
    return this.#id;
  }

  /** What the story's records are kept under for as long as it has no id. */
  get pathScope(): string {
    return `${this.#name}-${this.#pathHash}`;
  }

  /** What the story's records are kept under. */
  get scope(): string {
    return this.#id ?? this.pathScope;
  }

  /** The story's engine, which marks its saves as this file's and refuses another's. */
  markingEngine(): Engine {
    if (this.#id === this.#name) return this.file.engine;
    return withIdentity(this.file.engine, { identity: this.#id, source: this.#pathHash });
  }

  /** The autosaves that were made from this very file. */
  #savesFromHere(stores: StoresByScope): string[] {
    const saves = [...stores].flatMap(([scope, store]) => {
      if (nameIn(scope) !== this.#name) return [];
      try {
        return store.get(`autosaves/${this.#name}`) ?? [];
      } catch {
        return [];
      }
    });
    return saves.filter((save) => stampOf(save).source === this.#pathHash);
  }

  /**
   * The id that the story's saves bear, if its line has been lost, as when an editor saves its older copy. A kit story
   * is known by the id that its author gave it. An ink script has only its file's name, so a save must also fit.
   */
  #lostId(saves: readonly string[]): string | undefined {
    const { engine, recognises } = this.file;
    const own = saves.filter((save) => !recognises || recognises(save) || isOwnSave(engine, save));
    return own.map((save) => String(stampOf(save).identity)).find((id) => nameIn(id) === this.#name);
  }

  /** Gives the story an id if it has none, and says so. Throws a `Failure` if that cannot be kept with the source. */
  ensure({ stores, tell, loaded, whyNotKept }: EnsureOptions): void {
    if (this.#id !== undefined) return;
    const id = this.#lostId([loaded ?? [], this.#savesFromHere(stores)].flat()) ?? newId(this.#name);
    const idFile = idFileOf(this.files, this.file.path);
    try {
      if (whyNotKept) throw new Error(whyNotKept);
      writeId(this.files, idFile, id);
    } catch (error) {
      const problem = `${this.file.path} has no id to keep its readers’ saves under, and one cannot be added.`;
      throw new Failure(`${problem} ${causeOf(error)} Add this line to ${idFile}, and keep it there: ${idLine(id)}`);
    }
    this.#id = id;
    tell(
      `Added the story’s id as the last line of ${idFile}. Keep it: saves are found by it, wherever the story moves.`,
    );
  }

  /** Copies into the story's store whatever it stored under a hash of its path. */
  importEarlierRecords(own: Store, stores: StoresByScope): void {
    const earlier = [...stores]
      .filter(([scope]) => scope !== this.scope)
      .map(([scope, store]) => ({ scope, store, isCertain: scope === this.pathScope }));
    importRecords(this.file.engine, own, earlier, this.file.recognises);
  }
}
