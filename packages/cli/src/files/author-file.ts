import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Fault } from '@emptydesk/core/testing';
import type { InkStory, Warning } from '@emptydesk/ink/check';
import type { Bundle } from '../authors/bundle';
import type { Limits } from '../authors/limits';
import type { Media } from '../authors/media';

export type Platform = 'node' | 'browser';

export interface Loading {
  /** The folder with the files that ship beside the command. */
  readonly assets: string;
  readonly platform: Platform;
  /** With these, a file that does not finish loading is a failure. */
  readonly limits?: Limits;
  /** Told of each file that is read. */
  readonly onRead?: (path: string) => void;
  /** Told of each warning, even if the file then fails to load. */
  readonly onWarning?: (warning: Warning) => void;
}

/** An author's story, in the kit or in ink, with all the files that it draws on. */
export interface AuthorFile {
  readonly path: string;
  readonly media: Media;
  /** The mistakes that did not stop it from loading. */
  readonly warnings: readonly Warning[];
  /** A script that hands the story to a page. */
  readonly code: string;
  /** Its code, if it is in the kit. */
  readonly bundle?: Bundle;
  /** The story, if it is in ink, which has a search of its own. */
  readonly ink?: InkStory;
  /** Something that the story threw, as its place in a file and its cause. */
  explain(error: unknown): string;
  /** A fault, as its place in a file and its message. */
  describe(fault: Fault): string;
  /** The faults that are in its files, and that no search of its states could find. */
  faults(): Fault[];
}

/** As in Node, imports are relative to where a link leads. A pipe or a missing file has no such place. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
