import type { Action, Output, View } from '@emptydesk/core';
import { cleanText } from '@emptydesk/core/player';
import { Limits } from '../authors/limits';
import { findSubject, firstTurn, guarded } from '../authors/subject';
import { attempt } from '../chosen-story';
import { EXIT, exitOnOutputError, Failure, isClosed } from '../failure';
import { readLines } from '../files/read-lines';
import type { Host } from '../host';

const MAX_CELL_LENGTH = 1000;
/** The exit status depends on every answer, so the trace goes on when nobody reads it. But the input may be endless. */
const MAX_UNREAD_ROWS = 10_000;

interface TraceFlags {
  readonly seed?: string;
  readonly from?: string;
}

/** Text that stays text in a Markdown table. */
function cell(text: string): string {
  return text.length > MAX_CELL_LENGTH
    ? '(too long)'
    : cleanText(text).replace(/[\\`*_[\]<>|&~$@]|:(?=\S)|(?<=www)\./g, '\\$&');
}

function answerText({ prompt }: View, line: string): string {
  const option = prompt?.kind === 'choice' ? prompt.options.find(({ key }) => key === line.trim()) : undefined;
  return option ? `${option.key}. ${option.label}` : line;
}

function resultText([first]: readonly Output[], { prompt, ending }: View): string {
  if (first?.type === 'rejected') return `Refused: ${first.text}`;
  return ending ? `Ending: ${ending.title}` : (prompt?.id ?? '');
}

/** `emptydesk trace`. */
export async function trace(host: Host, name: string | undefined, { seed, from }: TraceFlags): Promise<number> {
  if (seed === undefined && from === undefined)
    throw new Failure('Say where to start, with --seed or --from.', EXIT.wrongCall);
  const limits = new Limits(host);
  const story = await findSubject(host, { name, save: from }, limits);
  const { engine } = story;
  const row = (cells: readonly (string | number)[]): unknown =>
    host.stdout.write(`| ${cells.map(String).map(cell).join(' | ')} |\n`);
  let [state] = firstTurn(story, seed ?? '', limits);
  let view = attempt(story, () => engine.view(state));
  const values = (): number[] => view.stats.map(({ value }) => value);

  let count = 0;
  let lastRow = Number.POSITIVE_INFINITY;
  host.stdout.off('error', exitOnOutputError).on('error', (error) => {
    if (!isClosed(error)) exitOnOutputError(error);
    lastRow = Math.min(lastRow, count + MAX_UNREAD_ROWS);
  });

  const heads = ['Step', 'Prompt', 'Answer', ...view.stats.map(({ label }) => label), 'Next'];
  row(heads);
  row(heads.map(() => '---'));
  row([0, '', '', ...values(), resultText([], view)]);
  for await (const line of view.ending ? [] : readLines(host.stdin)) {
    const before = view;
    const action: Action = line.trim() === '/timeout' ? { type: 'timeout' } : { type: 'input', text: line };
    // Each answer gets its own time, since the input may be slow to come.
    const [after, output] = guarded(story, new Limits(host), `Answer ${count + 1}`, () =>
      attempt(story, () => engine.step(state, action)),
    );
    state = after;
    view = attempt(story, () => engine.view(after));
    row([++count, before.prompt?.id ?? '', answerText(before, line), ...values(), resultText(output, view)]);
    if (view.ending || count >= lastRow) break;
  }
  return EXIT.ok;
}
