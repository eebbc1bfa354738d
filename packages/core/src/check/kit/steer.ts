import { lastOutput } from '../../engine/ask';
import type { Engine, State, Turn } from '../../engine/contract';
import { gameState } from '../../engine/create-engine';
import { blameScene, StoryError } from '../../engine/errors';
import { perform } from '../../engine/perform';
import { openRun, type Run, stateOf } from '../../engine/run';
import { leaveEmptyMenus } from '../../engine/turn';
import { setVariables } from '../../engine/variables';
import { internalsOf } from './internals';

export interface Steering {
  readonly scenes: readonly string[];
  readonly variables: readonly {
    readonly id: string;
    readonly value: string | number | boolean;
    /** What it can hold, in words. */
    readonly holds: string;
    /** Every value that it can have, if it is a flag or one of a few words. */
    readonly values?: readonly (string | number | boolean)[];
  }[];
  /** Replaces one value, without calling `onChange`. */
  readonly set: (id: string, value: string | number | boolean) => Turn;
  /** Plays a scene's `enter`. It counts as a visit, so that a scene which ends in `comeBack` has somewhere to go. */
  readonly jump: (scene: string) => Turn;
}

/**
 * Lets an author jump to a scene or set a variable, past the story's rules. `set` and `jump` throw a `StoryError` if
 * they cannot.
 */
export function steer(engine: Engine, state: State): Steering {
  const story = internalsOf(engine, engine.view(state).story)?.story;
  if (!story) throw new TypeError('steer() needs an engine that createEngine made.');
  const game = gameState(state);
  const turnOf = (work: (run: Run) => void): Turn => {
    const run = openRun(story, game);
    try {
      work(run);
      const question = leaveEmptyMenus(run);
      if (run.refusal) throw new StoryError('malformed', run.refusal.text);
      return [stateOf(run), [...run.output, lastOutput(run, question)]];
    } catch (error) {
      throw blameScene(error, run.scene.id);
    }
  };
  return {
    scenes: [...story.scenes.keys()],
    variables: [...story.variables].map(([id, { start, holds, values }]) => ({
      id,
      value: game.variables[id] ?? start,
      holds,
      values,
    })),
    set: (id, value) => turnOf((run) => setVariables(run, { [id]: value })),
    jump: (scene) => turnOf((run) => perform(run, { do: 'visit', scene })),
  };
}
