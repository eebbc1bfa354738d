// The process that loads and checks one draft. The server runs no story code, so none can hang it.
import { causeOf } from '@emptydesk/core/player';
import type { Fault } from '@emptydesk/core/testing';
import type { Warning } from '@emptydesk/ink/check';
import type { Findings } from '@emptydesk/web/dev';
import { faultCount } from '../authors/counted';
import { Flowchart } from '../authors/flowchart';
import { Limits } from '../authors/limits';
import { type Outcome, search } from '../authors/search';
import { stopWords } from '../authors/stop-words';
import { firstTurn } from '../authors/subject';
import { type ChosenStory, openStoryFile } from '../chosen-story';
import { warningText } from '../failure';
import { processHost } from '../process-host';
import type { Message } from './drafts';
import { layOut } from './layout';

const host = processHost(__dirname);

/** Waits until a message has gone, since the work that follows may never let it go. */
function send(message: Message): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, undefined, undefined, sent));
}

function verdictOf({ report }: Outcome, limits: Limits): string {
  const stop = report.stopReason;
  const found = faultCount(report.faults);
  if (!stop) return `${found}.`;
  const reasons = stop === 'unsupported' ? report.notes : [];
  return [`${found} so far. The search stopped ${stopWords(stop, report, limits).where}.`, ...reasons].join(' ');
}

/** A fault with its place. What the story's own code threw is thrown again, since only its stack has the line. */
function describe({ engine, id, file }: Required<ChosenStory>, fault: Fault): string {
  if (fault.kind !== 'threw' || !fault.route) return file.describe(fault);
  try {
    let [state] = engine.start({ seed: fault.route.seed, story: id });
    for (const action of fault.route.actions) [state] = engine.step(state, action);
    for (const type of ['look', 'hint'] as const) engine.step(state, { type });
    engine.view(state);
  } catch (error) {
    return file.explain(error);
  }
  return file.describe(fault);
}

async function examine(story: Required<ChosenStory>): Promise<void> {
  const limits = new Limits(host);
  const chart = new Flowchart();
  chart.place(firstTurn(story, '1', limits)[1].at(-1));
  const outcome = await search(host, story, limits, { onExample: (turn) => chart.add(turn) });
  const faults = outcome.report.faults.map((fault) => ({
    ...fault,
    message: describe(story, fault),
  }));
  for (const { path } of story.file.media.files().values()) await send({ type: 'read', path });
  const verdict = [verdictOf(outcome, limits), ...story.file.warnings.map(warningText)].join(' ');
  const findings: Findings = { story: story.id, verdict, faults };
  // A large map takes long to lay out, so the faults go first.
  await send({ type: 'findings', findings });
  await send({ type: 'findings', findings: { ...findings, map: layOut(chart.graph()) } });
}

async function checkDraft(name: string): Promise<void> {
  const limits = new Limits(host);
  const onRead = (path: string): void => void send({ type: 'read', path });
  const onWarning = (warning: Warning): void => void send({ type: 'warning', text: warningText(warning) });
  const story = await openStoryFile(name, { assets: host.assets, platform: 'browser', limits, onRead, onWarning });
  const ids = new Set([story.id, ...story.engine.stories.map(({ id }) => id)]);
  for (const id of ids) firstTurn({ ...story, id }, '1', limits);
  // No id is added here, since the author's editor has the file open.
  const scopes = [story.identity.id ?? [], story.identity.pathScope].flat();
  await send({ type: 'draft', code: story.file.code, story: story.id, scopes });
  for (const { path } of story.file.media.files().values()) await send({ type: 'read', path });
  for (const id of ids) await examine({ ...story, id });
}

process.on('disconnect', () => process.exit());
process.once('message', async (name) => {
  await checkDraft(String(name)).catch((error) => send({ type: 'error', error: causeOf(error) }));
  process.exit();
});
