import { cleanText } from '@emptydesk/core/player';
import type { Warning } from '@emptydesk/ink/check';
import type { Host } from './host';

export const EXIT = { ok: 0, failure: 1, wrongCall: 2, interrupted: 130 } as const;

/** Ends the command with one line on standard error. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = EXIT.failure) {
    super(message);
    this.status = status;
  }
}

/** Ends the command with a line on standard error for each line of its message. */
export class Mistakes extends Failure {}

/** The `code` of a system error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Writes one line on standard error. It is cleaned, since it may quote a file or an argument. */
export function report({ stderr }: Host, message: string): void {
  // If nobody is reading, there is nowhere to say so, and the exit status must still be the command's own.
  if (stderr.listenerCount('error') === 0) stderr.on('error', () => {});
  stderr.write(`emptydesk: ${cleanText(message.replace(/\s*\n\s*/g, ' '))}\n`);
}

/** Writes each line of a list of mistakes on standard error. */
export function reportEach(host: Host, mistakes: string): void {
  for (const line of mistakes.split('\n')) report(host, line);
}

/** A warning as one line. */
export function warningText({ file, line, message }: Warning): string {
  return `${file}:${line}: Warning: ${message}`;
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
