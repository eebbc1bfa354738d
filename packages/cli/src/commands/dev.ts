import { once } from 'node:events';
import { startDevServer } from '@emptydesk/tools/node';
import { EXIT, warn } from '../failure';
import { DISK } from '../files/disk';
import { writeText } from '../files/text-file';
import type { Host } from '../host';
import type { EntryFlags } from '../story-file';
import { routeTo } from './reach';

/** `emptydesk dev`. It runs until Ctrl-C. */
export async function dev(
  host: Host,
  name: string,
  { port, entry, to }: EntryFlags & { readonly port?: number; readonly to?: string },
): Promise<number> {
  const log = (message: string): void => warn(host, message);
  const route = to === undefined ? undefined : (await routeTo(host, name, to, { entry })).route;
  const { url, close } = await startDevServer({
    files: DISK,
    writeText,
    assets: host.assets,
    name,
    entries: entry,
    port,
    log,
    route,
  });
  host.stdout.write(`Open ${url} in a browser. It reloads when you save. Ctrl-C stops.\n`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  close();
  return EXIT.ok;
}
