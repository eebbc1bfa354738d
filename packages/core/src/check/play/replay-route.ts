import type { Engine, State } from '../../engine/contract';
import type { Route } from '../report';

/** As much of a `Route` as it takes to play it. */
export interface Replay extends Pick<Route, 'seed' | 'actions'> {
  readonly after?: Replay;
}

/** Plays a route through a story, after its earlier game if it has one. Gives the last state. */
export function replayRoute(engine: Engine, story: string, { seed, actions, after }: Replay): State {
  let [state] = engine.start({ seed, story, after: after && replayEarlierGame(engine, story, after) });
  for (const action of actions) [state] = engine.step(state, action);
  return state;
}

/** Plays a route through the story that `sequel` follows. Throws a `RangeError` unless that gives a finished game. */
export function replayEarlierGame(engine: Engine, sequel: string, route: Replay): State {
  const follows = engine.stories.find(({ id }) => id === sequel)?.follows;
  if (follows === undefined) throw new RangeError(`The story ${sequel} does not follow another. Leave out "after".`);
  const state = replayRoute(engine, follows, route);
  if (!engine.view(state).ending) throw new RangeError(`The actions of "after" do not reach an ending of ${follows}.`);
  return state;
}
