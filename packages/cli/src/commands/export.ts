import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { causeOf, cleanText } from '@emptydesk/core/player';
import type { Fault, Report } from '@emptydesk/core/testing';
import { NODE_ONLY } from '../authors/advice';
import { Limits } from '../authors/limits';
import { MEDIA_SEARCH_STATES, searchKitMedia, UNFINISHED } from '../authors/media-search';
import { pageFor } from '../authors/page';
import { checkMediaSize, listedNames, mediaForPage } from '../authors/page-media';
import { checkImports } from '../authors/published-code';
import { search } from '../authors/search';
import { findSubject, firstTurn } from '../authors/subject';
import type { ChosenStory } from '../chosen-story';
import { EXIT, Failure, report } from '../failure';
import type { AuthorFile } from '../files/author-file';
import type { MediaFile } from '../files/media-folder';
import { idLine, nameIn } from '../files/story-id';
import { writeText } from '../files/text-file';
import type { Host } from '../host';

const QUICK_LOOK_STATES = 5000;
const OUR_PAGE = /^\s*<meta name="generator" content="emptydesk">\s*$/m;
const HEAD_BYTES = 4096;
const NOT_KEPT_IN_CI = 'In CI it would be thrown away, and each page would lose the games of the one before.';
const ANOTHER_ID =
  'The page that this replaces had another id, so its readers’ games will not be found. If this is the same story, change its id line to:';

interface ExportFlags {
  readonly out: string;
  /** The files of `--media`, or false for `--no-media`. */
  readonly media?: readonly string[] | false;
}

/** Throws if the file is there and is not a page of ours. Gives the id of the story that it holds, if it has one. */
function checkTarget(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const head = Buffer.alloc(HEAD_BYTES);
  const file = openSync(path, 'r');
  try {
    const text = head.toString('utf8', 0, readSync(file, head));
    if (OUR_PAGE.test(text)) return /<main [^>]*data-scope="([\w-]+)"/.exec(text)?.[1];
    throw new Error('The file is there already and is not an exported story, so it has been left alone.');
  } finally {
    closeSync(file);
  }
}

/**
 * Explores each story in a file, and fails if the page would lack something. Gives the pictures and sounds for the
 * page, or nothing after Ctrl-C.
 */
async function tryOut(
  host: Host,
  story: ChosenStory & { readonly file: AuthorFile },
  limits: Limits,
  listed: readonly string[] | undefined,
): Promise<Map<string, MediaFile> | undefined> {
  const { engine, file } = story;
  const { media, bundle } = file;
  const refuse = (fault: Fault | undefined): void => {
    if (fault) throw new Failure(file.describe(fault));
  };
  if (bundle) checkImports(bundle);
  // The search can take a minute, and these refusals need none.
  checkMediaSize(media.files([...media.written, ...listedNames(media, listed ?? [])]));
  const mediaStates = media.computed.length > 0 ? MEDIA_SEARCH_STATES : QUICK_LOOK_STATES;
  const reports: Report[] = [];
  for (const { id } of engine.stories) {
    firstTurn({ ...story, id }, host.freshSeed(), limits);
    const maxStates = file.ink ? mediaStates : QUICK_LOOK_STATES;
    const look = await search(host, { ...story, id }, limits, { maxStates, watchesMedia: true });
    if (look.report.stopReason === 'interrupt') return undefined;
    reports.push(look.report);
  }
  const faults = reports.flatMap((each) => each.faults);
  refuse(faults.find(({ message }) => message.includes(NODE_ONLY)));
  let doubt = reports.every(({ complete }) => complete) ? undefined : UNFINISHED;
  if (bundle && media.isMentioned) doubt = await searchKitMedia({ engine, bundle, media }, limits, mediaStates);
  refuse(media.faults()[0]);
  const files = mediaForPage(file, doubt, listed);
  if (faults.length > 0) report(host, 'This story seems to have faults. Run emptydesk check to see them.');
  return files;
}

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Failure(`Cannot write ${path}. ${causeOf(error)}`);
  }
}

/** `emptydesk export`. A story file is first run and started from the code that the page will hold. */
export async function exportStory(host: Host, name: string | undefined, { out, media }: ExportFlags): Promise<number> {
  const limits = new Limits(host);
  const story = await findSubject(host, { name, platform: 'browser' }, limits);
  const { file } = story;
  const files = file ? await tryOut(host, { ...story, file }, limits, media === false ? [] : media) : new Map();
  if (!files) return EXIT.interrupted;
  const say = (message: string): void => void host.stdout.write(`${cleanText(message)}\n`);
  const earlierId = writing(out, () => checkTarget(out));
  const isInCi = !['', '0', 'false'].includes(host.env.CI ?? '');
  const id = story.identity?.ensure(host, { tell: say, obstacle: isInCi ? NOT_KEPT_IN_CI : undefined });
  writing(out, () => writeText(out, pageFor(host, story, files)));
  say(`Wrote ${out}. Open it in a browser, or send it to a friend.`);
  if (files.size > 0) say(`Inside it: ${[...files.keys()].join(', ')}`);
  if (id && earlierId && earlierId !== id && nameIn(earlierId)) say(`${ANOTHER_ID} ${idLine(earlierId)}`);
  return EXIT.ok;
}
