// What passes between the author's page and whatever checks its drafts: a worker, or the process of `emptydesk dev`.
import type { Fault, Report, Route } from '@emptydesk/core/check';
import type { PageStoryCode } from '@emptydesk/web/page';
import type { Reached } from '../check/reach';
import type { Placed } from '../check/results';
import type { MapLayout } from '../map/layout';
import type { Settings } from '../settings/schema';

/** A file as the page shows it. Every place in a status has one of these paths, where it can. */
export interface Source {
  readonly path: string;
  readonly text: string;
}

/** An error with its place, and its whole `text` as the command prints it. */
export type Problem = Placed & { readonly text: string };

/** By path, some line numbers. */
export type Lines = Readonly<Record<string, readonly number[]>>;

/** What the check of one story has found. Each fault's message starts with its place in a file. */
export interface CheckSummary
  extends Pick<Report, 'status' | 'stopReason' | 'lines' | 'assumptions' | 'notes' | 'rules'> {
  readonly story: string;
  readonly isFinished: boolean;
  readonly verdict: string;
  /** All that `emptydesk check` would print. */
  readonly text: string;
  readonly faults: readonly Fault[];
  readonly allowed: readonly (Placed & { readonly why: string })[];
  readonly warnings: readonly Placed[];
  readonly shown: Lines;
  readonly undecided: Lines;
  readonly never: readonly { readonly reason: string; readonly lines: Lines }[];
  readonly guesses: Settings;
  /** Of the prompts and endings that play has come to. */
  readonly map?: MapLayout;
}

export interface DraftStatus {
  /** The last draft that loaded. Its `revision` is new with every edit. Saves go under its first scope. */
  readonly draft?: {
    readonly revision: string;
    readonly story: string;
    readonly scopes: readonly string[];
    /** In ink, the map of its knots. */
    readonly knots?: MapLayout;
  };
  /** It changes whenever the sources do. */
  readonly sourcesRevision?: string;
  /** The route that the game is to start after. Its `id` is new each time that the server starts. */
  readonly start?: { readonly id: string; readonly route: Route };
  /** Why the files do not load as they now are. */
  readonly errors: readonly Problem[];
  readonly checks: readonly CheckSummary[];
  /** What is being done, for as long as anything is. */
  readonly progress?: string;
}

export type DraftRequest =
  | { readonly type: 'stop' }
  | { readonly type: 'reach'; readonly target: string }
  /** `media` is as for `export --media`. */
  | { readonly type: 'publish'; readonly media?: readonly string[] };

export type DraftAnswer =
  | { readonly type: 'done' }
  | { readonly type: 'refused'; readonly message: string }
  | ({ readonly type: 'reached' } & Reached)
  /** The names of some files are computed. These are the ones that were seen. */
  | { readonly type: 'needs-media'; readonly seen: readonly string[] }
  /** `addedId` is the line that has just been added to the script, if it had no id. */
  | {
      readonly type: 'published';
      readonly page: string;
      readonly name: string;
      readonly notes: readonly string[];
      readonly addedId?: string;
    };

export type CheckerMessage =
  | { readonly type: 'read'; readonly path: string }
  | { readonly type: 'warning'; readonly text: string }
  | { readonly type: 'sources'; readonly sources: readonly Source[]; readonly settingsPath: string }
  | {
      readonly type: 'loaded';
      readonly code: PageStoryCode;
      readonly scopes: readonly string[];
      readonly mediaFolder: string;
    }
  | { readonly type: 'knots'; readonly map: MapLayout }
  | { readonly type: 'failed'; readonly errors: readonly Problem[] }
  | { readonly type: 'progress'; readonly text?: string }
  | { readonly type: 'checked'; readonly summary: CheckSummary }
  | { readonly type: 'answer'; readonly id: number; readonly answer: DraftAnswer };

export const OPENING = 'Opening the story…';

/** The status after a message. `revision` is any text that has not been one before. */
export function statusAfter(status: DraftStatus, message: CheckerMessage, revision: string): DraftStatus {
  switch (message.type) {
    case 'sources':
      return { ...status, sourcesRevision: revision };
    case 'loaded':
      return { ...status, draft: { revision, story: message.code.id, scopes: message.scopes }, errors: [], checks: [] };
    case 'knots':
      return { ...status, draft: status.draft && { ...status.draft, knots: message.map } };
    case 'failed':
      return { ...status, errors: message.errors, checks: [], progress: undefined };
    case 'progress':
      return { ...status, progress: message.text };
    case 'checked':
      return {
        ...status,
        checks: [...status.checks.filter(({ story }) => story !== message.summary.story), message.summary],
      };
    default:
      return status;
  }
}
