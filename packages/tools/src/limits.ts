import type { Limit } from '@emptydesk/core/check';

/** Code that has not returned after this long is taken to be endless. */
export const HANG_MS = 3000;

/** Long work is done this much at a time, so that its limits can be kept. */
export const BATCH_MS = 50;

/** The result of work that was killed for taking too long. */
export const TIMED_OUT = Symbol('timed out');

export type ResourceLimit = Extract<Limit, 'time' | 'memory' | 'heap'>;

/** The time and memory that a task may use. Whoever calls the tools owns the clock, and measures the memory. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
  /** Milliseconds, on a clock that never goes back. */
  readonly now: () => number;
  /** The time that is left. It is never zero, so that work which is under way can finish. */
  readonly remainingMs: () => number;
  /** The most memory for a proof's decision diagrams. */
  readonly diagramMegabytes: () => number;
  /** The limit that leaves no room for more work, if any does. */
  readonly reached: () => ResourceLimit | undefined;
  /** Called as each check starts. */
  readonly startProgress: () => ProgressDisplay;
}

/** Shows the author a running check, and lets them interrupt it. */
export interface ProgressDisplay {
  readonly show: (text: string) => void;
  /** Yields to the event loop, then says whether the author has asked to stop. */
  readonly isInterrupted: () => Promise<boolean>;
  readonly end: () => void;
}

/** How long a story's code may run from now before it is killed. */
export function stepTimeoutMs(limits: Limits): number {
  return Math.min(HANG_MS, limits.remainingMs());
}

/** The message for a part of a story that was killed. */
export function timeoutMessage(part: string, ms: number): string {
  return `${part} had not returned after ${Number((ms / 1000).toFixed(1))} s. Look for a loop that cannot end.`;
}
