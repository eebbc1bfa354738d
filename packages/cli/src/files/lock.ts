import fs from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '@emptydesk/tools/failure';
import stubborn from 'stubborn-fs';

const LOCK_NAME = '.emptydesk.lock';
const RETRY_MS = 5;
/** A lock is held for a few writes, so one of this age has been abandoned, even if its process id is in use again. */
const STALE_MS = 5000;

function isAbandoned(path: string): boolean {
  try {
    if (Math.abs(Date.now() - fs.statSync(path).mtimeMs) > STALE_MS) return true;
    const holder = Number(fs.readFileSync(path, 'utf8'));
    // Signal 0 only asks whether the process exists.
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Waits for the lock. A folder that cannot hold one cannot be written to either, and the write will say why. */
function acquire(folder: string, path: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch {
    return;
  }
  for (;;) {
    try {
      fs.writeFileSync(path, String(process.pid), { flag: 'wx' });
      return;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') return;
      if (isAbandoned(path)) fs.rmSync(path, { force: true });
      else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Does some work while no other game can do the same in this folder. */
export function withLock<T>(folder: string, work: () => T): T {
  const path = join(folder, LOCK_NAME);
  acquire(folder, path);
  try {
    return work();
  } finally {
    stubborn.attempt.unlinkSync(path);
  }
}
