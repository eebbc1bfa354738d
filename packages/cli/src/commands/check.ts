import { checkEveryStory, reportText, worstOf } from '@emptydesk/tools';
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
  const checked = await checkEveryStory(story, limits, flags);
  const reports = checked.map(({ report }) => report);
  const worst = worstOf(reports);
  const stories = reports.length > 1 ? reports : undefined;
  host.stdout.write(
    flags.json
      ? jsonLine({ ...worst, stories, warnings: story.file?.warnings })
      : checked.map((each) => reportText(each.story, each.report, limits)).join('\n'),
  );
  if (reports.some(({ stopReason }) => stopReason === 'interrupt')) return EXIT.interrupted;
  return worst?.status === 'passed' ? EXIT.ok : EXIT.failure;
}
