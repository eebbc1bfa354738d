import { types } from 'node:util';
import { type Context, createContext, Script } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { codeOf } from '../failure';
import { TIMED_OUT } from '../limits';

/** Only a script can have a timeout, but the timeout also stops whatever the script calls. */
const CALL = new Script('work()');
let scope: Context | undefined;

/** Does some work, and kills it if it takes longer than this. A killed function runs no `catch` or `finally`. */
export function withTimeout<T>(ms: number, work: () => T): T | typeof TIMED_OUT {
  // A context takes a millisecond to make, which play should not pay.
  scope ??= createContext();
  scope.work = work;
  try {
    return CALL.runInContext(scope, { timeout: Math.ceil(ms), displayErrors: false });
  } catch (error) {
    // The error belongs to the script's context, so `instanceof` does not know it.
    if (types.isNativeError(error) && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return TIMED_OUT;
    throw error;
  }
}

const IMPORT_IN_THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const done = () => parentPort.postMessage('done');
  setInterval(() => {}, 1000);
  import(workerData).then(done, done);`;

/** Whether a module's top level outlasts this time. No timeout can stop an `import()`, so it is tried in a thread. */
export async function hangsOnImport(ms: number, url: string): Promise<boolean> {
  const worker = new Worker(IMPORT_IN_THREAD, { eval: true, workerData: url, stdout: true, stderr: true });
  let timer: NodeJS.Timeout | undefined;
  const hangs = await new Promise<boolean>((resolve) => {
    worker.once('online', () => {
      timer = setTimeout(resolve, ms, true);
    });
    // Any other failure happens again in the real import, which explains it.
    worker.on('error', (error) => resolve(codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY'));
    worker.once('message', () => resolve(false)).once('exit', () => resolve(false));
  });
  clearTimeout(timer);
  await worker.terminate();
  return hangs;
}
