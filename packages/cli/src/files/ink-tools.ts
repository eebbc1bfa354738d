// This is built into a file of its own, with inkjs, so that no other story pays to load it.
import { dirname, resolve } from 'node:path';
import type { Warning } from '@emptydesk/ink/check';
import { compile } from '@emptydesk/ink/compile';
import { readStoryText } from './story-text';

export { openInk } from '@emptydesk/ink/check';

/** A script to compile. It is plain data, so that it can be sent to a thread. */
export interface CompileJob {
  readonly text: string;
  /** Its path as the author gave it, for messages. */
  readonly path: string;
  readonly realPath: string;
}

export type CompileEvent = { readonly read: string } | { readonly warning: Warning };

/** Compiles a script, with its includes from the disk. */
export function compileScript({ text, path, realPath }: CompileJob, onEvent: (event: CompileEvent) => void): string {
  const readFile = (name: string): string => {
    // A script that was written on Windows may have backslashes in its includes.
    const read = resolve(dirname(realPath), name.replaceAll('\\', '/'));
    onEvent({ read });
    return readStoryText(read);
  };
  return compile(text, { readFile, file: path, onWarning: (warning) => onEvent({ warning }) });
}
