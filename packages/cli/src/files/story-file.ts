import { dirname } from 'node:path';
import type { Engine } from '@emptydesk/core';
import { createEngine, type Story, StoryError } from '@emptydesk/core/authoring';
import { causeOf } from '@emptydesk/core/player';
import type { Fault } from '@emptydesk/core/testing';
import { withAdvice } from '../authors/advice';
import { type Bundle, bundle } from '../authors/bundle';
import { type Definition, definitionsIn, overwritten } from '../authors/definitions';
import { Media } from '../authors/media';
import { mentionsIn } from '../authors/media-names';
import { lendKit } from '../authors/own-kit';
import { STALLED, stallMessage, stallsOnImport, within } from '../authors/stalls';
import { Failure } from '../failure';
import { type AuthorFile, type Loading, realPath } from './author-file';
import { checkCodeExtension } from './story-text';

/** What the bundle is called in stack traces. */
const SOURCE_NAME = 'emptydesk-story-file';
const STACK_FRAME = new RegExp(`${SOURCE_NAME}:(\\d+):(\\d+)`);

type Exported = Story | undefined | readonly (Story | undefined)[];

/** Runs a bundle's top level, and then the function that it exports, if it does. */
async function run({ code }: Bundle, { assets, limits }: Loading): Promise<Exported> {
  const url = `data:text/javascript,${encodeURIComponent(`${code}\n//# sourceURL=${SOURCE_NAME}`)}`;
  const ms = limits?.patienceMs;
  if (ms && (await stallsOnImport(ms, url, assets))) throw new Error(stallMessage('The top level of the file', ms));
  const kit = lendKit();
  const { default: made } = await import(url);
  if (typeof made !== 'function') return made;
  if (!ms) return made(kit);
  const built = within(ms, (): Exported => made(kit));
  if (built === STALLED) throw new Error(stallMessage('The function that builds the story', ms));
  return built;
}

const isStory = (made: Story | undefined): made is Story => Boolean(made?.scenes);

/** An author's story file, with everything that it imports. */
export class StoryFile implements AuthorFile {
  readonly warnings = [];
  #definitions: Definition[] | undefined;
  #media: Media | undefined;
  #stories: readonly Story[] = [];

  private constructor(
    readonly path: string,
    readonly bundle: Bundle,
  ) {}

  /** Runs a story file as it will run on a platform, and builds an engine that checks its stories as they play. */
  static async load(path: string, loading: Loading): Promise<{ engine: Engine; file: StoryFile }> {
    checkCodeExtension(path);
    const file = new StoryFile(path, await bundle(path, loading.platform, loading.onRead));
    try {
      const stories = [await run(file.bundle, loading)].flat();
      if (stories.length === 0 || !stories.every(isStory))
        throw new Error('It should hold: export default (kit) => kit.story({ … }), or a list of such stories.');
      file.#stories = stories;
      return { engine: createEngine(stories, { strict: true }), file };
    } catch (error) {
      throw new Failure(file.explain(error));
    }
  }

  get code(): string {
    return this.bundle.code;
  }

  get media(): Media {
    this.#media ??= new Media(dirname(realPath(this.path)), mentionsIn(this.bundle, this.#stories));
    return this.#media;
  }

  get #sceneIds(): string[] {
    return this.#stories.flatMap(({ scenes }) => Object.keys(scenes));
  }

  get #all(): Definition[] {
    this.#definitions ??= definitionsIn(this.bundle);
    return this.#definitions;
  }

  /** `path:line:column` of a scene or, if it cannot be found, the path. Of two with one key, the last counts. */
  placeOf(scene: string | null | undefined): string {
    const named = this.#all.filter(({ name }) => name === scene);
    return (named.findLast(({ isScene }) => isScene) ?? named.at(-1))?.place ?? this.path;
  }

  /** A mistake in the story, as `path:line:column: cause`. */
  explain(error: unknown): string {
    const cause = withAdvice(causeOf(error).replace(/ from "data:.*/s, ''));
    const mistake = error instanceof StoryError ? error : undefined;
    const thrown = mistake?.code === 'threw' ? mistake.cause : error;
    if (mistake?.scene && thrown === error) return `${this.placeOf(mistake.scene)}: ${cause}`;
    const [, part] = /^(?:Variable|Journal entry) "(.+?)"/.exec(cause) ?? [];
    const [, line, column] = STACK_FRAME.exec(thrown instanceof Error ? (thrown.stack ?? '') : '') ?? [];
    const thrownAt = line && this.bundle.origin(Number(line), Number(column) - 1);
    const partAt = part && this.#all.find(({ name, isScene }) => name === part && !isScene)?.place;
    return `${partAt ?? thrownAt ?? this.placeOf(mistake?.scene)}: ${cause}`;
  }

  describe({ scene, message }: Fault): string {
    return `${this.placeOf(scene)}: ${withAdvice(message)}`;
  }

  faults(): Fault[] {
    return [...this.#repeatedScenes(), ...this.media.faults()];
  }

  /** A fault for each key that two scenes have. JavaScript keeps the last, so no search can find the other. */
  #repeatedScenes(): Fault[] {
    const ids = this.#sceneIds;
    // Where two of the file's stories share a key, its second definition is no mistake.
    return ids.flatMap((scene) => {
      if (ids.indexOf(scene) !== ids.lastIndexOf(scene)) return [];
      const lost = overwritten(this.#all, scene);
      const message = `Two scenes are called "${scene}", and only one counts. The other is at ${lost?.place}.`;
      return lost ? [{ kind: 'malformed', scene, message, route: null }] : [];
    });
  }
}
