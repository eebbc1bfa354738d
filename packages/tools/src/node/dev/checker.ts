// The process that loads and checks one draft. The server runs no story code, so none can hang it.
import { type Fault, replayRoute } from '@emptydesk/core/check';
import { verdictText, warningText } from '../../check/report-text';
import type { CheckSummary } from '../../dev-status';
import { messagesOf } from '../../failure';
import type { Limits } from '../../limits';
import { layOut } from '../../map/layout';
import { graphStory } from '../../map/map-story';
import type { FileStory } from '../../story/open-story';
import { firstTurn } from '../../story/run-guarded';
import { type NodeOpenOptions, openStoryFile } from '../open-story-file';
import type { CheckerMessage, SessionOptions } from './session';

type DraftRequest = Pick<SessionOptions, 'name' | 'entries'>;

interface CheckerOptions extends Pick<NodeOpenOptions, 'files' | 'assets'> {
  /** Each story's check gets limits of its own. */
  readonly startLimits: () => Limits;
}

/** Waits until a message has been sent, since the work that follows may block the event loop for good. */
function send(message: CheckerMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, undefined, undefined, sent));
}

/** A fault with its place. The route to an exception is played again, since only the stack trace has the line. */
function describe({ engine, id, file }: FileStory, fault: Fault): string {
  if (fault.kind !== 'threw' || !fault.route) return file.describeFault(fault);
  try {
    const state = replayRoute(engine, id, fault.route);
    for (const type of ['look', 'hint'] as const) engine.step(state, { type });
    engine.view(state);
  } catch (error) {
    return file.describeError(error);
  }
  return file.describeFault(fault);
}

async function watchMedia({ file }: FileStory): Promise<void> {
  for (const { path } of file.media.filesOf().values()) await send({ type: 'read', path });
}

async function checkStory(story: FileStory, limits: Limits): Promise<void> {
  const { graph, report } = await graphStory(story, limits);
  const faults = report.faults.map((fault) => ({ ...fault, message: describe(story, fault) }));
  await watchMedia(story);
  const verdict = [verdictText(report, limits), ...(story.file.warnings ?? []).map(warningText)].join(' ');
  const summary: CheckSummary = { story: story.id, verdict, faults };
  // A large map takes long to lay out, so the faults go first.
  await send({ type: 'checked', summary });
  await send({ type: 'checked', summary: { ...summary, map: layOut(graph) } });
}

async function checkDraft(
  { name, entries }: DraftRequest,
  { files, assets, startLimits }: CheckerOptions,
): Promise<void> {
  const limits = startLimits();
  const story = await openStoryFile(name, {
    files,
    assets,
    entries,
    platform: 'browser',
    hasRules: true,
    limits,
    onRead: (path) => void send({ type: 'read', path }),
    onWarning: (warning) => void send({ type: 'warning', text: warningText(warning) }),
  });
  const ids = new Set([story.id, ...story.engine.stories.map(({ id }) => id)]);
  for (const id of ids) firstTurn({ ...story, id }, limits, '1');
  // No id is added here, since the author's editor has the file open.
  const scopes = [story.identity.id ?? [], story.identity.pathScope].flat();
  await send({
    type: 'loaded',
    code: story.file.pageCode(story.id, 'author'),
    scopes,
    mediaFolder: story.file.media.folder,
  });
  await watchMedia(story);
  for (const id of ids) await checkStory({ ...story, id }, startLimits());
}

/** Makes this process the checker: it waits for the name of a story from the server, checks it and exits. */
export function checkDraftOnRequest(options: CheckerOptions): void {
  process.on('disconnect', () => process.exit());
  process.once('message', async (request: DraftRequest) => {
    await checkDraft(request, options).catch((error) => send({ type: 'failed', errors: messagesOf(error) }));
    process.exit();
  });
}
