import { cleanText } from '@emptydesk/core/player';
import {
  type Checked,
  checkEveryStory,
  folderText,
  isAccepted,
  isChecked,
  jsonOf,
  type Result,
  reportText,
  scriptsIn,
  statusOf,
  unusedAllowances,
  warningText,
  worstOf,
} from '@emptydesk/tools';
import { messagesOf, UsageFailure } from '@emptydesk/tools/failure';
import { EXIT, warn } from '../failure';
import { DISK } from '../files/disk';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { type LimitFlags, processLimits } from '../process-limits';
import type { EntryFlags } from '../story-file';
import { jsonLine } from '../terminal/inert';
import { checkReportFiles, type ReportFlags, writeReportFiles } from './report-files';

/** What `check` and `map` both take. */
export interface SearchFlags extends LimitFlags, EntryFlags {
  readonly seed?: readonly string[];
  readonly maxStates?: number;
  readonly from?: string;
}

interface CheckFlags extends SearchFlags, ReportFlags {
  readonly after?: string;
  readonly json?: boolean;
}

const wasInterrupted = (result: Result): boolean => isChecked(result) && result.report.stopReason === 'interrupt';

function exitStatusOf(results: readonly Result[]): number {
  if (results.some(wasInterrupted)) return EXIT.interrupted;
  return results.every(isAccepted) ? EXIT.ok : EXIT.failure;
}

/** Checks each story of a file, and prints its report unless JSON is wanted. */
async function checkFile(host: Host, name: string | undefined, flags: CheckFlags): Promise<Checked[]> {
  const limits = processLimits(host, flags);
  const story = await openStory(
    host,
    { name, save: flags.from, after: flags.after, entries: flags.entry, hasRules: true },
    limits,
  );
  const checked = await checkEveryStory(story, limits, flags);
  if (!flags.json) host.stdout.write(checked.map((each) => reportText(each.story, each.report, limits)).join('\n'));
  return checked;
}

async function checkFolder(host: Host, folder: string, paths: readonly string[], flags: CheckFlags): Promise<Result[]> {
  if (flags.from !== undefined || flags.after !== undefined || flags.entry)
    throw new UsageFailure(
      '--from, --after and --entry are for one script. Name it, or put "entries" in emptydesk.json.',
    );
  const results: Result[] = [];
  for (const path of paths) {
    if (!flags.json) host.stdout.write(`== ${cleanText(path)}\n`);
    try {
      results.push(...(await checkFile(host, path, flags)));
    } catch (error) {
      results.push({ path, error });
      for (const message of messagesOf(error)) warn(host, message);
    }
    if (!flags.json) host.stdout.write('\n');
    if (results.some(wasInterrupted)) break;
  }
  const warnings = unusedAllowances(results.filter(isChecked));
  for (const warning of warnings) warn(host, warningText(warning));
  const stories = results.map((result, index) => ({ file: paths[index], ...jsonOf(result) }));
  host.stdout.write(
    flags.json ? jsonLine({ status: statusOf(results), stories, warnings }) : folderText(folder, results),
  );
  return results;
}

async function checkNamed(host: Host, name: string | undefined, flags: CheckFlags): Promise<Result[]> {
  const isBuiltIn = name === undefined || host.engine.stories.some(({ id }) => id === name);
  const scripts = isBuiltIn ? [] : scriptsIn(DISK, name);
  if (name && scripts.length > 0) return checkFolder(host, name, scripts, flags);
  const checked = await checkFile(host, name, flags);
  const warnings = unusedAllowances(checked);
  for (const warning of warnings) warn(host, warningText(warning));
  const worst = worstOf(checked);
  const stories = checked.length > 1 ? checked.map(({ report }) => ({ ...report, shown: undefined })) : undefined;
  if (flags.json && worst) host.stdout.write(jsonLine({ ...jsonOf(worst, warnings), stories }));
  return checked;
}

/** `emptydesk check`. */
export async function check(host: Host, name: string | undefined, flags: CheckFlags): Promise<number> {
  checkReportFiles(flags);
  const results = await checkNamed(host, name, flags).catch((error: unknown) => {
    const refused = { path: name ?? '', error };
    if (flags.json) host.stdout.write(jsonLine(jsonOf(refused)));
    writeReportFiles(flags, [refused]);
    throw error;
  });
  writeReportFiles(flags, results);
  return exitStatusOf(results);
}
