import type { Action, State } from '../../engine/contract';
import type { Trial, TurnChecker } from './turn-checker';

/** The most turns to play in search of a shorter route. */
const MAX_TURNS = 6000;

/**
 * Cuts the detours out of a route: the stretches that come back to the prompt where they began. If it still has a turn
 * that `isGoal`, the shorter route is recorded.
 */
export function* shortenRoute(
  checker: TurnChecker,
  route: readonly Action[],
  isGoal: (trial: Trial) => boolean,
): Generator<void> {
  let actions = route;
  let turns = 0;

  /** The state before each move from `at` up to the goal, if there is one. */
  function* statesOn(tried: readonly Action[], at: number, first: State): Generator<void, State[] | undefined> {
    const states = [first];
    for (let index = at, state = first; ; index++, turns++) {
      const action = tried[index];
      const trial = action && checker.tryOut(() => tried.slice(0, index + 1), { state, action });
      if (trial && isGoal(trial)) return states;
      // A move that is no longer on offer leaves the state as it was.
      if (!trial?.state || trial.state === state) return undefined;
      state = trial.state;
      states.push(state);
      yield;
    }
  }

  const opening = route.length > 1 ? checker.tryOut(() => []).state : undefined;
  let states = (opening && (yield* statesOn(actions, 0, opening))) ?? [];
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
      actions = shorter.slice(0, at + rest.length);
      states = [...states.slice(0, at), ...rest];
      prompts = [...prompts.slice(0, at), ...rest.map((state) => checker.promptOf(state)?.id)];
      break;
    }
  }
  if (actions !== route) checker.replay(actions);
}
