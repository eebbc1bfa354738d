import { isChecked, lcovOf, type Result, sarifOf, unusedAllowances } from '@emptydesk/tools';
import { UsageFailure } from '@emptydesk/tools/failure';
import { version } from '../../package.json';
import { writing } from '../failure';
import { checkWritable, writeText } from '../files/text-file';

export interface ReportFlags {
  readonly sarif?: string;
  readonly lcov?: string;
}

/** A report must not replace a story that was named in its place by a slip. */
const STORY_FILE = /\.(ink|[cm]?[jt]s)$|(^|[\\/])emptydesk\.json$/i;

/** Throws before a check if its reports could not be written after it. */
export function checkReportFiles({ sarif, lcov }: ReportFlags): void {
  for (const path of [sarif ?? [], lcov ?? []].flat()) {
    if (STORY_FILE.test(path))
      throw new UsageFailure(`${path} is named as a story's file. Name another for the report.`);
    writing(path, () => checkWritable(path));
  }
}

export function writeReportFiles({ sarif, lcov }: ReportFlags, results: readonly Result[]): void {
  const checked = results.filter(isChecked);
  if (sarif !== undefined) writing(sarif, () => writeText(sarif, sarifOf(results, unusedAllowances(checked), version)));
  if (lcov === undefined || checked.length === 0) return;
  const text = lcovOf(checked);
  if (!text) throw new UsageFailure('--lcov counts the lines of text in .ink files, and this story has none.');
  writing(lcov, () => writeText(lcov, text));
}
