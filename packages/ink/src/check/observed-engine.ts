import type { Engine, State, Turn } from '@emptydesk/core/formats';
import { chosen, engineOf, turnOf, viewOf } from '../engine/create-ink-engine';
import { type Game, gameOf, type InkRuntime } from '../engine/game';
import type { Outcome, RuntimeFailure } from '../engine/machine';
import type { ResumePoint } from '../engine/offers';
import { ENDING } from '../engine/output';
import type { RunObserver } from '../engine/runner';

/** A long turn counts as one more for each so many of its instructions. */
const INSTRUCTIONS_PER_TURN = 100;

/** What the checker's engine throws. Unlike a `StoryError`, it still has the object of the script that failed. */
export class TurnFailed extends Error {
  constructor(readonly failure: RuntimeFailure) {
    super(failure.cause);
  }
}

/** A script's engine for the checker: it plays as the real one does, while `observer` and `onTurn` look on. */
export function observedEngine(runtime: InkRuntime, observer: RunObserver, onTurn: (outcome: Outcome) => void) {
  const unobserved = engineOf(runtime, undefined);
  const outcomes = new WeakMap<State, Outcome>();
  let instructions = 0;
  let turns = 0;
  const counting: RunObserver = {
    onChoice: (point, choice) => observer.onChoice(point, choice),
    onOutcome(outcome) {
      turns++;
      // Each choice has a copy of the call stack.
      for (const { frames } of outcome.offers) instructions += frames.length;
      return observer.onOutcome?.(outcome) ?? outcome;
    },
    onObject(object, runner, perform) {
      instructions++;
      return observer.onObject(object, runner, perform);
    },
  };

  function play(before: Game, entry?: ResumePoint): Turn {
    const [game, output, outcome] = runtime.attempt(before, entry, counting);
    onTurn(outcome);
    if (outcome.failure) throw new TurnFailed(outcome.failure);
    outcomes.set(game, outcome);
    return turnOf(runtime, game, output);
  }

  const engine: Engine = {
    ...unobserved,
    view: (state) => viewOf(runtime, gameOf(state)),
    start: ({ seed }) => play(runtime.blank(String(seed))),
    step(state, action) {
      const offer = chosen(runtime, gameOf(state), action);
      return 'reason' in offer ? unobserved.step(state, action) : play(gameOf(state), offer);
    },
  };

  return {
    engine,
    info: { id: runtime.id, title: runtime.id, blurb: '', endings: [ENDING] },
    /** The turn that led to a state. */
    lastTurn: (state: State): Outcome | undefined => outcomes.get(state),
    /** It is for the proof's runs too, so that they are counted. */
    observer: counting,
    /** All that has been run, in ordinary turns. */
    cost: (): number => turns + instructions / INSTRUCTIONS_PER_TURN,
  };
}
