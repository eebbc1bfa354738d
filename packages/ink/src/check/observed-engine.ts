import type { Engine, Prompt, State, Turn } from '@emptydesk/core/formats';
import { chosen, engineOf, viewOf } from '../engine/create-ink-engine';
import { type Game, gameOf, type InkRuntime, valuesOf } from '../engine/game';
import type { Values } from '../engine/load-state';
import type { Outcome, RuntimeFailure } from '../engine/machine';
import type { ResumePoint } from '../engine/offers';
import { ENDING, lastOutput, promptOf } from '../engine/output';
import type { RunObserver } from '../engine/runner';
import { TurnCache } from './turn-cache';
import { tempUsesIn } from './variables';

/** A long turn counts as one more for each so many of its instructions. */
const INSTRUCTIONS_PER_TURN = 100;
/** What it costs to play a turn, apart from running it. A memoised turn costs only this. */
const PLAYING_COST = 0.4;

/** What the checker's engine throws. Unlike a `StoryError`, it still has the object of the script that failed. */
export class TurnFailed extends Error {
  constructor(readonly failure: RuntimeFailure) {
    super(failure.cause);
  }
}

/**
 * A script's engine for the checker: it plays as the real one does, while `observer` and `onTurn` look on. They
 * do not see a turn again that has already come out the same way, unless it fails or `isWatchedFor`.
 */
export function observedEngine(
  runtime: InkRuntime,
  observer: RunObserver,
  onTurn: (outcome: Outcome) => void,
  isWatchedFor: (outcome: Outcome) => boolean,
) {
  const cache = new TurnCache((outcome) => !isWatchedFor(outcome));
  const unobserved = engineOf(runtime, undefined);
  const outcomes = new WeakMap<State, Outcome>();
  const prompts = new WeakMap<State, Prompt | null>();
  const tempUses = tempUsesIn(runtime.script);
  let instructions = 0;
  let turns = 0;
  let played = 0;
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

  function promptAt(state: State): Prompt | null {
    const prompt = prompts.get(state) ?? promptOf(runtime.script, gameOf(state).offers);
    prompts.set(state, prompt);
    return prompt;
  }

  function run(entry: ResumePoint | undefined, values: Values, onTemp?: (name: string) => void): Outcome {
    const outcome = runtime.machine.run(values, entry, {
      ...counting,
      onObject(object, runner, perform) {
        const name = tempUses[runtime.script.indexOf(object) ?? -1];
        if (name !== undefined) onTemp?.(name);
        return counting.onObject(object, runner, perform);
      },
    });
    onTurn(outcome);
    return outcome;
  }

  function play(before: Game, entry?: ResumePoint): Turn {
    played++;
    const outcome = entry
      ? cache.outcomeOf(entry, valuesOf(before), (values, onTemp) => run(entry, values, onTemp))
      : run(entry, valuesOf(before));
    if (outcome.failure) throw new TurnFailed(outcome.failure);
    const [game, output] = runtime.advance(before, entry, outcome);
    outcomes.set(game, outcome);
    return [game, [...output, lastOutput(promptAt(game))]];
  }

  const engine: Engine = {
    ...unobserved,
    view: (state) => viewOf(runtime, gameOf(state), promptAt(state)),
    start: ({ seed }) => play(runtime.blank(String(seed))),
    step(state, action) {
      const offer = chosen(gameOf(state), promptAt(state), action);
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
    cost: (): number => turns + played * PLAYING_COST + instructions / INSTRUCTIONS_PER_TURN,
  };
}
