import { cleanText } from '@emptydesk/core/player';
import { messagesOf } from '../failure';
import { counted, faultCount } from './counted';
import { isChecked, type Result, statusOf } from './results';

const hasPassed = (result: Result): boolean => isChecked(result) && result.report.status === 'passed';

function lineFor(result: Result): string {
  if (!isChecked(result)) return `${result.path}: error. ${messagesOf(result.error)[0]}`;
  const { status, faults, lines } = result.report;
  const shown = lines ? ` It showed ${lines.shown} of ${counted(lines.total, 'line')}.` : '';
  return `${result.story.file?.path}: ${status}. ${faultCount(faults)}.${shown}`;
}

/** What closes the check of a folder: a line for each script, with those that passed first, and the verdict. */
export function folderText(folder: string, results: readonly Result[]): string {
  const passed = results.filter(hasPassed).length;
  const verdict = `${folder}: ${statusOf(results)}. ${passed} of ${counted(results.length, 'script')} passed.`;
  return [
    ...results.filter(hasPassed).map(lineFor),
    ...results.filter((each) => !hasPassed(each)).map(lineFor),
    '',
    verdict,
  ]
    .map((line) => `${cleanText(line)}\n`)
    .join('');
}
