import { reportText, runCheck } from '@emptydesk/tools';
import { EXIT } from '../failure';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { type LimitFlags, processLimits } from '../process-limits';
import { jsonLine } from '../terminal/inert';

/** What `check` and `map` both take. */
export interface SearchFlags extends LimitFlags {
  readonly seed?: readonly string[];
  readonly maxStates?: number;
  readonly from?: string;
}

/** `emptydesk check`. */
export async function check(
  host: Host,
  name: string | undefined,
  flags: SearchFlags & { json?: boolean },
): Promise<number> {
  const limits = processLimits(host, flags);
  const story = await openStory(host, { name, save: flags.from }, limits);
  const report = await runCheck(story, limits, flags);
  host.stdout.write(
    flags.json ? jsonLine({ ...report, warnings: story.file?.warnings }) : reportText(story, report, limits),
  );
  if (report.stopReason === 'interrupt') return EXIT.interrupted;
  return report.status === 'passed' ? EXIT.ok : EXIT.failure;
}
