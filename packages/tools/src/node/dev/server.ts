import { once } from 'node:events';
import { createReadStream, readFileSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { causeOf } from '@emptydesk/core/player';
import { forDevServer, type PageRequest } from '../../draft/page';
import type { DraftAnswer } from '../../draft/status';
import { codeOf, Failure, UsageFailure } from '../../failure';
import { findMedia, type MediaFile } from '../../media/find-media';
import { editSettings } from '../../settings/edit-settings';
import type { FileSystem } from '../../story/file-system';
import { locateStory } from '../../story/open-story';
import { DevSession, type SessionOptions } from './session';

const LOOPBACK = '127.0.0.1';
/** A browser keeps saves by port, so it is the same each time if it can be. */
const USUAL_PORT = 4170;

const HEADERS = {
  'x-frame-options': 'DENY',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
};

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
}

/** Guards against DNS rebinding: another site can point its name at this machine, but cannot forge `Host`. */
function hasLocalHost({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  return [LOOPBACK, 'localhost'].some((name) => headers.host === name + port);
}

/** Sends the status as a server-sent event, now and after each change. */
function streamStatus(response: ServerResponse, session: DevSession): void {
  const send = (): void => void response.write(`retry: 500\ndata: ${JSON.stringify(session.status)}\n\n`);
  response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
  response.on('close', () => session.off('change', send));
  session.on('change', send);
  send();
}

function sendMedia(response: ServerResponse, found: MediaFile | string): void {
  if (typeof found === 'string') reply(response, 404, 'text/plain', 'Not found.');
  else {
    // An SVG that is opened by itself may hold scripts.
    response.writeHead(200, { ...HEADERS, 'content-type': found.type, 'content-security-policy': 'sandbox' });
    // A failure ends the response, which is all that can be done.
    pipeline(createReadStream(found.path), response, () => {});
  }
}

interface ServerOptions extends SessionOptions {
  readonly files: FileSystem;
  readonly writeText: (path: string, text: string) => void;
  readonly port?: number;
}

/** Does what the page has asked. */
async function answer(
  request: IncomingMessage,
  session: DevSession,
  { files, writeText }: ServerOptions,
): Promise<DraftAnswer> {
  try {
    const asked = (await json(request)) as PageRequest;
    const path = session.settingsPath;
    if (asked.type === 'check') session.restart(asked.seconds);
    else if (asked.type !== 'settings') return await session.ask(asked);
    else if (path) writeText(path, editSettings(files.stat(path) ? files.readText(path) : '', asked.change));
    return { type: 'done' };
  } catch (error) {
    return { type: 'refused', message: causeOf(error) };
  }
}

/** Starts to listen, and gives the port. */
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

/** Serves the author's page, the latest draft of a story, its status, and the pictures and sounds in its folder. */
export async function startDevServer(options: ServerOptions): Promise<{ url: string; close: () => void }> {
  const { files, assets, name } = options;
  const { path: storyPath } = locateStory(files, name);
  const realPath = files.realPath(storyPath);
  if (!realPath) throw new UsageFailure(`There is no story file at ${storyPath}. Start one with emptydesk new.`);
  // This takes milliseconds to load, which the other users of this entry point should not pay.
  const { createServer } = await import('node:http');
  const page = forDevServer(readFileSync(join(assets, 'workbench.html'), 'utf8'));
  const session = new DevSession(realPath, options);
  const server = createServer((request, response) => {
    const [path, query] = (request.url ?? '').split('?');
    if (!hasLocalHost(request)) reply(response, 403, 'text/plain', `Open this page at ${LOOPBACK}.`);
    // Another site can post here, but cannot forge `Origin`.
    else if (
      path === '/request' &&
      request.method === 'POST' &&
      request.headers.origin === `http://${request.headers.host}`
    )
      answer(request, session, options).then((result) =>
        reply(response, 200, 'application/json', JSON.stringify(result)),
      );
    else if (request.method !== 'GET')
      reply(response, 405, 'text/plain', 'Only this server’s own page may post to it.');
    else if (path === '/') reply(response, 200, 'text/html', page);
    else if (path === '/story.js') reply(response, 200, 'text/javascript', session.storyModule);
    else if (path === '/sources') reply(response, 200, 'application/json', JSON.stringify(session.sources));
    else if (path === '/status') streamStatus(response, session);
    else if (path === '/media')
      sendMedia(response, findMedia(files, session.mediaFolder, new URLSearchParams(query).get('name') ?? ''));
    else reply(response, 404, 'text/plain', 'Not found.');
  });
  const close = (): void => {
    session.close();
    server.close().closeAllConnections();
  };
  try {
    return { url: `http://${LOOPBACK}:${await listen(server, options.port)}/`, close };
  } catch (error) {
    close();
    throw error;
  }
}
