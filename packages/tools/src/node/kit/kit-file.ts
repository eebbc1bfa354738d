import { basename, extname } from 'node:path';
import type { Engine } from '@emptydesk/core';
import { kit, type Story } from '@emptydesk/core/authoring';
import type { Fault } from '@emptydesk/core/check';
import { createStoryFileEngine } from '@emptydesk/core/stores';
import { Failure, UsageFailure } from '../../failure';
import { type Limits, stepTimeoutMs, TIMED_OUT, timeoutMessage } from '../../limits';
import { Media } from '../../media/media';
import { findSettings, mediaFolderOf } from '../../settings/settings-file';
import type { FileSystem } from '../../story/file-system';
import type { StoryFile } from '../../story/story';
import type { NodeOpenOptions } from '../open-story-file';
import { hangsOnImport, withTimeout } from '../timeout';
import { NODE_ONLY, withAdvice } from './advice';
import { type Bundle, bundle } from './bundle';
import { declarationsIn } from './declarations';
import { overwritten } from './definitions';
import { KIT_FORMAT, startKitCheck } from './kit-format';
import { mentionsIn } from './media-names';
import { searchKitMedia } from './media-search';
import { checkImports, publishedCode } from './published-code';
import { rulesOf } from './rules';
import { SOURCE_NAME, SourceLocator } from './source-locator';

/** A pipe, such as `/dev/stdin`, has no extension. */
const CODE_EXTENSION = /^(\.[cm]?[jt]s|\.[jt]sx)?$/i;

type Exported = Story | undefined | readonly (Story | undefined)[];

/** Fails if a file that is about to be read as JavaScript is named as something else. */
function checkExtension(files: FileSystem, path: string): void {
  const extension = extname(path);
  if (CODE_EXTENSION.test(extension) || !files.stat(path)) return;
  const rest = basename(path, extension);
  const advice = /\.(ink|json|[cm]?[jt]s)$/i.test(rest)
    ? `Save it as plain text, with the name ${rest}.`
    : 'A story is plain text, with a name that ends in .ink, .json, .mjs, .js or .ts.';
  throw new Failure(`Cannot open ${path}. Its extension is ${extension}. ${advice}`);
}

/** Runs a bundle's top level, and then the function that it exports, if it does. */
async function evaluate(
  { code }: Bundle,
  limits: Limits | undefined,
): Promise<{ exported: Exported; always: unknown }> {
  const url = `data:text/javascript,${encodeURIComponent(`${code}\n//# sourceURL=${SOURCE_NAME}`)}`;
  const ms = limits && stepTimeoutMs(limits);
  if (ms && (await hangsOnImport(ms, url))) throw new Error(timeoutMessage('The top level of the file', ms));
  const { default: exported, always } = await import(url);
  if (typeof exported !== 'function') return { exported, always };
  if (!ms) return { exported: await exported(kit), always };
  const built = withTimeout(ms, (): Exported => exported(kit));
  if (built === TIMED_OUT) throw new Error(timeoutMessage('The function that builds the story', ms));
  return { exported: await built, always };
}

const isStory = (value: Story | undefined): value is Story => Boolean(value?.scenes);

/** A fault for each key that two scenes have. JavaScript keeps the last, so no search can find the other. */
function repeatedScenes(stories: readonly Story[], locator: SourceLocator): Fault[] {
  const ids = stories.flatMap(({ scenes }) => Object.keys(scenes));
  return ids.flatMap((scene) => {
    // Where two of the file's stories share a key, its second definition is no mistake.
    if (ids.indexOf(scene) !== ids.lastIndexOf(scene)) return [];
    const lost = overwritten(locator.definitions, scene);
    const message = `Two scenes are called "${scene}", and only one counts. The other is at ${lost?.place}.`;
    return lost ? [{ kind: 'malformed', scene, message, route: null }] : [];
  });
}

/** Bundles a kit story with all that it imports, and runs it as it will run on the platform. */
export async function loadKitFile(path: string, options: NodeOpenOptions): Promise<StoryFile> {
  const { files, limits } = options;
  checkExtension(files, path);
  if (options.entries) throw new UsageFailure('--entry is for ink. A kit story starts at its "start".');
  const settings = findSettings(files, path, options.onRead);
  const mediaFolder = mediaFolderOf(files, path, settings);
  const bundled = await bundle(path, options);
  const locator = new SourceLocator(path, bundled);
  let stories: Story[];
  let engine: Engine;
  let always: unknown;
  try {
    const evaluated = await evaluate(bundled, limits);
    const exported = [evaluated.exported].flat();
    always = evaluated.always;
    if (exported.length === 0 || !exported.every(isStory))
      throw new Error('It should hold: export default (kit) => kit.story({ … }), or a list of such stories.');
    stories = exported;
    engine = createStoryFileEngine(stories);
  } catch (error) {
    throw new Failure(locator.describeError(error));
  }
  const rulesFor = options.hasRules ? rulesOf(path, stories, always, settings) : undefined;
  let media: Media | undefined;
  const file: StoryFile = {
    ...KIT_FORMAT,
    path,
    engine,
    settings,
    // This parses the code, which play does not need.
    get media() {
      media ??= new Media(files, mediaFolder, mentionsIn(bundled, stories));
      return media;
    },
    startCheck: (story, checkLimits, checkOptions) =>
      startKitCheck(story, checkLimits, {
        ...checkOptions,
        declarations: declarationsIn(bundled),
        always: rulesFor?.(story.id),
      }),
    describeFault: ({ scene, message }) => `${locator.placeOf(scene)}: ${withAdvice(message)}`,
    describeError: (error) => locator.describeError(error),
    faults: () => [...repeatedScenes(stories, locator), ...file.media.faults()],
    pageCode: (id) => ({ format: 'kit', id, load: publishedCode(bundled.code) }),
    checkExportable(faults) {
      checkImports(bundled);
      const needsNode = faults.find(({ message }) => message.includes(NODE_ONLY));
      if (needsNode) throw new Failure(file.describeFault(needsNode));
    },
    searchMedia: (searchLimits, maxStates) => searchKitMedia(file, bundled, searchLimits, maxStates),
  };
  return file;
}
