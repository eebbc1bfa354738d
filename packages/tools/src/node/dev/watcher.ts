import { type Dirent, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const POLL_MS = 80;
/** A story that is kept in a home folder must not cost a walk through all of it. */
const MAX_FOLDERS = 1000;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that cannot be read holds nothing that a story could use.
    return [];
  }
}

/** The names of the files under a folder, one a line, apart from hidden ones and packages. */
function listingOf(folder: string): string {
  const files: string[] = [];
  const folders = [''];
  for (const prefix of folders) {
    for (const entry of entriesOf(join(folder, prefix))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (!entry.isDirectory()) files.push(prefix + entry.name);
      else if (folders.length < MAX_FOLDERS) folders.push(`${prefix}${entry.name}/`);
    }
  }
  return files.join('\n');
}

function changedAt(path: string): number | undefined {
  try {
    return statSync(path).ctimeMs;
  } catch {
    return undefined;
  }
}

/**
 * Watches the files of a draft. It polls, which also works for editors that save by renaming, and on shared drives.
 * chokidar 4 would lose edits: it drops a save that comes within 50 ms of another, and misses one that comes between
 * the reading of a file and the start of its watch.
 */
export class Watcher {
  readonly #times = new Map<string, number | undefined>();
  readonly #timer: NodeJS.Timeout;
  #since = Date.now();
  #listing: string | undefined;

  constructor(
    private readonly folder: string,
    onChange: () => void,
  ) {
    this.#timer = setInterval(() => this.#hasChanged() && onChange(), POLL_MS);
  }

  /** Watches a file that has been read. One that was saved again since the last change counts as changed. */
  add(path: string): void {
    const time = changedAt(path);
    if (!this.#times.has(path)) this.#times.set(path, time !== undefined && time > this.#since ? 0 : time);
  }

  /** Until the next change, a new file anywhere in the folder is one too: it may be what the draft lacks. */
  watchForNewFiles(): void {
    this.#listing ??= listingOf(this.folder);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #hasChanged(): boolean {
    const isEdited = [...this.#times].some(([path, time]) => changedAt(path) !== time);
    if (!isEdited && (this.#listing === undefined || this.#listing === listingOf(this.folder))) return false;
    for (const path of this.#times.keys()) this.#times.set(path, changedAt(path));
    this.#since = Date.now();
    this.#listing = undefined;
    return true;
  }
}
