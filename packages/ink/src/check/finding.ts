// What passes between a check and the threads that help it by playing.
import { type Route, startFinding } from '@emptydesk/core/check';
import type { InkRuntime } from '../engine/game';
import { type InkCheckOptions, inkStory } from './ink-story';

/** What a helper has found since it last said. It is plain data. */
export interface Finds {
  readonly routes: readonly Route[];
  /** The pieces of text that it has shown, by their places among the script's objects. */
  readonly shown: readonly number[];
}

export interface Helper {
  /** Plays a turn. */
  readonly step: () => void;
  readonly takeFinds: () => Finds;
}

export type HelperOptions = Pick<InkCheckOptions, 'seed' | 'from' | 'target' | 'invariants'> & {
  readonly number: number;
};

export function startHelper(runtime: InkRuntime, options: HelperOptions): Helper {
  const story = inkStory(runtime, options);
  const { step, takeRoutes } = startFinding(story, options, options.number);
  let taken = 0;
  return {
    step,
    takeFinds() {
      const fresh = [...story.shown].slice(taken);
      taken += fresh.length;
      return { routes: takeRoutes(), shown: fresh.flatMap((piece) => runtime.script.indexOf(piece) ?? []) };
    },
  };
}
