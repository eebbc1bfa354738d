import type { CheckerMessage, DraftRequest } from '@emptydesk/tools';

/** What the page tells its worker: first the files, and then its requests. */
export type ToWorker =
  | {
      readonly files: ReadonlyMap<string, Blob>;
      /** The name of the folder that the files' paths are relative to, if they have one. */
      readonly folder: string;
      /** The script to check, if the author has picked one. */
      readonly main?: string;
      /** The id line that a script was last published with, for as long as the script itself lacks one. */
      readonly idLines: ReadonlyMap<string, string>;
      readonly seconds?: number;
    }
  | { readonly id: number; readonly request: DraftRequest };

export type FromWorker =
  CheckerMessage | { readonly type: 'mains'; readonly mains: readonly string[]; readonly main: string };
