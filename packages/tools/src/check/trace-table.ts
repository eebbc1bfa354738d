import type { Output, View } from '@emptydesk/core';
import { cleanText } from '@emptydesk/core/player';

const MAX_CELL_LENGTH = 1000;

/** Escapes whatever Markdown would read as markup. */
function cell(text: string): string {
  return text.length > MAX_CELL_LENGTH
    ? '(too long)'
    : cleanText(text).replace(/[\\`*_[\]<>|&~$@]|:(?=\S)|(?<=www)\./g, '\\$&');
}

const row = (cells: readonly string[]): string => `| ${cells.map(cell).join(' | ')} |\n`;

/** The last cells of a row: the stats, and where the turn led. */
function resultCells({ stats, prompt, ending }: View, first?: Output): string[] {
  const next = ending ? `Ending: ${ending.title}` : (prompt?.id ?? '');
  return [...stats.map(({ value }) => String(value)), first?.type === 'rejected' ? `Refused: ${first.text}` : next];
}

/** The headings of a trace table in Markdown, and the row of its opening. */
export function traceHead(opening: View): string {
  const headings = ['Step', 'Prompt', 'Answer', ...opening.stats.map(({ label }) => label), 'Next'];
  return [headings, headings.map(() => '---'), ['0', '', '', ...resultCells(opening)]].map(row).join('');
}

/** The row of one answer. */
export function traceRow(
  step: number,
  { prompt }: View,
  answer: string,
  output: readonly Output[],
  after: View,
): string {
  const option = prompt?.kind === 'choice' ? prompt.options.find(({ key }) => key === answer.trim()) : undefined;
  const shown = option ? `${option.key}. ${option.label}` : answer;
  return row([String(step), prompt?.id ?? '', shown, ...resultCells(after, output[0])]);
}
