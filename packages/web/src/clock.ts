const TICK_MS = 100;

/** Time as the player has it: it stands still while the tab is hidden or a dialog is open. */
export class Clock {
  isHeld = false;

  /**
   * Waits for `ms`, telling `onTick` what is left every `tickMs`. If that returns true, the wait ends early.
   * An abort rejects it, and leaves no timer behind.
   */
  wait(ms: number, signal: AbortSignal, onTick?: (leftMs: number) => unknown, tickMs = TICK_MS): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let left = ms;
      let last = performance.now();
      let wasRunning = false;
      let timer: number | undefined;
      const abort = (): void => {
        clearTimeout(timer);
        reject(signal.reason);
      };
      const tick = (): void => {
        const now = performance.now();
        const isRunning = !this.isHeld && document.visibilityState !== 'hidden' && !document.hidden;
        if (isRunning && wasRunning) left = Math.max(0, left - (now - last));
        [last, wasRunning] = [now, isRunning];
        if (onTick?.(left) === true || left === 0) {
          signal.removeEventListener('abort', abort);
          resolve();
        } else timer = window.setTimeout(tick, isRunning ? Math.min(left, tickMs) : TICK_MS);
      };
      signal.addEventListener('abort', abort);
      tick();
    });
  }
}

/** A countdown in words. */
export function timeRemaining(ms: number): string {
  return `Time remaining: ${Math.max(1, Math.ceil(ms / 1000))}`;
}
