import { setImmediate } from 'node:timers/promises';
import { getHeapSpaceStatistics, getHeapStatistics } from 'node:v8';
import type { Limits, ProgressDisplay } from '@emptydesk/tools';
import type { Host } from './host';

const DEFAULT_SECONDS = 60;
const DEFAULT_MEGABYTES = 2048;
const MEGABYTE = 2 ** 20;
/** The rest is for a table that doubles between two measurements, and for building the report. */
const USABLE_SHARE = 0.75;
/** The proof keeps two pools of diagrams at a time, beside its model. */
const DIAGRAM_SHARE = 1 / 3;
/** V8's heap limit counts the young generation, of up to this size, which holds nothing for long. */
const YOUNG_BYTES = 192 * MEGABYTE;
/** Work that is under way when the time runs out gets this long to finish. */
const GRACE_MS = 500;
/** The longest timeout that Node takes. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface LimitFlags {
  readonly seconds?: number;
  readonly memory?: number;
}

function isHeapFull(): boolean {
  const { heap_size_limit: heapBytes } = getHeapStatistics();
  const oldBytes = getHeapSpaceStatistics()
    .filter(({ space_name }) => !space_name.startsWith('new_'))
    .reduce((sum, { space_used_size }) => sum + space_used_size, 0);
  return oldBytes > Math.max(heapBytes - YOUNG_BYTES, heapBytes / 4) * USABLE_SHARE;
}

/** Shows a line of progress if standard error is a terminal, and catches Ctrl-C until the check ends. */
function terminalProgress({ stderr, env }: Host): ProgressDisplay {
  let shown = '';
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
  };
  const show = (text: string): void => {
    if (text !== shown && stderr.isTTY && env.TERM !== 'dumb') stderr.write(`\r\x1b[K${text}`);
    shown = text;
  };
  process.on('SIGINT', interrupt);
  return {
    show,
    isInterrupted: () => setImmediate().then(() => isInterrupted),
    end() {
      process.off('SIGINT', interrupt);
      show('');
    },
  };
}

/** The time and memory that a command may use, from now on. */
export function processLimits(host: Host, flags: LimitFlags = {}): Limits {
  const { seconds = DEFAULT_SECONDS, memory: megabytes = DEFAULT_MEGABYTES } = flags;
  const { now } = host;
  const deadline = now() + seconds * 1000;
  const freeMegabytes = (): number => megabytes * USABLE_SHARE - process.memoryUsage.rss() / MEGABYTE;
  return {
    seconds,
    megabytes,
    now,
    remainingMs: () => Math.min(Math.max(deadline - now(), 0) + GRACE_MS, MAX_TIMEOUT_MS),
    diagramMegabytes: () => Math.max(freeMegabytes(), 1) * DIAGRAM_SHARE,
    reached: () => (now() >= deadline ? 'time' : freeMegabytes() < 0 ? 'memory' : isHeapFull() ? 'heap' : undefined),
    startProgress: () => terminalProgress(host),
  };
}
