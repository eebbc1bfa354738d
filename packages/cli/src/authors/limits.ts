import { getHeapSpaceStatistics, getHeapStatistics } from 'node:v8';
import type { Limit } from '@emptydesk/core/check';
import type { Host } from '../host';
import { STALL_MS } from './stalls';

const DEFAULT_SECONDS = 60;
const DEFAULT_MEGABYTES = 2048;
const MEGABYTE = 2 ** 20;
/** The rest is for a table that doubles between two looks, and for working out the report. */
const USABLE_SHARE = 0.75;
/** The proof keeps two pools of diagrams at a time, beside its model. */
const DIAGRAM_SHARE = 1 / 3;
/** V8's heap limit counts the young generation, of up to this size, where nothing can stay. */
const YOUNG_BYTES = 192 * MEGABYTE;
/** Work that is under way when the time runs out gets this long to finish. */
const GRACE_MS = 500;
/** Node takes no longer timeout. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface LimitFlags {
  readonly seconds?: number;
  readonly memory?: number;
}

export type ResourceLimit = Extract<Limit, 'time' | 'memory' | 'heap'>;

/** The time and memory that a command may use. Its clock starts when it is made. */
export class Limits {
  readonly seconds: number;
  readonly megabytes: number;
  readonly #now: Host['now'];
  readonly #deadline: number;

  constructor({ now }: Host, { seconds = DEFAULT_SECONDS, memory = DEFAULT_MEGABYTES }: LimitFlags = {}) {
    this.seconds = seconds;
    this.megabytes = memory;
    this.#now = now;
    this.#deadline = now() + seconds * 1000;
  }

  /** The time that is left, with the grace for work that is under way. */
  get remainingMs(): number {
    return Math.min(Math.max(this.#deadline - this.#now(), 0) + GRACE_MS, MAX_TIMEOUT_MS);
  }

  /** How long a story's code may run from now before it is killed. */
  get patienceMs(): number {
    return Math.min(STALL_MS, this.remainingMs);
  }

  get diagramMegabytes(): number {
    return Math.max(this.megabytes * USABLE_SHARE - process.memoryUsage.rss() / MEGABYTE, 1) * DIAGRAM_SHARE;
  }

  /** The limit that leaves no room for more work, if any does. */
  reached(): ResourceLimit | undefined {
    if (this.#now() >= this.#deadline) return 'time';
    if (process.memoryUsage.rss() > this.megabytes * MEGABYTE * USABLE_SHARE) return 'memory';
    const { heap_size_limit: heapBytes } = getHeapStatistics();
    const oldBytes = getHeapSpaceStatistics()
      .filter(({ space_name }) => !space_name.startsWith('new_'))
      .reduce((sum, { space_used_size }) => sum + space_used_size, 0);
    return oldBytes > Math.max(heapBytes - YOUNG_BYTES, heapBytes / 4) * USABLE_SHARE ? 'heap' : undefined;
  }
}
