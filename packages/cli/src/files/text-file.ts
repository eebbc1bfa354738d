import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText } from '@emptydesk/core/formats';
import { codeOf } from '@emptydesk/tools/failure';
import stubborn from 'stubborn-fs';

const MIB = 1024 * 1024;
/** Windows treats these as devices in any folder, whatever their extension. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;
/** Windows refuses a rename while another program, such as a virus scanner, has the file open. */
const RENAME_TIMEOUT_MS = 1000;

/** Reads a save or another small file. It stops at its limit, so a huge or endless file is refused at once. */
export function readText(path: string, maxMib = 1, what = 'a save'): string {
  const file = fs.openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(maxMib * MIB + 1);
    // A pipe gives its bytes a few at a time.
    for (let length = 0; length < bytes.length; ) {
      const added = fs.readSync(file, bytes, { offset: length });
      if (added === 0) return decodeText(bytes.subarray(0, length));
      length += added;
    }
    throw new Error(`That is too large to be ${what}: it is over ${maxMib} MiB.`);
  } finally {
    fs.closeSync(file);
  }
}

/** Like `readText`, but a file that is not there is no error. */
export function readTextIfPresent(path: string): string | undefined {
  try {
    return readText(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

const refusal = (code: string, message: string): Error => Object.assign(new Error(message), { code });

/** Where a symbolic link leads, even if nothing is there yet. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Removes the temporary files of processes that were killed as they wrote. */
function removeStrays(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const [, writer] = /^\.emptydesk-(\d+)\.tmp$/.exec(name) ?? [];
    try {
      if (writer) process.kill(Number(writer), 0);
    } catch (error) {
      if (codeOf(error) === 'ESRCH') stubborn.attempt.unlinkSync(join(folder, name));
    }
  }
}

/** Throws if a file may not be written. Gives what is known of the one that is there. */
export function checkWritable(path: string): fs.Stats | undefined {
  if (DEVICE_NAME.test(basename(path))) throw refusal('EINVAL', 'Windows keeps that name for a device.');
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw refusal('EINVAL', 'It is not an ordinary file.');
  // A rename ignores the old file's permissions, and `access` lets root write to anything.
  if (old && (old.mode & 0o222) === 0) throw refusal('EACCES', 'It is read-only.');
  if (old) fs.accessSync(path, fs.constants.W_OK);
  return old;
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one whole. atomically 2 would not do: it
 * ignores a short write, replaces a link whose target is missing, and adds signal handlers as it loads.
 */
export function writeText(path: string, text: string): void {
  const old = checkWritable(path);
  const target = followLinks(path);
  const temporary = join(dirname(target), `.emptydesk-${process.pid}.tmp`);
  fs.mkdirSync(dirname(target), { recursive: true });
  removeStrays(dirname(target));
  try {
    stubborn.attempt.unlinkSync(temporary);
    fs.writeFileSync(temporary, `${text}\n`, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) stubborn.attempt.chownSync(temporary, old.uid, old.gid);
    if (old) stubborn.attempt.chmodSync(temporary, old.mode);
    stubborn.retry.renameSync({ timeout: RENAME_TIMEOUT_MS })(temporary, target);
  } catch (error) {
    stubborn.attempt.unlinkSync(temporary);
    throw error;
  }
}
