import { dirname, join, normalize, relative } from 'pathe';
import { textOrNothing } from '../ink/folder';
import { SETTINGS_NAME } from '../settings/settings-file';
import { type FileSystem, fileNameOf, folderOf } from '../story/file-system';
import type { Source } from './status';

/** The files of a draft that its page shows: the ink, and the settings. */
export class DraftSources {
  readonly #read = new Set<string>();
  readonly #paths = new Map<string, string>();

  constructor(
    private readonly files: FileSystem,
    private readonly mainPath: string,
  ) {}

  add(realPath: string): void {
    const isShown = /\.ink$/i.test(realPath) || fileNameOf(realPath) === SETTINGS_NAME;
    if (isShown && this.files.stat(realPath)?.kind === 'file') this.#read.add(realPath);
  }

  /** Where the settings are, or would be. */
  get settingsPath(): string {
    const found = [...this.#read].find((path) => fileNameOf(path) === SETTINGS_NAME);
    return found ?? this.files.join(folderOf(this.files, this.mainPath), SETTINGS_NAME);
  }

  list(): Source[] {
    const folder = folderOf(this.files, this.mainPath);
    const sources = [...this.#read].map((real) => ({
      path: join(dirname(this.mainPath), relative(folder, real)),
      text: textOrNothing(this.files, real),
    }));
    for (const { path } of sources) this.#paths.set(path.toLowerCase(), path).set(path, path);
    return sources;
  }

  /** The path of the source that a report names, perhaps with other slashes or letter case. */
  pathOf(file: string): string {
    const path = normalize(file);
    return this.#paths.get(path) ?? this.#paths.get(path.toLowerCase()) ?? file;
  }
}
