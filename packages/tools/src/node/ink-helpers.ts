import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { InkTools } from '../ink/ink-file';

/** Each has its own copy of the script, and they find much the same, so more would cost memory for little. */
const MAX_HELPERS = 3;
const REPORT_EVERY_MS = 200;

const HELPER = `
  const { parentPort, workerData: { toolsPath, job, number } } = require('node:worker_threads');
  const helper = require(toolsPath).startHelper(job, number);
  for (;;) {
    for (const end = Date.now() + ${REPORT_EVERY_MS}; Date.now() < end; ) helper.step();
    parentPort.postMessage(helper.takeFinds());
  }`;

/** Plays a script on each spare core, while the check goes on with its proof. */
export function helpersFrom(toolsPath: string): NonNullable<InkTools['startHelpers']> {
  return (job, onFinds) => {
    const workers = Array.from({ length: Math.min(availableParallelism() - 1, MAX_HELPERS) }, (_, number) =>
      // The check loses nothing but speed if a helper fails.
      new Worker(HELPER, { eval: true, workerData: { toolsPath, job, number } })
        .on('message', onFinds)
        .on('error', () => {}),
    );
    for (const worker of workers) worker.unref();
    return () => {
      for (const worker of workers) void worker.removeAllListeners('message').terminate();
    };
  };
}
