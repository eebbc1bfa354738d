import type { Timer } from './front-end';

/** What a turn is waiting for. It goes on after `ms`, if that is given, or when it is woken. */
export interface Wait {
  readonly kind: 'pace' | 'reader' | 'flash' | 'answer';
  readonly ms?: number;
}

/** Work that waits. Each wait is answered with whether the player ended it. */
export type Steps<Result = void> = Generator<Wait, Result, boolean>;

export type Pacer = ReturnType<typeof createPacer>;

/** Runs one piece of work at a time through its waits, on a clock that can be held. */
export function createPacer(timer: Timer) {
  let steps: Steps | undefined;
  let wait: Wait | undefined;
  let dueAt = Number.POSITIVE_INFINITY;
  let callOff = (): void => {};
  let heldAt: number | undefined;
  let heldFor = 0;
  let onDone: (() => void) | undefined;
  let isClockDriven = false;

  /** The time that the player has had. */
  const now = (): number => (heldAt ?? timer.now()) - heldFor;

  function schedule(): void {
    callOff();
    if (heldAt === undefined && wait?.ms !== undefined) callOff = timer.after(dueAt - now(), wakeByClock);
  }

  function wakeByClock(): void {
    isClockDriven = true;
    try {
      wake(false);
    } finally {
      isClockDriven = false;
    }
  }

  function wake(isByPlayer: boolean): void {
    // A renderer may call back while the work is running, and there is then nothing to wake.
    if (!wait) return;
    wait = undefined;
    const next = steps?.next(isByPlayer);
    wait = next?.value ?? undefined;
    dueAt = now() + (wait?.ms ?? 0);
    schedule();
    if (next?.done) onDone?.();
  }

  /** Drops the work in hand, letting it tidy up, and starts on `next`. */
  function run(next?: Steps, then?: () => void): void {
    callOff();
    steps?.return();
    [steps, wait, onDone] = [next, { kind: 'pace' }, then];
    wake(false);
  }

  function hold(isHeld: boolean): void {
    if (isHeld === (heldAt !== undefined)) return;
    heldFor += timer.now() - (heldAt ?? timer.now());
    heldAt = isHeld ? timer.now() : undefined;
    schedule();
  }

  return { now, run, wake, hold, waitingFor: () => wait?.kind, isClockDriven: () => isClockDriven };
}
