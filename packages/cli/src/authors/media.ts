import type { Engine, Output, Turn } from '@emptydesk/core';
import type { Fault } from '@emptydesk/core/testing';
import { findMedia, isUrl, type MediaFile } from '../files/media-folder';

/** A place where a story names a picture or a sound. */
export interface Mention {
  /** The name of the file or, if the rest is computed, what it starts with. */
  readonly name: string;
  readonly isComputed: boolean;
  readonly scene: string | null;
}

/** The names of the pictures and sounds in a turn's output. */
export const sourcesIn = (output: readonly Output[]): string[] =>
  output.flatMap((each) => (each.type === 'picture' || each.type === 'sound' ? each.src : []));

/** The pictures and sounds of a story file: those that its code names, and those that play has been seen to show. */
export class Media {
  /** The names that are written whole. */
  readonly written = new Set<string>();
  /** The names that play has shown. */
  readonly shown = new Set<string>();
  /** The names that only play can complete. One that starts as a URL needs no file. */
  readonly computed: readonly Mention[];
  /** Each name that is written or shown, with its scene. */
  readonly #used = new Map<string, string | null>();

  constructor(
    readonly folder: string,
    mentions: readonly Mention[],
  ) {
    this.computed = mentions.filter(({ name, isComputed }) => isComputed && !isUrl(name));
    for (const { name, scene } of mentions.filter(({ isComputed }) => !isComputed)) {
      this.written.add(name);
      this.#used.set(name, scene);
    }
  }

  get isMentioned(): boolean {
    return this.#used.size > 0 || this.computed.length > 0;
  }

  /** Notes what a turn shows. That belongs to the scene that it reaches if `look` repeats it, and otherwise to `from`. */
  hear(engine: Engine, [state, output]: Turn, from?: string): void {
    for (const name of sourcesIn(output)) {
      this.shown.add(name);
      if (this.#used.get(name)) continue;
      const { prompt, ending } = engine.view(state);
      const isRepeated = sourcesIn(engine.step(state, { type: 'look' })[1]).includes(name);
      this.#used.set(name, (isRepeated ? undefined : from) ?? ending?.id ?? prompt?.id ?? null);
    }
  }

  /** Notes a name that a scene has been seen to use. */
  use(name: string, scene: string | null): void {
    this.shown.add(name);
    if (!this.#used.has(name)) this.#used.set(name, scene);
  }

  /** A fault for each file that is used and cannot be had. */
  faults(): Fault[] {
    return [...this.#used].flatMap(([name, scene]) => {
      const found = isUrl(name) || findMedia(this.folder, name);
      if (typeof found !== 'string') return [];
      const message = `${scene === null ? 'The' : `Scene "${scene}": the`} file "${name}" ${found}.`;
      return { kind: 'malformed', scene, message, route: null };
    });
  }

  /** The files of these names, or else of all that are written or shown. A URL or a faulty name has none. */
  files(names: Iterable<string> = this.#used.keys()): Map<string, MediaFile> {
    const files = new Map<string, MediaFile>();
    for (const name of names) {
      const found = findMedia(this.folder, name);
      if (typeof found !== 'string') files.set(name, found);
    }
    return files;
  }
}
