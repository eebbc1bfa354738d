import type { State } from '../engine/contract';
import { gameState } from '../engine/create-engine';
import type { TypedStory } from '../engine/story';
import type { Day } from '../stories/empty-desk/kit';
import type { Job } from '../stories/heist/kit';
import type { Monday } from '../stories/second-monday/kit';
import type { Stay } from '../stories/whodunit/kit';

interface BuiltInVariables {
  'empty-desk': Day;
  'second-monday': Monday;
  whodunit: Stay;
  heist: Job;
}

/**
 * Every variable of a kit story's game, hidden ones too. Give the story, or a built-in story's id, and the result has
 * its types. Throws a `TypeError` if the state is another story's.
 */
export function variablesOf<Id extends keyof BuiltInVariables>(state: State, story: Id): Readonly<BuiltInVariables[Id]>;
export function variablesOf<V>(state: State, story: TypedStory<V>): Readonly<V>;
export function variablesOf(state: State, story: string | { readonly id: string }): object {
  const id = typeof story === 'string' ? story : story?.id;
  const game = gameState(state);
  if (game?.story !== id || !game.variables)
    throw new TypeError(`variablesOf() needs a state of the kit story that it is given, which is "${id}".`);
  return { ...game.variables };
}
