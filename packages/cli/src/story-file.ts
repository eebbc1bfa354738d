import { type OpenStory, warningText } from '@emptydesk/tools';
import { type NodeOpenOptions, openStoryFile } from '@emptydesk/tools/node';
import { warn } from './failure';
import { DISK } from './files/disk';
import type { Host } from './host';

export type LoadOptions = Partial<Pick<NodeOpenOptions, 'platform' | 'limits'>>;

/** Opens a story file from the disk, and prints its warnings. */
export function openFromDisk(host: Host, name: string, { platform = 'node', limits }: LoadOptions): Promise<OpenStory> {
  return openStoryFile(name, {
    files: DISK,
    assets: host.assets,
    platform,
    limits,
    onWarning: (warning) => warn(host, warningText(warning)),
  });
}
