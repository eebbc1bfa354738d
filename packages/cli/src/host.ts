/** Everything that the command takes from the outside world, apart from files. */
export interface Host {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
  readonly env: NodeJS.ProcessEnv;
  /** Milliseconds, on a clock that never goes back. */
  readonly now: () => number;
  readonly freshSeed: () => string;
  /** The folder with the files that ship beside the command: the page and the starter story. */
  readonly assets: string;
  /** `import()`, which the program cannot call itself, since it runs from cached bytecode. */
  readonly importModule: (url: string) => Promise<{ readonly default?: unknown }>;
}
