// What passes between a check and the threads that help it by playing.
import { type SharedFindings, startFinding } from '@emptydesk/core/check';
import type { DriverOptions } from '../engine/driver';
import { InkRuntime } from '../engine/game';
import { Script } from '../script/script';
import { type InkCheckOptions, inkStory } from './ink-story';

/** What a helper has found since it last said. It is plain data. */
export interface Finds extends SharedFindings {
  /** The pieces of text that it has shown, by their places among the script's objects. */
  readonly shown: readonly number[];
}

export interface Helper {
  /** Plays a turn. */
  readonly step: () => void;
  readonly takeFinds: () => Finds;
}

/** What a thread needs in order to play the same story. It is plain data. */
export interface HelperJob extends Pick<InkCheckOptions, 'seed' | 'from' | 'target' | 'invariants' | 'file'> {
  readonly compiled: string;
  readonly id: string;
  /** How its game drives it, with nothing left to guess. */
  readonly game: DriverOptions;
}

/** Helpers with different numbers play different games. */
export function startHelper({ compiled, id, game, ...options }: HelperJob, number: number): Helper {
  const runtime = new InkRuntime(new Script(compiled), id, game);
  const story = inkStory(runtime, options);
  const { step, takeFindings } = startFinding(story, options, number);
  let taken = 0;
  return {
    step,
    takeFinds() {
      const fresh = [...story.shown].slice(taken);
      taken += fresh.length;
      return { ...takeFindings(), shown: fresh.flatMap((piece) => runtime.script.indexOf(piece) ?? []) };
    },
  };
}
