import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} _-]{0,63}$/u;
/** Windows treats these as devices in any folder, whatever their extension. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Where saves, settings and the endings found live. Nothing is created until it is written. */
export class DataFolder {
  readonly root: string;
  /** A story file may have the id of a built-in story, so its progress is kept apart. */
  readonly #prefix: string;

  constructor(env: NodeJS.ProcessEnv, isForStoryFile = false) {
    this.#prefix = isForStoryFile ? 'file-' : '';
    this.root = env.EMPTYDESK_HOME ? resolve(env.EMPTYDESK_HOME) : envPaths('emptydesk', { suffix: '' }).data;
  }

  get settings(): string {
    return join(this.root, 'settings.json');
  }

  get endings(): string {
    return join(this.root, `${this.#prefix}endings.json`);
  }

  autosave(story: string): string {
    return join(this.root, 'autosaves', `${this.#prefix}${story}.json`);
  }

  /** The file of a named save. Names are kept in lower case, so that they mean the same on every file system. */
  slot(name: string): string {
    if (!SLOT_NAME.test(name) || DEVICE_NAME.test(name)) {
      throw new Error(
        'A name for a save has up to 64 letters, digits, spaces, - and _, and is not a device such as CON.',
      );
    }
    return join(this.root, 'saves', `${name.toLowerCase()}.json`);
  }

  slots(): string[] {
    const folder = join(this.root, 'saves');
    if (!existsSync(folder)) return [];
    return readdirSync(folder).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  }

  /** The first unused name of the form `story-1`, or one that already holds these bytes. */
  freeSlot(story: string, sameAs?: string): string {
    for (let number = 1; ; number++) {
      const name = `${story.replace(/^[_-]+/, '').slice(0, 50) || 'game'}-${number}`;
      if (!existsSync(this.slot(name)) || (sameAs && haveSameBytes(sameAs, this.slot(name)))) return name;
    }
  }

  /** Copies a file, byte for byte, to a slot of its own, and gives the slot's name. */
  setAside(path: string, story: string): string {
    const name = this.freeSlot(story, path);
    mkdirSync(join(this.root, 'saves'), { recursive: true });
    if (!existsSync(this.slot(name))) copyFileSync(path, this.slot(name), constants.COPYFILE_EXCL);
    return name;
  }
}

function haveSameBytes(first: string, second: string): boolean {
  return statSync(first).size === statSync(second).size && readFileSync(first).equals(readFileSync(second));
}
