import type { CheckerMessage, DraftRequest } from '@emptydesk/tools';

/** A file, with its bytes if it is text. In WebKit, the worker of a page that was opened from disk cannot read a `Blob`. */
export interface SentFile {
  readonly size: number;
  readonly bytes?: Uint8Array;
}

/** What the page tells its worker: first the files, and then its requests and any media that the worker asks for. */
export type ToWorker =
  | {
      readonly files: ReadonlyMap<string, SentFile>;
      /** The name of the folder that the files' paths are relative to, if they have one. */
      readonly folder: string;
      /** The script to check, if the author has picked one. */
      readonly main?: string;
      /** The id line that a script was last published with, for as long as the script itself lacks one. */
      readonly idLines: ReadonlyMap<string, string>;
      readonly seconds?: number;
    }
  | { readonly id: number; readonly request: DraftRequest }
  | { readonly path: string; readonly base64: string | Error };

export type FromWorker =
  | CheckerMessage
  | { readonly type: 'needs-file'; readonly path: string }
  | { readonly type: 'mains'; readonly mains: readonly string[]; readonly main: string };
