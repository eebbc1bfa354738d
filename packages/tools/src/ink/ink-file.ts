import { causeOf } from '@emptydesk/core/player';
import type { InkExploration, InkStory, openInk, Warning } from '@emptydesk/ink/check';
import { runWithinLimits } from '../check/run-check';
import { CompileFailure, Failure } from '../failure';
import { Media } from '../media/media';
import { fileNameOf, folderOf, readStoryText, realPathOf } from '../story/file-system';
import type { OpenOptions } from '../story/open-story';
import type { StoryFile } from '../story/story';

const MAX_ID_LENGTH = 40;
const STARTS_WITH_LINE = /^.+?:\d+: /;

/** A script to compile. It is plain data, so that it can be sent to a thread. */
export interface CompileJob {
  readonly text: string;
  /** Its path as the author gave it, for messages. */
  readonly path: string;
  readonly folder: string;
}

export type CompileEvent = { readonly read: string } | { readonly warning: Warning };

/** The parts of loading that need inkjs. They are passed in, so that Node can load them late and limit them. */
export interface InkTools<Compiled = string | Promise<string>> {
  readonly compile: (job: CompileJob, onEvent: (event: CompileEvent) => void) => Compiled;
  readonly open: typeof openInk;
}

function inkFile(path: string, compiled: string, ink: InkStory, media: Media, warnings: Warning[]): StoryFile {
  const withPlace = (message: string): string => (STARTS_WITH_LINE.test(message) ? message : `${path}: ${message}`);
  return {
    path,
    engine: ink.engine,
    media,
    warnings,
    recognises: ink.recognises,
    // An ink turn counts its own steps, and names the line of an endless loop.
    run: (_ms, work) => work(),
    startCheck: (_story, _limits, options) => ink.startCheck(options),
    async text(story, limits, seed) {
      // What a line says depends on all that is glued to it, so it takes a search to find the lines.
      let check: InkExploration | undefined;
      const { stopReason } = await runWithinLimits(story, limits, (options) => {
        check = ink.startCheck({ ...options, seed, keepsText: true });
        return check;
      });
      return { markdown: check?.text() ?? '', stopReason };
    },
    describeFault: ({ message }) => withPlace(message),
    describeError: (error) => withPlace(causeOf(error)),
    faults: () => media.faults(),
    pageCode: (id, audience) => ({
      format: 'ink',
      id,
      title: ink.title,
      compiled: audience === 'author' ? compiled : ink.published(),
    }),
  };
}

/** Loads an ink script with its includes, or compiled ink. The story's id is `keptName`, or else the file's name. */
export async function loadInkFile(
  path: string,
  keptName: string | undefined,
  tools: InkTools,
  { files, onRead, onWarning }: OpenOptions,
): Promise<StoryFile> {
  const name = fileNameOf(path).replace(/(\.ink)?\.(ink|json)$/i, '');
  const id =
    keptName ?? (name.normalize('NFKD').toLowerCase().match(/\w+/g)?.join('-') ?? 'story').slice(0, MAX_ID_LENGTH);
  const realPath = realPathOf(files, path);
  const folder = folderOf(files, path);
  let text: string;
  try {
    onRead?.(realPath);
    text = readStoryText(files, realPath);
  } catch (error) {
    throw new Failure(`Cannot open ${path}. ${causeOf(error)}`);
  }
  const warnings: Warning[] = [];
  const onEvent = (event: CompileEvent): void => {
    if ('read' in event) onRead?.(event.read);
    else {
      warnings.push(event.warning);
      onWarning?.(event.warning);
    }
  };
  const isJson = /\.json$/i.test(path);
  try {
    const compiled = isJson ? text : await tools.compile({ text, path, folder }, onEvent);
    const ink = tools.open(compiled, { id, name, file: path });
    return inkFile(path, compiled, ink, new Media(files, folder, ink.mediaTags), warnings);
  } catch (error) {
    throw isJson && !(error instanceof Failure)
      ? new Failure(`${path}: ${causeOf(error)}`)
      : new CompileFailure(causeOf(error));
  }
}
