import type { Action, Turn } from '@emptydesk/core';
import { firstTurn, type Limits, type OpenStory, runGuarded, traceHead, traceRow } from '@emptydesk/tools';
import { attempt, UsageFailure } from '@emptydesk/tools/failure';
import { EXIT, exitOnOutputError, isClosed } from '../failure';
import { readLines } from '../files/read-lines';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { readAfter } from '../play/save-file';
import { processLimits } from '../process-limits';

/** The exit status depends on every answer, so the trace goes on when nobody reads it. But the input may be endless. */
const MAX_UNREAD_ROWS = 10_000;

interface TraceFlags {
  readonly seed?: string;
  readonly from?: string;
  readonly after?: string;
}

/** The opening of a sequel, after the finished game in a file. */
function openingAfter(story: OpenStory, limits: Limits, seed: string, path: string): Turn {
  return runGuarded(story, limits, 'The opening', () => {
    const after = readAfter(path, story);
    return attempt(story, () => story.engine.start({ seed, story: story.id, after }));
  });
}

/** `emptydesk trace`. */
export async function trace(host: Host, name: string | undefined, flags: TraceFlags): Promise<number> {
  const { seed = '', from, after: afterFile } = flags;
  if (flags.seed === undefined && from === undefined)
    throw new UsageFailure(
      afterFile === undefined ? 'Say where to start, with --seed or --from.' : 'Say which seed to play, with --seed.',
    );
  const limits = processLimits(host);
  const story = await openStory(host, { name, save: from }, limits);
  const { engine } = story;
  let [state] = afterFile === undefined ? firstTurn(story, limits, seed) : openingAfter(story, limits, seed, afterFile);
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
