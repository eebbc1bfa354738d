import type { Action, State } from '../../engine/contract';
import { faultKey } from '../faults';
import type { TurnChecker } from './turn-checker';

/** The most turns to play in search of a shorter route. */
const MAX_TURNS = 6000;

/**
 * Cuts the detours out of a route to a turn that fails: the stretches that come back to the prompt where they began.
 * If the same fault is still there, the shorter route is recorded.
 */
export function* shortenRoute(checker: TurnChecker, route: readonly Action[], key: string): Generator<void> {
  let actions = route;
  let turns = 0;

  /** The state before each move from `at` on, if the last move then fails as it should. */
  function* statesOn(tried: readonly Action[], at: number, first: State): Generator<void, State[] | undefined> {
    const states = [first];
    for (let index = at, state = first; index < tried.length; index++, turns++) {
      const action = tried[index];
      const result = action && checker.tryOut(() => tried.slice(0, index + 1), { state, action });
      if (!result || 'problem' in result)
        return result && index === tried.length - 1 && faultKey(result.problem) === key ? states : undefined;
      // A move that is no longer on offer leaves the state as it was.
      if (result.state === state) return undefined;
      state = result.state;
      states.push(state);
      yield;
    }
    return undefined;
  }

  const opening = route.length > 1 ? checker.tryOut(() => []) : undefined;
  let states = opening && 'state' in opening ? ((yield* statesOn(actions, 0, opening.state)) ?? []) : [];
  let prompts = states.map((state) => checker.promptOf(state)?.id);
  for (let at = 0; at < states.length && turns < MAX_TURNS; at++) {
    for (
      let to = prompts.lastIndexOf(prompts[at]);
      to > at && turns < MAX_TURNS;
      to = prompts.lastIndexOf(prompts[at], to - 1)
    ) {
      const shorter = actions.toSpliced(at, to - at);
      const rest = yield* statesOn(shorter, at, states[at] ?? {});
      if (!rest) continue;
      actions = shorter;
      states = [...states.slice(0, at), ...rest];
      prompts = [...prompts.slice(0, at), ...rest.map((state) => checker.promptOf(state)?.id)];
      break;
    }
  }
  if (actions !== route) checker.replay(actions);
}
