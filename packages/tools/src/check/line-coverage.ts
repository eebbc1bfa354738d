import type { Report, UnreachedLine } from '@emptydesk/core/check';
import { counted } from './counted';

const MAX_PATHS = 20;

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

/** The lines of text that no game shows, by file. */
export function unreachedLines({ unreached = [], faults }: Report, isFromSave: boolean): string[] {
  if (unreached.length === 0) return [];
  const aside = faults.some(({ kind }) => kind === 'unreached-text') ? '' : ', which is no fault';
  const files = [...new Set(unreached.map(({ file }) => file))];
  return [
    `${counted(unreached.length, 'line')} of text can never be shown${isFromSave ? ' after the save' : ''}${aside}:`,
    ...files.map((file) => `  ${file}: ${placesIn(file, unreached)}`),
  ];
}

/** How many of a script's lines a search showed, if the report counts lines. */
export function lineCoverage({ states, unit, lines }: Report): string | undefined {
  const shown = lines && `${lines.shown.toLocaleString('en')} of ${counted(lines.total, 'line')} of text`;
  return shown && `It took ${counted(states, unit)}, and showed ${shown}. A route may not be the shortest.`;
}
