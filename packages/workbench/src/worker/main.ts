// Checks the files that were handed to the page, off its thread.
import { DraftChecker, type HeldFile, type Limits, mainInkFiles, memoryFiles, openInkStory } from '@emptydesk/tools';
import { nextTask } from '../next-task';
import type { FromWorker, SentFile, ToWorker } from './messages';

/** The parameter of the function that the build makes of this script. */
declare const inkPlayer: string;

const DEFAULT_SECONDS = 60;
const MEGABYTES = 1024;
const GRACE_MS = 500;

let checker: DraftChecker | undefined;

const send = async (message: FromWorker): Promise<void> => postMessage(message);

/** The pictures and sounds that the page has sent, and who is waiting for each of the rest, by their full paths. */
const media = new Map<string, string>();
const waiting = new Map<string, ((base64: string | Error) => void)[]>();

async function loadMedia(path: string): Promise<void> {
  const base64 = await new Promise<string | Error>((resolve) => {
    waiting.set(path, [...(waiting.get(path) ?? []), resolve]);
    send({ type: 'needs-file', path });
  });
  if (base64 instanceof Error) throw base64;
  media.set(path, base64);
}

function refuse(reason: string): never {
  throw new Error(reason);
}

const held = ({ size, bytes }: SentFile): HeldFile => ({
  size,
  bytes: () => bytes ?? refuse('The workbench reads a script only if its name ends with .ink.'),
  base64: (path) => media.get(path) ?? refuse('It has not been read.'),
});

/** A browser does not say how much memory a worker has taken, so only the time and the proof's diagrams are limited. */
function startLimits(seconds = DEFAULT_SECONDS): Limits {
  const now = (): number => performance.now();
  const deadline = now() + seconds * 1000;
  return {
    seconds,
    megabytes: MEGABYTES,
    now,
    remainingMs: () => Math.max(deadline - now(), 0) + GRACE_MS,
    diagramMegabytes: () => MEGABYTES / 4,
    reached: () => (now() >= deadline ? 'time' : undefined),
    startProgress: () => ({
      show: () => {},
      end: () => {},
      isInterrupted: () => nextTask().then(() => false),
    }),
  };
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ('base64' in data) {
    for (const resolve of waiting.get(data.path)?.splice(0) ?? []) resolve(data.base64);
    return;
  }
  if ('request' in data) {
    const answer = await checker?.answer(data.request);
    if (answer) await send({ type: 'answer', id: data.id, answer });
    return;
  }
  const files = memoryFiles(new Map([...data.files].map(([path, file]) => [path, held(file)])), data.folder);
  const mains = mainInkFiles(files, '.', 'largest first');
  const main = mains.find((path) => path === data.main) ?? mains[0] ?? '';
  await send({ type: 'mains', mains, main });
  const idLine = data.idLines.get(main);
  checker = new DraftChecker(main, {
    files,
    send,
    startLimits,
    open(options) {
      if (idLine && options.isForReaders && !files.readText(main).includes('emptydesk-id'))
        files.appendText(main, `\n${idLine}\n`);
      return openInkStory(main, { ...options, files });
    },
    loadMedia,
    playerFor: () => inkPlayer,
    stores: () => new Map(),
  });
  await checker.run(data.seconds);
};
