import { moves, stateKeys } from '../check/kit/internals';
import type { Played } from '../check/report';
import type { Action, Engine, State } from '../engine/contract';
import { type Frontier, nearestFirst, newestFirst } from './frontiers';
import { noveltyTest } from './novelty';

const STATES_FOR_THE_SHORTEST = 300;
const MAX_STATES_TO_AN_ENDING = 200_000;

/** A state, linked to the one that it was first reached from. */
interface Trail {
  readonly state: State;
  readonly last?: { readonly trail: Trail; readonly action: Action };
}

export function played(engine: Engine, before: State, action: Action): Played {
  const [after, output] = engine.step(before, action);
  return { before, action, output, after };
}

/** Searches in the frontier's order, until it finds an ending or has seen this many states. */
function findEnding(engine: Engine, from: State, frontier: Frontier<Trail>, mostStates: number): Trail | undefined {
  const keyOf = stateKeys(engine, engine.view(from).story);
  const seen = new Set([keyOf(from)]);
  for (let trail: Trail | undefined = { state: from }; trail && seen.size <= mostStates; trail = frontier.take()) {
    for (const action of moves(trail.state, engine)) {
      const [state, output] = engine.step(trail.state, action);
      const [stop, key] = [output.at(-1), keyOf(state)];
      const next = { state, last: { trail, action } };
      if (stop?.type === 'ending') return next;
      if (stop?.type === 'prompt' && !seen.has(key)) frontier.add(next, stop.prompt.id);
      seen.add(key);
    }
  }
  return undefined;
}

/** The moves from a state to an ending: the fewest, if one is near. The same state always gets the same moves. */
export function finish(engine: Engine, from: State): Played[] {
  const { story, prompt } = engine.view(from);
  if (!prompt) return [];
  const isNovel = noveltyTest(engine, story);
  const newest = newestFirst(({ state }: Trail, place) => isNovel(state, place));
  const end =
    findEnding(engine, from, nearestFirst(), STATES_FOR_THE_SHORTEST) ??
    findEnding(engine, from, newest, MAX_STATES_TO_AN_ENDING);
  if (!end) throw new Error(`No ending was found from the scene "${prompt.id}". Run explore() to learn why.`);
  const actions: Action[] = [];
  for (let { last } = end; last; { last } = last.trail) actions.push(last.action);
  let state = from;
  return actions.reverse().map((action) => {
    const step = played(engine, state, action);
    state = step.after;
    return step;
  });
}
