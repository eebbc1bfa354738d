import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { InkTools } from '../ink/ink-file';

/** Each has its own copy of the script, and they find much the same, so more would cost memory for little. */
const MAX_HELPERS = 3;
/** The share of the memory limit that is for helpers. */
const HELPERS_SHARE = 1 / 4;
/** About what a helper takes for each character of compiled ink. */
const MEGABYTES_PER_CHARACTER = 0.0002;
/**
 * A helper's heap limit, as a share of the memory limit. It is there to make V8 collect sooner: unless a heap's limit is
 * well under 2 GB, it may grow to four times its live size first.
 */
const HEAP_SHARE = 1 / 2;
const REPORT_EVERY_MS = 200;

const HELPER = `
  const { parentPort, workerData: { toolsPath, job, number } } = require('node:worker_threads');
  const helper = require(toolsPath).startHelper(job, number);
  for (;;) {
    for (const end = Date.now() + ${REPORT_EVERY_MS}; Date.now() < end; ) helper.step();
    parentPort.postMessage(helper.takeFinds());
  }`;

/** One for each spare core. A large script gets fewer, or more cores would only bring a check to its memory limit sooner. */
export function helperCount(cores: number, megabytes: number, characters: number): number {
  const affordable = Math.floor((megabytes * HELPERS_SHARE) / (characters * MEGABYTES_PER_CHARACTER));
  return Math.min(cores - 1, Math.max(affordable, 1), MAX_HELPERS);
}

/** Plays a script on spare cores, while the check goes on with its proof. `megabytes` is the whole check's limit. */
export function helpersFrom(toolsPath: string, megabytes: number): NonNullable<InkTools['startHelpers']> {
  const resourceLimits = { maxOldGenerationSizeMb: megabytes * HEAP_SHARE };
  return (job, onFinds) => {
    const length = helperCount(availableParallelism(), megabytes, job.compiled.length);
    const workers = Array.from({ length }, (_, number) =>
      // The check loses nothing but speed if a helper fails.
      new Worker(HELPER, { eval: true, workerData: { toolsPath, job, number }, resourceLimits })
        .on('message', onFinds)
        .on('error', () => {}),
    );
    for (const worker of workers) worker.unref();
    return () => {
      for (const worker of workers) void worker.removeAllListeners('message').terminate();
    };
  };
}
