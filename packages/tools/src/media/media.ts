import type { Fault } from '@emptydesk/core/check';
import { isUrl } from '@emptydesk/core/formats';
import type { Place } from '@emptydesk/ink/check';
import type { FileSystem } from '../story/file-system';
import { findMedia, type MediaFile } from './find-media';

/** The usual reason that a story may show more than has been seen. */
export const SEARCH_INCOMPLETE = 'the search could not visit every state';

const CUT_SHORT =
  'is an address that has been cut short, since ink takes // for a comment. Write it with backslashes, as in https:\\/\\/example.com';

/** A place where a story names a picture or a sound. */
export interface Mention {
  /** The name of the file or, if the rest is computed, what it starts with. */
  readonly name: string;
  readonly isComputed: boolean;
  readonly scene: string | null;
  readonly place?: Place;
}

/** The pictures and sounds of a story file: those that its code names, and those that play has been seen to show. */
export class Media {
  /** The names that are written whole. */
  readonly written = new Set<string>();
  /** The names that play has shown. */
  readonly shown = new Set<string>();
  /** The names that only play can complete. One that starts as a URL needs no file. */
  readonly computed: readonly Mention[];
  /** Each name that is written or shown, with where. */
  readonly #used = new Map<string, Pick<Mention, 'scene' | 'place'>>();

  constructor(
    private readonly files: FileSystem,
    readonly folder: string,
    mentions: readonly Mention[],
  ) {
    this.computed = mentions.filter(({ name, isComputed }) => isComputed && !isUrl(name));
    for (const { name, scene, place } of mentions.filter(({ isComputed }) => !isComputed)) {
      this.written.add(name);
      if (!this.#used.get(name)?.place) this.#used.set(name, { scene, place });
    }
  }

  get isMentioned(): boolean {
    return this.#used.size > 0 || this.computed.length > 0;
  }

  /** Records a name that a scene has been seen to show. */
  record(name: string, scene: string | null, place?: Place): void {
    this.shown.add(name);
    if (!this.#used.get(name)?.scene) this.#used.set(name, { scene, place });
  }

  /** The file of this name or, as text, why it cannot be used. */
  find(name: string): MediaFile | string {
    return findMedia(this.files, this.folder, name);
  }

  /** A path as a story would write it: with forward slashes, and no needless dots. */
  normalize(path: string): string {
    return this.files.join(path.replaceAll('\\', '/')).replaceAll('\\', '/');
  }

  /** A fault for each file that is used and is missing or unfit. */
  faults(): Fault[] {
    return [...this.#used].flatMap(([name, { scene, place }]) => {
      const found = /^https?:$/i.test(name) ? CUT_SHORT : isUrl(name) || this.find(name);
      if (typeof found !== 'string') return [];
      const start = place ? `${place.file}:${place.line}: The` : scene === null ? 'The' : `Scene "${scene}": the`;
      return { kind: 'malformed', scene, message: `${start} file "${name}" ${found}.`, ...place, route: null };
    });
  }

  /** The files of these names, or else of all that are written or shown. A URL or a faulty name has none. */
  filesOf(names: Iterable<string> = this.#used.keys()): Map<string, MediaFile> {
    const files = new Map<string, MediaFile>();
    for (const name of names) {
      const found = this.find(name);
      if (typeof found !== 'string') files.set(name, found);
    }
    return files;
  }
}
