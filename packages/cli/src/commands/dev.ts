import { once } from 'node:events';
import { startDevServer } from '@emptydesk/tools/node';
import { EXIT, warn } from '../failure';
import { DISK } from '../files/disk';
import type { Host } from '../host';
import type { EntryFlags } from '../story-file';

/** `emptydesk dev`. It runs until Ctrl-C. */
export async function dev(
  host: Host,
  name: string,
  { port, entry }: EntryFlags & { readonly port?: number },
): Promise<number> {
  const log = (message: string): void => warn(host, message);
  const { url, close } = await startDevServer({ files: DISK, assets: host.assets, name, entries: entry, port, log });
  host.stdout.write(`Open ${url} in a browser. It reloads when you save. Ctrl-C stops.\n`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  close();
  return EXIT.ok;
}
