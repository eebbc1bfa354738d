import type { Engine } from '@emptydesk/core';

/** Everything that the command takes from the outside world, apart from files. */
export interface Host {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
  readonly env: NodeJS.ProcessEnv;
  /** Milliseconds, on a clock that never goes back. */
  readonly now: () => number;
  readonly freshSeed: () => string;
  /** The built-in stories. */
  readonly engine: Engine;
  /** The folder with the files that ship beside the command: the players, the dev page and the starter story. */
  readonly assets: string;
}
