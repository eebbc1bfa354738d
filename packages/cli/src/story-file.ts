import { type OpenStory, warningText } from '@emptydesk/tools';
import { type NodeOpenOptions, openStoryFile } from '@emptydesk/tools/node';
import { warn } from './failure';
import { DISK } from './files/disk';
import type { Host } from './host';

export type LoadOptions = Partial<
  Pick<NodeOpenOptions, 'platform' | 'limits' | 'entries' | 'isForReaders' | 'hasRules'>
>;

export interface EntryFlags {
  readonly entry?: readonly string[];
}

/** Opens a story file from the disk, and prints its warnings. */
export function openFromDisk(
  host: Host,
  name: string,
  { platform = 'node', ...options }: LoadOptions,
): Promise<OpenStory> {
  return openStoryFile(name, {
    files: DISK,
    assets: host.assets,
    platform,
    ...options,
    onWarning(warning) {
      // Only the author's commands have limits, and a player has no use for a script's TODOs.
      if (options.limits || !warning.message.startsWith('TODO')) warn(host, warningText(warning));
    },
  });
}
