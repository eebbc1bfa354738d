import { Worker } from 'node:worker_threads';
import { counted } from '../authors/counted';
import type { Limits, ResourceLimit } from '../authors/limits';
import { STALLED, within } from '../authors/stalls';
import { codeOf, Failure } from '../failure';
import type { CompileEvent, CompileJob, compileScript } from './ink-tools';

/**
 * Only a thread can be stopped for its memory, but starting one takes longer than compiling a small script does.
 * So a script first gets this long without one, which is too short to take much memory.
 */
const QUICK_MS = 500;
const POLL_MS = 20;

const COMPILER = `
  const { parentPort, workerData: { tools, job } } = require('node:worker_threads');
  const send = (message) => parentPort.postMessage(message);
  send({ compiled: require(tools).compileScript(job, send) });`;

interface Compiling {
  readonly job: CompileJob;
  readonly compile: typeof compileScript;
  /** The path of the module that exports `compile`. */
  readonly tools: string;
  readonly onEvent: (event: CompileEvent) => void;
}

/** The failure for a script that could not be made ready within a limit. */
function stoppedAt(limit: ResourceLimit, path: string, { seconds, megabytes }: Limits): Failure {
  const causes: Record<ResourceLimit, string> = {
    time: `at the limit of ${counted(seconds, 'second')}. For check and map, --seconds raises it`,
    memory: `to stay within ${megabytes.toLocaleString('en')} MB of memory. For check and map, --memory raises that`,
    heap: 'to stay within Node’s heap. Raise --max-old-space-size in NODE_OPTIONS',
  };
  return new Failure(`${path}: Compiling stopped ${causes[limit]}.`);
}

async function compileInThread({ job, tools, onEvent }: Compiling, limits: Limits): Promise<string> {
  const worker = new Worker(COMPILER, { eval: true, workerData: { tools, job } });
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

/** Compiles a script, and fails if that takes more time or memory than the limits leave. */
export async function compileWithin(compiling: Compiling, limits: Limits): Promise<string> {
  const { job, compile, onEvent } = compiling;
  // A thread would report these again, so they wait until it is known that there will be none.
  let events: CompileEvent[] = [];
  try {
    const compiled = within(QUICK_MS, () => compile(job, (event) => void events.push(event)));
    if (compiled !== STALLED) return compiled;
    events = [];
  } finally {
    events.forEach(onEvent);
  }
  return compileInThread(compiling, limits);
}

/** Loads compiled ink, and fails if the time runs out. */
export function openWithin<T>(open: () => T, path: string, limits: Limits): T {
  const opened = within(limits.remainingMs, open);
  if (opened === STALLED) throw stoppedAt('time', path, limits);
  return opened;
}
