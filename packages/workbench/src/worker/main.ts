// Checks the files that were handed to the page, off its thread.
import { DraftChecker, type HeldFile, type Limits, mainInkFiles, memoryFiles, openInkStory } from '@emptydesk/tools';
import { nextTask } from '../next-task';
import type { FromWorker, ToWorker } from './messages';

/** The parameter of the function that the build makes of this script. */
declare const inkPlayer: string;
/** Only a worker has it, and the project is compiled with a page's types. */
declare const FileReaderSync: new () => {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
  readAsDataURL(blob: Blob): string;
};

const DEFAULT_SECONDS = 60;
const MEGABYTES = 1024;
const GRACE_MS = 500;

let checker: DraftChecker | undefined;

const send = async (message: FromWorker): Promise<void> => postMessage(message);

function held(blob: Blob): HeldFile {
  return {
    size: blob.size,
    bytes: () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)),
    base64: () => new FileReaderSync().readAsDataURL(blob).replace(/^[^,]*,/, ''),
  };
}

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
  if ('request' in data) {
    const answer = await checker?.answer(data.request);
    if (answer) await send({ type: 'answer', id: data.id, answer });
    return;
  }
  const files = memoryFiles(new Map([...data.files].map(([path, blob]) => [path, held(blob)])), data.folder);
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
    playerFor: () => inkPlayer,
    stores: () => new Map(),
  });
  await checker.run(data.seconds);
};
