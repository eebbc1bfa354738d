import { cleanText } from '@emptydesk/core/player';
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

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of its path is not a folder.',
  EEXIST: 'A file is in the way.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EFBIG: 'The disk will not take it.',
  ENAMETOOLONG: 'Its name is too long.',
};

/** The `code` of a system error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why something failed, as a sentence for a player. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** Writes one line on standard error. It is cleaned, since it may quote a file or an argument. */
export function report({ stderr }: Host, message: string): void {
  stderr.write(`emptydesk: ${cleanText(message.replace(/\s*\n\s*/g, ' '))}\n`);
}
