import { causeOf, cleanText } from '@emptydesk/core/player';
import { codeOf, Failure } from '@emptydesk/tools/failure';
import type { Host } from './host';

export const EXIT = { ok: 0, failure: 1, wrongCall: 2, interrupted: 130 } as const;

/** Writes one line on standard error. It is cleaned, since it may quote a file or an argument. */
export function warn({ stderr }: Host, message: string): void {
  // If nobody is reading, there is nowhere to say so, and the exit status must still be the command's own.
  if (stderr.listenerCount('error') === 0) stderr.on('error', () => {});
  stderr.write(`emptydesk: ${cleanText(message.replace(/\s*\n\s*/g, ' '))}\n`);
}

/** Does some work on a file that the command writes, and names that file if it fails. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Failure(`Cannot write ${path}. ${causeOf(error)}`);
  }
}

/** Whether a write failed because its reader has gone, as `head` does when it has seen enough, or its terminal has. */
export function isClosed(error: Error): boolean {
  return ['EPIPE', 'EIO', 'EOF'].includes(codeOf(error) ?? '');
}

/** Ends the process when standard output fails. A closed one is no failure, and leaves the exit status as it is. */
export function exitOnOutputError(error: Error): never {
  if (isClosed(error)) process.exit();
  process.stderr.write(`emptydesk: Cannot write the output. ${error.message}\n`);
  process.exit(EXIT.failure);
}
