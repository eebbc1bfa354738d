import type { Action } from '@emptydesk/core';
import { firstTurn, runGuarded, traceHead, traceRow } from '@emptydesk/tools';
import { attempt, UsageFailure } from '@emptydesk/tools/failure';
import { EXIT, exitOnOutputError, isClosed } from '../failure';
import { readLines } from '../files/read-lines';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { processLimits } from '../process-limits';
import type { EntryFlags } from '../story-file';

/** The exit status depends on every answer, so the trace goes on when nobody reads it. But the input may be endless. */
const MAX_UNREAD_ROWS = 10_000;

interface TraceFlags extends EntryFlags {
  readonly seed?: string;
  readonly from?: string;
  readonly after?: string;
}

/** `emptydesk trace`. */
export async function trace(host: Host, name: string | undefined, flags: TraceFlags): Promise<number> {
  const { seed = '', from, after: afterFile } = flags;
  if (flags.seed === undefined && from === undefined)
    throw new UsageFailure(
      afterFile === undefined ? 'Say where to start, with --seed or --from.' : 'Say which seed to play, with --seed.',
    );
  const limits = processLimits(host);
  const story = await openStory(host, { name, save: from, after: afterFile, entries: flags.entry }, limits);
  const { engine } = story;
  let [state] = firstTurn(story, limits, seed);
  let view = attempt(story, () => engine.view(state));

  let count = 0;
  let lastRow = Number.POSITIVE_INFINITY;
  host.stdout.off('error', exitOnOutputError).on('error', (error) => {
    if (!isClosed(error)) exitOnOutputError(error);
    lastRow = Math.min(lastRow, count + MAX_UNREAD_ROWS);
  });

  host.stdout.write(traceHead(view));
  for await (const line of view.ending ? [] : readLines(host.stdin)) {
    const before = view;
    const action: Action = line.trim() === '/timeout' ? { type: 'timeout' } : { type: 'input', text: line };
    // Each answer gets its own time, since the input may be slow to come.
    const [after, output] = runGuarded(story, processLimits(host), `Answer ${count + 1}`, () =>
      attempt(story, () => engine.step(state, action)),
    );
    state = after;
    view = attempt(story, () => engine.view(after));
    host.stdout.write(traceRow(++count, before, line, output, view));
    if (view.ending || count >= lastRow) break;
  }
  return EXIT.ok;
}
