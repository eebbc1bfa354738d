import type { Exploration, Limit, Report } from '@emptydesk/core/check';
import { attempt } from '../failure';
import { BATCH_MS, HANG_MS, type Limits, stepTimeoutMs, TIMED_OUT } from '../limits';
import type { FormatCheckOptions, OpenStory, RunningCheck } from '../story/story';
import { counted } from './counted';
import type { Checked } from './results';

/** A check that has run for this long is likely to last, so it is worth starting other threads for. */
const MS_BEFORE_HELPERS = 1200;
/** With less time than this, they would only slow the check while they loaded the script. */
const LEAST_MS_FOR_HELPERS = 2000;

/** A report on the way waits for at least this long, and for this many times what the last one took to make. */
const MS_BETWEEN_REPORTS = 500;
const WORK_PER_REPORT = 8;

interface Watching {
  readonly onStart?: (check: RunningCheck) => void;
  /** Is given what has been found so far, now and then. */
  readonly onInterim?: (report: Report) => void;
}

export interface CheckRequest
  extends Pick<FormatCheckOptions, 'seed' | 'maxStates' | 'onEdge' | 'keepsRoutes'>,
    Watching {
  /** Records the pictures and sounds that play shows, even if the story's code names none. */
  readonly tracksMedia?: boolean;
}

/** Runs the check that `start` begins, a batch at a time, until it ends, reaches a limit or is interrupted. */
export async function runWithinLimits(
  story: OpenStory,
  limits: Limits,
  start: (options: FormatCheckOptions) => RunningCheck,
  { wantsHelpers = false, onStart, onInterim }: Watching & { readonly wantsHelpers?: boolean } = {},
): Promise<Report> {
  const progress = limits.startProgress();
  let statesVisited = '';
  const started = limits.now();
  let reportDue = limits.now() + MS_BETWEEN_REPORTS;
  let stopHelpers: (() => void) | undefined;

  function onProgress(states: number): void {
    statesVisited = `Exploring… ${counted(states, 'state')}`;
    progress.show(statesVisited);
  }

  /** Gives whether there is more to do. */
  function runBatch({ step }: Exploration): boolean {
    const end = limits.now() + BATCH_MS;
    while (step()) if (limits.now() >= end) return true;
    return false;
  }

  function reportIfDue(check: RunningCheck): void {
    const since = limits.now();
    if (!onInterim || since < reportDue) return;
    onInterim(check.report());
    reportDue =
      limits.now() +
      Math.min(
        MS_BETWEEN_REPORTS * WORK_PER_REPORT,
        Math.max(MS_BETWEEN_REPORTS, (limits.now() - since) * WORK_PER_REPORT),
      );
  }

  async function runBatches(check: RunningCheck): Promise<Limit | undefined> {
    for (;;) {
      const willLast = check.isLarge || limits.now() - started >= MS_BEFORE_HELPERS;
      if (wantsHelpers && willLast && limits.remainingMs() >= LEAST_MS_FOR_HELPERS)
        stopHelpers ??= check.startHelpers?.();
      const ms = stepTimeoutMs(limits);
      const result = story.format.run(ms, () => runBatch(check));
      if (result === false) return undefined;
      const wasKilled = result === TIMED_OUT;
      // A step that the time limit cut short is no evidence of an endless script.
      if (wasKilled && ms < HANG_MS) return 'overrun';
      if (wasKilled) check.recover();
      progress.show(wasKilled ? 'A script is not returning…' : check.activity() || statesVisited);
      if (!wasKilled) reportIfDue(check);
      if (await progress.isInterrupted()) return 'interrupt';
      const limit = limits.reached();
      // The memory that a killed script took is garbage, and the next step is the one that names the fault.
      if (limit && (!wasKilled || limit === 'time')) return limit;
    }
  }

  try {
    const fileFaults = story.file?.faults.bind(story.file);
    const { allow, minShown } = story.file?.settings?.settings ?? {};
    const options = {
      from: story.from,
      after: story.after,
      allow,
      minShown,
      megabytes: limits.diagramMegabytes(),
      fileFaults,
      onProgress,
    };
    const check = attempt(story, () => start(options));
    onStart?.(check);
    const limit = await runBatches(check);
    return check.report((await progress.isInterrupted()) ? 'interrupt' : limit);
  } finally {
    stopHelpers?.();
    progress.end();
  }
}

/** Checks a story of any format. */
export function runCheck(story: OpenStory, limits: Limits, request: CheckRequest = {}): Promise<Report> {
  const { seed, maxStates, onEdge, tracksMedia, keepsRoutes, onStart, onInterim } = request;
  const media = story.file?.media;
  const onMedia = tracksMedia || media?.isMentioned ? media?.record.bind(media) : undefined;
  return runWithinLimits(
    story,
    limits,
    (options) => story.format.startCheck(story, limits, { ...options, seed, maxStates, onEdge, onMedia, keepsRoutes }),
    // A limit in turns must give the same report on any machine, and a helper tells of no edges and no media.
    { wantsHelpers: maxStates === undefined && !onEdge && !tracksMedia, onStart, onInterim },
  );
}

/** Checks a story and then, unless it was named or has a save, the others of its file. They share the limits. */
export async function checkEveryStory(first: OpenStory, limits: Limits, request: CheckRequest): Promise<Checked[]> {
  const checked = [];
  for (const story of [
    first,
    ...(first.from || first.after ? [] : (first.others ?? [])).map((other) => ({ ...first, ...other })),
  ]) {
    const report = await runCheck(story, limits, request);
    checked.push({ story, report });
    if (report.stopReason === 'interrupt') break;
  }
  return checked;
}
