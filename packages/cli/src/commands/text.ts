import { inertText } from '@emptydesk/core/formats';
import { EXIT } from '../failure';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { processLimits } from '../process-limits';
import type { SearchFlags } from './check';

/** `emptydesk text`. */
export async function text(
  host: Host,
  name: string | undefined,
  flags: Pick<SearchFlags, 'seed' | 'entry'>,
): Promise<number> {
  const limits = processLimits(host);
  const story = await openStory(host, { name, entries: flags.entry }, limits);
  const { markdown, stopReason } = await story.format.text(story, limits, flags.seed);
  host.stdout.write(inertText(markdown));
  return stopReason === 'interrupt' ? EXIT.interrupted : EXIT.ok;
}
