import { mapStory } from '@emptydesk/tools';
import { EXIT, warn } from '../failure';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { processLimits } from '../process-limits';
import type { SearchFlags } from './check';

/** `emptydesk map`. */
export async function map(host: Host, name: string | undefined, flags: SearchFlags): Promise<number> {
  const limits = processLimits(host, flags);
  const story = await openStory(host, { name, save: flags.from, entries: flags.entry }, limits);
  const { mermaid, notes, stopReason } = await mapStory(story, limits, flags);
  host.stdout.write(mermaid);
  for (const note of notes) warn(host, note);
  if (stopReason === 'interrupt') return EXIT.interrupted;
  return stopReason ? EXIT.failure : EXIT.ok;
}
