import type { Report } from '@emptydesk/core/check';
import { directionOf } from '@emptydesk/core/player';
import { GENERATOR_TAG, type PageStoryCode, pageHtml, playScript } from '@emptydesk/web/page';
import { runCheck } from '../check/run-check';
import { Failure } from '../failure';
import type { Limits } from '../limits';
import type { MediaFile } from '../media/find-media';
import { SEARCH_INCOMPLETE } from '../media/media';
import { firstTurn } from '../story/run-guarded';
import type { OpenStory } from '../story/story';
import { idLine, nameIn } from '../story/story-id';
import { checkMediaSize, listedNames, mediaForPage } from './page-media';

/** The most states to visit in a quick look for faults, and in a search for what a computed name can be. */
const QUICK_CHECK_STATES = 5000;
const QUICK_PLAY_TURNS = 200;
const MEDIA_SEARCH_STATES = 50_000;
export const HAS_FAULTS = 'This story seems to have faults. Check it to see them.';
const NO_ENTRIES =
  'The page plays from the top, which does not lead to most of the text. To offer knots to start at, name them as entries, with --entry or in emptydesk.json.';
const ANOTHER_ID =
  'The page that this replaces had another id, so its readers’ games will not be found. If this is the same story, change its id line to:';

export interface ExportPlan {
  /** The pictures and sounds for the page, by name. */
  readonly media: ReadonlyMap<string, MediaFile>;
  readonly warnings: readonly string[];
}

/**
 * Tries each story in a file, and fails if the page would lack something. `listed` is the files that the author says a
 * computed name can stand for. It gives nothing if it is interrupted.
 */
export async function prepareExport(
  story: OpenStory,
  limits: Limits,
  { seed, listed }: { readonly seed: string; readonly listed?: readonly string[] },
): Promise<ExportPlan | undefined> {
  const { engine, file } = story;
  if (!file) return { media: new Map(), warnings: [] };
  const { media } = file;
  // The search can take a minute, so what can be refused without it comes first.
  file.checkExportable?.([]);
  checkMediaSize(media.filesOf([...media.written, ...listedNames(media, listed ?? [])]));
  const mediaStates = media.computed.length > 0 ? MEDIA_SEARCH_STATES : QUICK_CHECK_STATES;
  // With no picture or sound, a script's proof has nothing to decide, and a little play finds its plain faults.
  const inkStates = media.isMentioned ? mediaStates : QUICK_PLAY_TURNS;
  const maxStates = file.searchMedia ? QUICK_CHECK_STATES : inkStates;
  const reports: Report[] = [];
  for (const { id } of engine.stories) {
    firstTurn({ ...story, id }, limits, seed);
    const report = await runCheck({ ...story, id }, limits, { seed: 1, maxStates, tracksMedia: true });
    if (report.stopReason === 'interrupt') return undefined;
    reports.push(report);
  }
  const faults = reports.flatMap((each) => each.faults);
  if (faults.length > 0) file.checkExportable?.(faults);
  let whyIncomplete = reports.every(({ complete }) => complete) ? undefined : SEARCH_INCOMPLETE;
  if (file.searchMedia && media.isMentioned) whyIncomplete = await file.searchMedia(limits, mediaStates);
  const [missing] = media.faults();
  if (missing) throw new Failure(file.describeFault(missing));
  const isDriven = (file.guessed?.entries.length ?? 0) > 0;
  return {
    media: mediaForPage(file, whyIncomplete, listed),
    warnings: [
      ...(isDriven ? [NO_ENTRIES] : []),
      ...(faults.some(({ kind }) => kind !== 'unreached-text') ? [HAS_FAULTS] : []),
    ],
  };
}

/** The web page that plays a story. `playerFor` gives the web package's built player for a format. */
export function pageFor(
  { engine, file, id, title, identity }: OpenStory,
  { media }: ExportPlan,
  playerFor: (format: PageStoryCode['format']) => string,
): string {
  const code = file?.pageCode(id, 'reader') ?? { format: 'built-in', id };
  const tag = engine.stories.find((each) => each.id === id)?.language;
  return pageHtml({
    title,
    language: tag ? { tag, direction: directionOf(tag) } : undefined,
    scope: identity?.id,
    media: [...media].map(([name, { dataUrl }]) => [name, dataUrl()]),
    script: playScript(playerFor(code.format), code),
  });
}

/** The id of the story in an exported page, from the page's first lines. Throws if it is some other file. */
export function scopeOfPage(head: string): string | undefined {
  if (head.split('\n').some((line) => line.trim() === GENERATOR_TAG))
    return /<main [^>]*data-scope="([\w-]+)"/.exec(head)?.[1];
  throw new Error('The file is there already and is not an exported story, so it has been left alone.');
}

/** What to tell the author of a page that has been written over one with the id `replacedId`. */
export function exportNotes({ identity }: OpenStory, { media }: ExportPlan, replacedId: string | undefined): string[] {
  const notes = media.size > 0 ? [`The page includes ${[...media.keys()].join(', ')}`] : [];
  if (identity?.id && replacedId && replacedId !== identity.id && nameIn(replacedId))
    notes.push(`${ANOTHER_ID} ${idLine(replacedId)}`);
  return notes;
}
