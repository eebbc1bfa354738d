import { counted } from '../check/counted';
import { Failure, UsageFailure } from '../failure';
import type { MediaFile } from '../media/find-media';
import type { Media } from '../media/media';
import type { StoryFile } from '../story/story';

const MIB = 2 ** 20;
const MAX_MEDIA_MIB = 100;
const MAX_NAMES = 5;

const inMib = (bytes: number): string => `${Math.ceil((bytes / MIB) * 10) / 10} MiB`;

/** Fails if these files are too large for a page, and names the largest. */
export function checkMediaSize(files: ReadonlyMap<string, MediaFile>): void {
  const total = [...files.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= MAX_MEDIA_MIB * MIB) return;
  const sorted = [...files].sort(([, a], [, b]) => b.bytes - a.bytes);
  const largest = sorted.slice(0, MAX_NAMES).map(([name, { bytes }]) => `${name} (${inMib(bytes)})`);
  const rest = sorted.length > MAX_NAMES ? `, and ${counted(sorted.length - MAX_NAMES, 'other file')}` : '';
  throw new Failure(
    `The pictures and sounds come to ${inMib(total)}, and the limit for a page is ${MAX_MEDIA_MIB} MiB: ${largest.join(', ')}${rest}. Make them smaller, or host them and name them by URL.`,
  );
}

/** The names by which a story may ask for the files of `--media`. A page finds a file only by its exact name. */
export function listedNames(media: Media, listed: readonly string[]): string[] {
  const starts = [...media.computed.map(({ name }) => name), ...media.shown].filter((name) => name !== '');
  const prefixes = new Set(starts.map((name) => (name.startsWith('./') ? './' : '')));
  return listed.flatMap((given) => {
    const name = media.normalize(given);
    const found = media.find(name);
    if (typeof found === 'string') throw new UsageFailure(`The file "${given}" of --media ${found}.`);
    return prefixes.size > 0 ? [...prefixes].map((prefix) => prefix + name) : [name];
  });
}

/** A name is computed, and the author must say which files it can stand for, beside those that were `seen`. */
export class MediaListNeeded extends Failure {
  constructor(
    message: string,
    readonly seen: readonly string[],
  ) {
    super(message);
  }
}

function askForList(file: StoryFile, whyIncomplete: string, seen: readonly string[]): Failure {
  const message = [
    `The name of a picture or a sound is computed, and export cannot tell which files it stands for: ${whyIncomplete}.`,
    'List each of them with --media FILE, relative to the story file, or give --no-media if there are no more.',
    ...(seen.length > 0 ? [`These were seen, and will be included: ${seen.join(', ')}.`] : []),
  ].join(' ');
  const scene = file.media.computed[0]?.scene ?? null;
  return new MediaListNeeded(file.describeFault({ kind: 'malformed', scene, message, route: null }), seen);
}

/**
 * The files to put in a page, after the search. If the search may have missed a file with a computed name, and the
 * author has not `listed` the files, it fails and asks for them.
 */
export function mediaForPage(
  file: StoryFile,
  whyIncomplete: string | undefined,
  listed: readonly string[] | undefined,
): Map<string, MediaFile> {
  const { media } = file;
  const seen = [...media.filesOf(media.shown).keys()].filter((name) => !media.written.has(name)).sort();
  if (whyIncomplete && !listed && (media.computed.length > 0 || seen.length > 0))
    throw askForList(file, whyIncomplete, seen);
  const names = [...media.shown, ...(whyIncomplete ? media.written : []), ...listedNames(media, listed ?? [])];
  const files = media.filesOf(names.sort());
  checkMediaSize(files);
  return files;
}
