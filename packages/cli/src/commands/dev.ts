import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { causeOf } from '@emptydesk/core/player';
import { locateStory } from '../chosen-story';
import { Drafts } from '../dev/drafts';
import { createDevServer, LOOPBACK } from '../dev/server';
import { codeOf, EXIT, Failure, report, reportEach } from '../failure';
import type { Host } from '../host';

/** A browser keeps saves by port, so it is the same each time if it can be. */
const USUAL_PORT = 4170;

/** Starts serving, and gives the port. */
async function listen(server: Server, wanted: number | undefined): Promise<number | undefined> {
  try {
    await once(server.listen(wanted ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = codeOf(error) === 'EADDRINUSE';
    if (isTaken && wanted === undefined) return listen(server, 0);
    const cause = isTaken ? 'It is in use. Choose another with --port.' : causeOf(error);
    throw new Failure(`Cannot serve on port ${wanted ?? USUAL_PORT}. ${cause}`);
  }
  const address = server.address();
  return typeof address === 'string' ? undefined : address?.port;
}

/** `emptydesk dev`. It runs until Ctrl-C. */
export async function dev(host: Host, name: string, flags: { readonly port?: number }): Promise<number> {
  const { path } = locateStory(name);
  if (!existsSync(path))
    throw new Failure(`There is no story file at ${path}. Start one with emptydesk new.`, EXIT.wrongCall);
  const page = readFileSync(join(host.assets, 'dev.html'), 'utf8');
  const drafts = new Drafts(host.assets, name, realpathSync.native(path));
  const server = createDevServer(page, drafts);
  const tell = /\.ink$/i.test(path) ? reportEach : report;
  drafts.on('news', () => drafts.news.error && tell(host, drafts.news.error));
  drafts.on('warning', (text) => report(host, text));
  try {
    const port = await listen(server, flags.port);
    host.stdout.write(`Open http://${LOOPBACK}:${port}/ in a browser. It reloads when you save. Ctrl-C stops.\n`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    return EXIT.ok;
  } finally {
    drafts.close();
    server.close().closeAllConnections();
  }
}
