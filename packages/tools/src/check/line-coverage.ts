import type { Report, UnreachedLine } from '@emptydesk/core/check';
import { counted } from './counted';

const MAX_PATHS = 20;
const MAX_REASONS = 12;
const MAX_RANGES = 15;

/** Numbers in order, with each unbroken range as its two ends: `48-51, 60`. */
function rangesOf(lines: readonly number[]): string {
  const starts = lines.filter((line, index) => lines[index - 1] !== line - 1);
  const ends = lines.filter((line, index) => lines[index + 1] !== line + 1);
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}-${ends[index]}`)).join(', ');
}

function placesIn(file: string, unreached: readonly UnreachedLine[]): string {
  const own = unreached.filter((each) => each.file === file);
  const paths = own.flatMap((each) => ('path' in each ? each.path : []));
  if (paths.length === 0) return rangesOf(own.map(({ line }) => line ?? 0));
  const more = paths.length > MAX_PATHS ? ' and others' : '';
  return `${paths.slice(0, MAX_PATHS).join(', ')}${more}. Check the .ink file to get line numbers.`;
}

/** Some lines, file by file. */
function byFile(lines: readonly UnreachedLine[]): string[] {
  return [...new Set(lines.map(({ file }) => file))].map((file) => `${file}: ${placesIn(file, lines)}`);
}

/** The lines of text that no game shows, by file, and why. */
export function unreachedLines({ unreached = [], reasons = [], faults }: Report, isFromSave: boolean): string[] {
  if (unreached.length === 0) return [];
  const aside = faults.some(({ kind }) => kind === 'unreached-text') ? '' : ', which is no fault';
  const largest = reasons.toSorted((a, b) => b.lines.length - a.lines.length).slice(0, MAX_REASONS);
  const told = reasons.filter((each) => largest.includes(each));
  const rest = reasons.flatMap((each) => (largest.includes(each) ? [] : each.lines));
  return [
    `${counted(unreached.length, 'line')} of text can never be shown${isFromSave ? ' after the save' : ''}${aside}:`,
    ...told.flatMap(({ reason, lines }) => [...byFile(lines).map((each) => `  ${each}`), `    ${reason}`]),
    ...byFile(rest).map((each) => `  ${each}`),
    ...(rest.length > 0 ? ['    The reasons for these are in the report of --json.'] : []),
  ];
}

/** The lines of text that have not been shown, and that some game may show. */
export function undecidedLines({ undecided = [] }: Report): string[] {
  if (undecided.length === 0) return [];
  const shortened = (ranges: string): string =>
    ranges.split(', ').length > MAX_RANGES ? `${ranges.split(', ', MAX_RANGES).join(', ')} and more` : ranges;
  return [
    `${counted(undecided.length, 'line')} of text ${undecided.length === 1 ? 'is' : 'are'} undecided: not shown, and not ruled out.`,
    ...byFile(undecided).map((each) => `  ${shortened(each)}`),
  ];
}

/** How many of a script's lines a search showed, if the report counts lines. */
export function lineCoverage({ states, unit, lines }: Report): string | undefined {
  const shown = lines && `${lines.shown.toLocaleString('en')} of ${counted(lines.total, 'line')} of text`;
  return shown && `It took ${counted(states, unit)}, and showed ${shown}. A route may not be the shortest.`;
}
