// The process that loads and checks one draft. The server runs no story code, so none can hang it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DraftChecker, type DraftHost } from '../../draft/checker';
import type { CheckerMessage } from '../../draft/status';
import { openStoryFile } from '../open-story-file';
import type { SessionMessage } from './session';

interface CheckerOptions extends Pick<DraftHost, 'files' | 'startLimits' | 'stores'> {
  readonly assets: string;
}

function send(message: CheckerMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, undefined, undefined, sent));
}

/** Makes this process the checker: it waits for the name of a story from the server, checks it, and answers requests. */
export function checkDraftOnRequest({ assets, ...host }: CheckerOptions): void {
  let checker: DraftChecker | undefined;
  process.on('disconnect', () => process.exit());
  process.on('message', async (message: SessionMessage) => {
    if ('request' in message) {
      const answer = await checker?.answer(message.request);
      if (answer) await send({ type: 'answer', id: message.id, answer });
      return;
    }
    const { name, entries, seconds } = message;
    checker = new DraftChecker(name, {
      ...host,
      send,
      open: (options, limits) =>
        openStoryFile(name, { ...options, files: host.files, assets, entries, platform: 'browser', limits }),
      playerFor: (format) => readFileSync(join(assets, 'players', `${format}.txt`), 'utf8'),
    });
    await checker.run(seconds);
  });
}
