import { causeOf } from '@emptydesk/core/player';
import type { Finds, HelperJob, InkExploration, InkStory, openInk, Warning } from '@emptydesk/ink/check';
import { runWithinLimits } from '../check/run-check';
import { CompileFailure, Failure } from '../failure';
import { Media } from '../media/media';
import { findSettings, mediaFolderOf, styleSheetOf } from '../settings/settings-file';
import { fileNameOf, folderOf, isCompiledInk, readStoryText, realPathOf } from '../story/file-system';
import type { OpenOptions } from '../story/open-story';
import type { StoryFile } from '../story/story';
import { compileWithRules } from './rules';
import { refusingUnknown } from './unknown-names';

const MAX_ID_LENGTH = 40;
/** Compiled ink of so many characters has some thousands of lines. */
const LARGE_SCRIPT = 500_000;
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
  /** Starts threads that play the script beside a check. Gives a function that stops them. */
  readonly startHelpers?: (job: HelperJob, onFinds: (finds: Finds) => void) => () => void;
}

function inkFile(
  compiled: string,
  ink: InkStory,
  startHelpers: (
    options: Pick<HelperJob, 'seed' | 'from' | 'target'>,
    onFinds: (finds: Finds) => void,
  ) => (() => void) | undefined,
  { css, ...parts }: Pick<StoryFile, 'path' | 'media' | 'warnings' | 'settings'> & { readonly css?: string },
): StoryFile {
  const { path, media } = parts;
  const withPlace = (message: string): string => (STARTS_WITH_LINE.test(message) ? message : `${path}: ${message}`);
  return {
    ...parts,
    engine: ink.engine,
    guessed: ink.guess.guessed,
    links: ink.links,
    gameMovesIn: ink.gameMovesIn,
    recognises: ink.recognises,
    // An ink turn counts its own steps, and names the line of an endless loop.
    run: (_ms, work) => work(),
    startCheck(_story, _limits, options) {
      const check = ink.startCheck(options);
      const { seed, from, target } = options;
      return {
        ...check,
        isLarge: compiled.length > LARGE_SCRIPT,
        startHelpers: () => startHelpers({ seed, from, target }, check.addFinds),
      };
    },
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
      ...ink.guess.settings,
      css,
      compiled: audience === 'author' ? compiled : ink.published(),
    }),
  };
}

/** Loads an ink script with its includes, or compiled ink. The story's id is `keptName`, or else the file's name. */
export async function loadInkFile(
  path: string,
  keptName: string | undefined,
  tools: InkTools,
  { files, onRead, onWarning, entries, isForReaders, hasRules }: OpenOptions,
): Promise<StoryFile> {
  const name = fileNameOf(path).replace(/(\.ink)?\.(ink|json|js)$/i, '');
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
  const settings = findSettings(files, path, onRead);
  const mediaFolder = mediaFolderOf(files, path, settings);
  const css = styleSheetOf(files, settings, onRead);
  const game = { ...settings?.settings, ...(entries && { entries }) };
  const onUnknown = refusingUnknown(files, settings, entries !== undefined);
  const isJson = isCompiledInk(files, path);
  try {
    const compile = async (source: string, listener: typeof onEvent): Promise<string> =>
      isJson ? source : tools.compile({ text: source, path, folder }, listener);
    const { compiled, invariants } = await compileWithRules(
      { files, text, path, isJson, settings: hasRules ? settings : undefined },
      compile,
      onEvent,
    );
    const ink = tools.open(compiled, { id, name, file: path, game, onUnknown, isForReaders, invariants });
    const job = { compiled, id, file: path, game: ink.guess.settings, invariants };
    return inkFile(compiled, ink, (options, onFinds) => tools.startHelpers?.({ ...job, ...options }, onFinds), {
      path,
      media: new Media(files, mediaFolder, ink.mediaTags),
      warnings,
      settings,
      css,
    });
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw isJson ? new Failure(`${path}: ${causeOf(error)}`) : new CompileFailure(causeOf(error));
  }
}
