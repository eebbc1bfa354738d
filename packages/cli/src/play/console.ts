import type { Action, Output } from '@emptydesk/core';

/** Where a game is shown and answered: a terminal, or a pipe. */
export interface Console {
  readonly isInteractive: boolean;
  /** Shows outputs in order. `status` is the line of stats for any prompt among them. */
  show(output: readonly Output[], status: string): Promise<void>;
  /** The next answer, or a `timeout` after `ms`. Throws a `Stop` if there will be none. */
  read(ms: number | undefined): Promise<Action>;
  /** Restores the terminal, and if the player pressed Ctrl-C, says so. */
  close(isInterrupt: boolean): void;
}

export const TERMINATED = '[SIMULATION TERMINATED]';
