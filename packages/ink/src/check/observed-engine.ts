import type { Engine, State, Turn } from '@emptydesk/core/formats';
import { chosen, engineOf, turnOf } from '../engine/create-ink-engine';
import { type Game, gameOf, type Rules } from '../engine/game';
import type { Mishap, Outcome } from '../engine/machine';
import type { Entry } from '../engine/offers';
import { ENDING } from '../engine/output';
import type { Watcher } from '../engine/runner';

/** A long turn counts as one more for each so many of its instructions. */
const INSTRUCTIONS_PER_TURN = 500;

/** What the checker's engine throws. Unlike a `StoryError`, it still has the object of the script that failed. */
export class TurnFailed extends Error {
  constructor(readonly mishap: Mishap) {
    super(mishap.cause);
  }
}

/** A script's engine for the checker: it plays as the real one does, while `coverage` and `onTurn` look on. */
export function observedEngine(rules: Rules, coverage: Watcher, onTurn: (outcome: Outcome) => void) {
  const plain = engineOf(rules, undefined);
  const outcomes = new WeakMap<State, Outcome>();
  let instructions = 0;
  const watcher: Watcher = {
    onChoice: (point, choice) => coverage.onChoice(point, choice),
    onObject(object, runner, perform) {
      instructions++;
      return coverage.onObject(object, runner, perform);
    },
  };

  function play(before: Game, entry?: Entry): Turn {
    const [game, output, outcome] = rules.attempt(before, entry, watcher);
    onTurn(outcome);
    if (outcome.mishap) throw new TurnFailed(outcome.mishap);
    outcomes.set(game, outcome);
    return turnOf(rules, game, output);
  }

  const engine: Engine = {
    ...plain,
    start: ({ seed }) => play(rules.blank(String(seed))),
    step(state, action) {
      const offer = chosen(rules, gameOf(state), action);
      return 'reason' in offer ? plain.step(state, action) : play(gameOf(state), offer);
    },
  };

  /** What has been played since the last call, in ordinary turns. */
  function takeCost(): number {
    const cost = 1 + Math.floor(instructions / INSTRUCTIONS_PER_TURN);
    instructions = 0;
    return cost;
  }

  return {
    engine,
    info: { id: rules.id, title: rules.id, blurb: '', endings: [ENDING] },
    /** The turn that led to a state. */
    lastTurn: (state: State): Outcome | undefined => outcomes.get(state),
    takeCost,
  };
}
