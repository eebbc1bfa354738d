import type { Report, StopReason } from '@emptydesk/core/check';
import type { Limits } from '../limits';
import { counted } from './counted';

const LATER_SAVE = 'start from a later save with --from';

/** The words that follow "the search stopped", and what to do about it. */
export function stopWords(stop: StopReason, report: Report, limits: Limits): { where: string; advice?: string } {
  const time = `at its limit of ${counted(limits.seconds, 'second')}`;
  switch (stop) {
    case 'time':
      return { where: time, advice: `Raise --seconds, or ${LATER_SAVE}.` };
    case 'overrun':
      return { where: time, advice: 'A script may have been stuck in a loop. Raise --seconds to find out.' };
    case 'memory':
      return {
        where: `to stay within ${limits.megabytes.toLocaleString('en')} MB of memory`,
        advice: `Raise --memory, or ${LATER_SAVE}.`,
      };
    case 'heap':
      return {
        where: 'to stay within Node’s heap',
        advice: `Raise --max-old-space-size in NODE_OPTIONS, or ${LATER_SAVE}.`,
      };
    case 'max-states':
      return {
        where: `at its cap of ${counted(report.maxStates, report.unit)}`,
        advice: `Raise --max-states${report.unit === 'run' ? '' : ', or wrap any variable that only changes the words in wording()'}.`,
      };
    case 'endless':
      return { where: 'at a script that never returns' };
    case 'stalled':
      return { where: 'after stalling three times', advice: 'Look for a script that takes seconds to run.' };
    case 'stopped':
      return { where: 'when it was asked to' };
    case 'inconclusive':
      return { where: 'short of a proof' };
    case 'interrupt':
      return { where: 'at Ctrl-C' };
  }
}
