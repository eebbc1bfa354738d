import type { SeedCheck } from './phases';
import type { Limit, StopReason } from './report';

export interface Circumstances {
  /** One for each seed that has been started. */
  readonly checks: readonly SeedCheck[];
  /** It has no more seeds to check. */
  readonly isFinished: boolean;
  /** Why the caller stopped the check, if it did. */
  readonly limit: Limit | undefined;
  /** Why the check gave up after a step was killed, if it did. */
  readonly gaveUp: 'endless' | 'stalled' | undefined;
}

/** Why a check is not complete, or `null` if it is. */
export function stopReasonOf({ checks, isFinished, limit, gaveUp }: Circumstances): StopReason | null {
  if (isFinished && checks.every(({ isComplete }) => isComplete)) return null;
  if (limit === 'interrupt') return limit;
  if (gaveUp === 'endless') return gaveUp;
  const reason = limit ?? gaveUp;
  if (reason) return reason;
  if (!isFinished) return 'stopped';
  const isCapped = ({ plain, progress }: SeedCheck): boolean =>
    plain?.isCapped === true || progress.proof?.status() === 'max-states';
  return checks.some(isCapped) ? 'max-states' : 'inconclusive';
}
