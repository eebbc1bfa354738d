import { cleanText } from '@emptydesk/core/player';
import { counted, faultCount } from './counted';
import { isChecked, type Result, statusOf } from './results';

function lineFor(result: Result): string {
  if (!isChecked(result)) return `${result.path}: cannot be opened.`;
  const { status, faults, lines } = result.report;
  const shown = lines ? ` It showed ${lines.shown} of ${counted(lines.total, 'line')}.` : '';
  return `${result.story.file?.path}: ${status}. ${faultCount(faults)}.${shown}`;
}

/** What closes the check of a folder: a line for each script, and the verdict. */
export function folderText(folder: string, results: readonly Result[]): string {
  const passed = results.filter((result) => isChecked(result) && result.report.status === 'passed').length;
  const verdict = `${folder}: ${statusOf(results)}. ${passed} of ${counted(results.length, 'script')} passed.`;
  return [...results.map(lineFor), '', verdict].map((line) => `${cleanText(line)}\n`).join('');
}
