import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cleanText } from '@emptydesk/core/player';
import { exportNotes, pageFor, prepareExport, scopeOfPage } from '@emptydesk/tools';
import { EXIT, warn, writing } from '../failure';
import { storyFileStores } from '../files/data-folder';
import { writeText } from '../files/text-file';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { processLimits } from '../process-limits';
import type { EntryFlags } from '../story-file';

const HEAD_BYTES = 4096;
const NOT_KEPT_IN_CI = 'In CI it would be thrown away, and each page would lose the games of the one before.';

interface ExportFlags extends EntryFlags {
  readonly out: string;
  /** The files of `--media`, or false for `--no-media`. */
  readonly media?: readonly string[] | false;
}

/** The id of the story in the page at a path, if there is one. Throws if some other file is there. */
function scopeAt(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const head = Buffer.alloc(HEAD_BYTES);
  const file = openSync(path, 'r');
  try {
    return scopeOfPage(head.toString('utf8', 0, readSync(file, head)));
  } finally {
    closeSync(file);
  }
}

/** `emptydesk export`. */
export async function exportStory(
  host: Host,
  name: string | undefined,
  { out, media, entry }: ExportFlags,
): Promise<number> {
  const limits = processLimits(host);
  const story = await openStory(host, { name, platform: 'browser', entries: entry, isForReaders: true }, limits);
  const plan = await prepareExport(story, limits, { seed: host.freshSeed(), listed: media === false ? [] : media });
  if (!plan) return EXIT.interrupted;
  for (const warning of plan.warnings) warn(host, warning);
  const tell = (message: string): void => void host.stdout.write(`${cleanText(message)}\n`);
  const replacedId = writing(out, () => scopeAt(out));
  const isInCi = !['', '0', 'false'].includes(host.env.CI ?? '');
  story.identity?.ensure({ stores: storyFileStores(host), tell, whyNotKept: isInCi ? NOT_KEPT_IN_CI : undefined });
  const playerFor = (format: string): string => readFileSync(join(host.assets, 'players', `${format}.txt`), 'utf8');
  writing(out, () => writeText(out, pageFor(story, plan, playerFor)));
  tell(`Wrote ${out}. Open it in a browser, or send it to a friend.`);
  exportNotes(story, plan, replacedId).forEach(tell);
  return EXIT.ok;
}
