import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Report, startExploring } from '@emptydesk/core/testing';
import type { Exit } from '@emptydesk/ink/check';
import { attempt } from '../chosen-story';
import type { Host } from '../host';
import { counted } from './counted';
import { isInk } from './ink-report';
import type { Limit, LimitFlags, Limits } from './limits';
import { STALL_MS, STALLED, within } from './stalls';
import type { Subject } from './subject';

const BATCH_MS = 50;

type Exploration = ReturnType<typeof startExploring>;
type ExploreOptions = NonNullable<Parameters<typeof startExploring>[0]>;

interface SearchOptions extends Pick<ExploreOptions, 'seed' | 'maxStates'> {
  /** Sees each move of each scene, to each scene that it can lead to. */
  readonly onExample?: (exit: Exit) => void;
  /** Whether to watch for pictures and sounds even if the story's code names none. */
  readonly watchesMedia?: boolean;
  /** Whether to keep the lines of an ink story. */
  readonly keepsText?: boolean;
}

/** What `check` and `map` both take. */
export interface SearchFlags extends LimitFlags {
  readonly seed?: readonly string[];
  readonly maxStates?: number;
  readonly from?: string;
}

/**
 * Why a search is not complete. With `overrun`, the time ran out in the middle of a step, which was killed. With
 * `doubt`, it ran to its end, and its notes say what it could not try.
 */
export type Stop = Limit | 'overrun' | 'interrupt' | 'stall' | 'cap' | 'doubt';

export interface Outcome {
  readonly report: Report;
  readonly stop: Stop | undefined;
  /** With `keepsText`, the lines that were shown, as Markdown. */
  readonly text?: string;
}

/**
 * Runs an exploration in batches, until it has no more to do or `pause` gives a reason to stop. One that can
 * recover is killed if it stalls.
 */
async function drive(
  { now }: Host,
  { step, recover }: Pick<Exploration, 'step'> & Partial<Exploration>,
  limits: Limits,
  pause: (hasStalled: boolean) => Promise<Stop | undefined>,
): Promise<Stop | undefined> {
  const batch = (): boolean => {
    const end = now() + BATCH_MS;
    while (step()) if (now() >= end) return true;
    return false;
  };
  for (;;) {
    const ms = limits.patienceMs;
    const result = recover ? within(ms, batch) : batch();
    if (result === false) return undefined;
    // A step that was cut short is no evidence of an endless script.
    if (result === STALLED && ms < STALL_MS) return 'overrun';
    if (result === STALLED) recover?.();
    const stop = await pause(result === STALLED);
    if (stop) return stop;
  }
}

/** Why a search is not complete, given the limit that stopped it, if one did. */
function whyShort(report: Report, stop: Stop | undefined): Stop {
  // An ink turn counts its steps, so a loop does not stall the search.
  if (!isInk(report) && report.faults.some(({ kind }) => kind === 'endless')) return 'stall';
  return stop ?? (report.states >= report.maxStates ? 'cap' : isInk(report) ? 'doubt' : 'stall');
}

function withFileFaults({ file }: Subject, report: Report): Report {
  const faults = file?.faults() ?? [];
  return faults.length > 0 ? { ...report, status: 'failed', faults: [...faults, ...report.faults] } : report;
}

/** The same options, with a watch for the pictures and sounds that play shows, from each opening on. */
function hearingMedia({ engine, id: story, file }: Subject, limits: Limits, options: SearchOptions): ExploreOptions {
  if (!file || !(options.watchesMedia || file.media.isMentioned)) return options;
  const { media } = file;
  try {
    within(limits.patienceMs, () => {
      for (const seed of [options.seed ?? 1].flat()) media.hear(engine, engine.start({ seed, story }));
    });
  } catch {
    // The search reports an opening that fails.
  }
  const onExample: ExploreOptions['onExample'] = (turn) => {
    options.onExample?.(turn);
    media.hear(engine, [turn.after, turn.output], turn.prompt.id);
  };
  return { ...options, onExample };
}

/** Explores a story within limits and until Ctrl-C, with a line of progress if standard error is a terminal. */
export async function search(host: Host, subject: Subject, limits: Limits, options: SearchOptions): Promise<Outcome> {
  const { engine, id: story, from, file } = subject;
  let [shown, visited, isInterrupted] = ['', '', false];
  const show = (text: string): void => {
    if (text !== shown && host.stderr.isTTY && host.env.TERM !== 'dumb') host.stderr.write(`\r\x1b[K${text}`);
    shown = text;
  };
  const onProgress = (states: number): void => {
    visited = `Exploring… ${counted(states, 'state')}`;
    show(visited);
  };
  const megabytes = limits.diagramMegabytes;
  const onFile = (name: string, scene: string): void => file?.media.use(name, scene);
  const ink = attempt(subject, () => file?.ink?.explore({ ...options, from, megabytes, onFile }));
  const exploration =
    ink ??
    attempt(subject, () =>
      startExploring({ ...hearingMedia(subject, limits, options), engine, story, from, onProgress, megabytes }),
    );
  const interrupt = (): void => {
    isInterrupted = true;
  };
  const pause = async (hasStalled: boolean): Promise<Stop | undefined> => {
    show(hasStalled ? 'A script is not returning…' : exploration.activity() || visited);
    await nextTurn();
    if (isInterrupted) return 'interrupt';
    const limit = limits.reached();
    // The memory that a killed script took is garbage, and the next step is the one that names the fault.
    return hasStalled && limit !== 'time' ? undefined : limit;
  };

  process.on('SIGINT', interrupt);
  try {
    const stop = await drive(host, exploration, limits, pause);
    const report = withFileFaults(subject, exploration.report());
    if (ink && options.onExample) ink.exits().forEach(options.onExample);
    const text = options.keepsText ? ink?.text() : undefined;
    // A signal that came during the last batch has not been heard yet.
    await nextTurn();
    return { report, text, stop: report.complete ? undefined : isInterrupted ? 'interrupt' : whyShort(report, stop) };
  } finally {
    process.off('SIGINT', interrupt);
    show('');
  }
}
