import type { Fault, Route } from '@emptydesk/core/check';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A map that has been laid out. A box is placed by its centre. */
export interface MapLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Point & {
    readonly scene: string;
    readonly title: string;
    readonly isEnding: boolean;
    readonly width: number;
    readonly height: number;
  })[];
  readonly arrows: readonly {
    readonly from: string;
    readonly label: string;
    readonly points: readonly Point[];
  }[];
}

/** What the check of one story found. Each fault's message starts with its place in a file. */
export interface CheckSummary {
  readonly story: string;
  readonly verdict: string;
  readonly faults: readonly Fault[];
  readonly map?: MapLayout;
}

/** What the server of `emptydesk dev` tells its page, whenever any of it changes. */
export interface DevStatus {
  /** The last draft that loaded. Its `revision` is new with every edit. Saves go under its first scope. */
  readonly draft?: { readonly revision: string; readonly story: string; readonly scopes: readonly string[] };
  /** The route that the game is to start after. Its `id` is new each time that the server starts. */
  readonly start?: { readonly id: string; readonly route: Route };
  /** Why the files do not load as they now are. */
  readonly error?: string;
  /** For each of the draft's stories whose check has finished. */
  readonly checks: readonly CheckSummary[];
}
