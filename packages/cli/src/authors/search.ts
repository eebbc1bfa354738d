import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Exploration, Fault, Limit, Report } from '@emptydesk/core/check';
import { startExploring } from '@emptydesk/core/testing';
import type { Edge } from '@emptydesk/ink/check';
import { attempt } from '../chosen-story';
import type { Host } from '../host';
import { counted } from './counted';
import type { LimitFlags, Limits } from './limits';
import { STALL_MS, STALLED, within } from './stalls';
import type { Subject } from './subject';

const BATCH_MS = 50;

type ExploreOptions = NonNullable<Parameters<typeof startExploring>[0]>;

interface SearchOptions extends Pick<ExploreOptions, 'seed' | 'maxStates'> {
  /** Sees each move of each scene, to each scene that it can lead to. */
  readonly onExample?: (edge: Edge) => void;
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

export interface Outcome {
  readonly report: Report;
  /** With `keepsText`, the lines that were shown, as Markdown. */
  readonly text?: string;
}

/**
 * Runs an exploration in batches, until it has no more to do or `pause` gives a reason to stop. One that may
 * hang is killed if it does.
 */
async function drive(
  { now }: Host,
  { step, mayHang, recover }: Exploration,
  limits: Limits,
  pause: (hasStalled: boolean) => Promise<Limit | undefined>,
): Promise<Limit | undefined> {
  const batch = (): boolean => {
    const end = now() + BATCH_MS;
    while (step()) if (now() >= end) return true;
    return false;
  };
  for (;;) {
    const ms = limits.patienceMs;
    const result = mayHang ? within(ms, batch) : batch();
    if (result === false) return undefined;
    // A step that was cut short is no evidence of an endless script.
    if (result === STALLED && ms < STALL_MS) return 'overrun';
    if (result === STALLED) recover();
    const stop = await pause(result === STALLED);
    if (stop) return stop;
  }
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
  const fileFaults = (): Fault[] => file?.faults() ?? [];
  const { seed, maxStates, keepsText } = options;
  const shared = { seed, maxStates, from, megabytes, fileFaults };
  const ink = attempt(subject, () => file?.ink?.explore({ ...shared, keepsText, onFile }));
  const exploration =
    ink ??
    attempt(subject, () =>
      startExploring({ ...hearingMedia(subject, limits, options), ...shared, engine, story, onProgress }),
    );
  const interrupt = (): void => {
    isInterrupted = true;
  };
  const pause = async (hasStalled: boolean): Promise<Limit | undefined> => {
    show(hasStalled ? 'A script is not returning…' : exploration.activity() || visited);
    await nextTurn();
    if (isInterrupted) return 'interrupt';
    const limit = limits.reached();
    // The memory that a killed script took is garbage, and the next step is the one that names the fault.
    return hasStalled && limit !== 'time' ? undefined : limit;
  };

  process.on('SIGINT', interrupt);
  try {
    const limit = await drive(host, exploration, limits, pause);
    // Yield once, so that a pending SIGINT is handled.
    await nextTurn();
    const report = exploration.report(isInterrupted ? 'interrupt' : limit);
    if (ink && options.onExample) ink.edges().forEach(options.onExample);
    return { report, text: keepsText ? ink?.text() : undefined };
  } finally {
    process.off('SIGINT', interrupt);
    show('');
  }
}
