import { basename, dirname, join } from 'node:path';
import type { Engine } from '@emptydesk/core';
import { causeOf } from '@emptydesk/core/player';
import type { Fault } from '@emptydesk/core/testing';
import type { InkStory, Warning } from '@emptydesk/ink/check';
import { Media } from '../authors/media';
import { Failure, Mistakes } from '../failure';
import { type AuthorFile, type Loading, realPath } from './author-file';
import { compileWithin, openWithin } from './compile-within';
import type { CompileEvent } from './ink-tools';
import { readStoryText } from './story-text';

const MAX_ID_LENGTH = 40;
/** How a message starts if it already names a line. */
const PLACED = /^.+?:\d+: /;

/** A script that hands compiled ink to a page. Nothing in it can end the element that it is put in. */
export function inkScript(compiled: string, id: string, title: string): string {
  return `playInk(${JSON.stringify(compiled)}, ${JSON.stringify({ id, title })});`.replaceAll('<', '\\u003c');
}

/** An ink script with its includes, or ink that has been compiled to JSON. */
export class InkFile implements AuthorFile {
  readonly media: Media;

  private constructor(
    readonly path: string,
    private readonly id: string,
    private readonly compiled: string,
    readonly ink: InkStory,
    readonly warnings: readonly Warning[],
  ) {
    this.media = new Media(dirname(realPath(path)), ink.mediaTags);
  }

  /** `keptName` is the name in the story's id, which stands for the file's name from then on. */
  static async load(path: string, loading: Loading, keptName?: string): Promise<{ engine: Engine; file: InkFile }> {
    const { assets, limits, onRead, onWarning } = loading;
    const tools = join(assets, 'ink-tools.cjs');
    const { compileScript: compile, openInk }: typeof import('./ink-tools') = require(tools);
    const real = realPath(path);
    const name = basename(path).replace(/(\.ink)?\.(ink|json)$/i, '');
    const id =
      keptName ?? (name.normalize('NFKD').toLowerCase().match(/\w+/g)?.join('-') ?? 'story').slice(0, MAX_ID_LENGTH);
    let text: string;
    try {
      onRead?.(real);
      text = readStoryText(real);
    } catch (error) {
      throw new Failure(`Cannot open ${path}. ${causeOf(error)}`);
    }
    const isJson = /\.json$/i.test(path);
    const job = { text, path, realPath: real };
    const warnings: Warning[] = [];
    const onEvent = (event: CompileEvent): void => {
      if ('read' in event) onRead?.(event.read);
      else {
        warnings.push(event.warning);
        onWarning?.(event.warning);
      }
    };
    try {
      let compiled = text;
      if (!isJson)
        compiled = limits ? await compileWithin({ job, compile, tools, onEvent }, limits) : compile(job, onEvent);
      const open = (): InkStory => openInk(compiled, { id, name, file: path });
      const ink = limits ? openWithin(open, path, limits) : open();
      const file = new InkFile(path, id, compiled, ink, warnings);
      return { engine: file.ink.engine, file };
    } catch (error) {
      throw isJson && !(error instanceof Failure)
        ? new Failure(`${path}: ${causeOf(error)}`)
        : new Mistakes(causeOf(error));
    }
  }

  get code(): string {
    return inkScript(this.compiled, this.id, this.ink.title);
  }

  #placed(message: string): string {
    return PLACED.test(message) ? message : `${this.path}: ${message}`;
  }

  explain(error: unknown): string {
    return this.#placed(causeOf(error));
  }

  describe({ message }: Fault): string {
    return this.#placed(message);
  }

  faults(): Fault[] {
    return this.media.faults();
  }
}
