import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { counted } from '../check/counted';
import { codeOf, Failure } from '../failure';
import type { CompileEvent, CompileJob, InkTools } from '../ink/ink-file';
import { type Limits, type ResourceLimit, TIMED_OUT } from '../limits';
import { helpersFrom } from './ink-helpers';
import { withTimeout } from './timeout';

/**
 * Only a thread can be stopped for its memory, but starting one takes longer than compiling a small script does. So a
 * script first gets some time without one: this much for each megabyte that it may use, which is too little to fill it.
 */
const QUICK_MS_PER_MEGABYTE = 1.5;
const MAX_QUICK_MS = 3000;
const POLL_MS = 20;

const COMPILER = `
  const { parentPort, workerData: { toolsPath, job } } = require('node:worker_threads');
  const send = (message) => parentPort.postMessage(message);
  send({ compiled: require(toolsPath).compile(job, send) });`;

type OnEvent = (event: CompileEvent) => void;

/** The failure for a script that could not be made ready within a limit. */
function stoppedAt(limit: ResourceLimit, path: string, { seconds, megabytes }: Limits): Failure {
  const causes: Record<ResourceLimit, string> = {
    time: `at the limit of ${counted(seconds, 'second')}. For check and map, --seconds raises it`,
    memory: `to stay within ${megabytes.toLocaleString('en')} MB of memory. For check and map, --memory raises that`,
    heap: 'to stay within Node’s heap. Raise --max-old-space-size in NODE_OPTIONS',
  };
  return new Failure(`${path}: Compiling stopped ${causes[limit]}.`);
}

function quickMs(limits: Limits): number {
  const megabytes = Math.min(limits.megabytes, getHeapStatistics().heap_size_limit / 2 ** 20);
  return Math.min(megabytes * QUICK_MS_PER_MEGABYTE, MAX_QUICK_MS, limits.remainingMs());
}

async function compileInThread(toolsPath: string, job: CompileJob, onEvent: OnEvent, limits: Limits): Promise<string> {
  const worker = new Worker(COMPILER, { eval: true, workerData: { toolsPath, job } });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<string>((resolve, reject) => {
      const stop = (limit: ResourceLimit): void => reject(stoppedAt(limit, job.path, limits));
      timer = setInterval(() => {
        const limit = limits.reached();
        if (limit) stop(limit);
      }, POLL_MS);
      worker.on('error', (error) => (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? stop('heap') : reject(error)));
      worker.on('message', (message: CompileEvent | { readonly compiled: string }) =>
        'compiled' in message ? resolve(message.compiled) : onEvent(message),
      );
    });
  } finally {
    clearInterval(timer);
    await worker.terminate();
  }
}

/** Loads inkjs from beside the command. With limits, a script that takes too much time or memory is a `Failure`. */
export function loadInkTools(assets: string, limits: Limits | undefined): InkTools {
  const toolsPath = join(assets, 'ink-tools.cjs');
  const tools: InkTools<string> = require(toolsPath);
  if (!limits) return tools;
  return {
    startHelpers: helpersFrom(toolsPath, limits.megabytes),
    compile(job, onEvent) {
      // A thread would report these again, so they wait until it is known that there will be none.
      let events: CompileEvent[] = [];
      try {
        const compiled = withTimeout(quickMs(limits), () => tools.compile(job, (event) => void events.push(event)));
        if (compiled !== TIMED_OUT) return compiled;
        events = [];
      } finally {
        events.forEach(onEvent);
      }
      if (limits.reached() === 'time') throw stoppedAt('time', job.path, limits);
      return compileInThread(toolsPath, job, onEvent, limits);
    },
    open(compiled, options) {
      const story = withTimeout(limits.remainingMs(), () => tools.open(compiled, options));
      if (story === TIMED_OUT) throw stoppedAt('time', options.file, limits);
      return story;
    },
  };
}
