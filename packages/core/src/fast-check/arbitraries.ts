import fc from 'fast-check';
import { findStory, type Subject } from '../check/kit/explore';
import { moves } from '../check/kit/internals';
import { disguised, HOSTILE_ACTIONS } from '../check/laws/hostile';
import type { Played } from '../check/report';
import type { Action, Engine, State } from '../engine/contract';
import { finish, played } from './finish';

const MAX_FREE_MOVES = 80;
/** Every count up to eight divides this, so the remainder favours no move of a menu. */
const DECISIONS = 840;

export interface Playthrough {
  readonly seed: string;
  readonly steps: readonly Played[];
}

export interface PlayOptions extends Subject {
  /** Mixes hostile actions in with the moves. */
  readonly hostile?: boolean;
}

/** A move's number among those open, or an action to send as it is. */
type Decision = number | { readonly action: Action };

const input = (text: string): Action => ({ type: 'input', text });

/** What a player might well send at some prompt. For the moves of one state, see `moves` in `/testing`. */
export function sensibleActions(): fc.Arbitrary<Action> {
  return fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: 1, max: 4 }).map((key) => input(String(key))) },
    fc.nat(100).map((number) => input(String(number))),
    fc.stringMatching(/^[A-Za-z]{5}$/).map(input),
    fc.constantFrom<Action>({ type: 'look' }, { type: 'hint' }, { type: 'timeout' }),
  );
}

/** Control codes, huge answers, ids from the prototype, and values that are not actions at all. */
export function hostileActions(): fc.Arbitrary<Action> {
  const type = fc.constantFrom('input', 'choose', 'timeout', 'look', 'hint');
  return fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...HOSTILE_ACTIONS) },
    fc.string({ unit: 'binary' }).map(input),
    fc.record({ type, id: fc.anything(), text: fc.anything() }).map(disguised),
    fc.anything().map(disguised),
  );
}

const describeGame = (seed: string, actions: readonly Action[]): string => fc.stringify({ seed, actions });

/** fast-check cannot report an error in a generator as a counterexample, so the error says how to replay the game. */
function replayable<T>(seed: string, actions: () => readonly Action[], play: () => T): T {
  try {
    return play();
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : String(cause);
    throw new Error(
      `${message} To replay it, start with this seed and send these actions: ${describeGame(seed, actions())}`,
      { cause },
    );
  }
}

/** Games that stop wherever their decisions run out. Fewer and lower decisions are what a failure shrinks to. */
export function partGames(engine: Engine, options: PlayOptions): fc.Arbitrary<Playthrough & { readonly state: State }> {
  const info = findStory(engine, options);
  const move = fc.noBias(fc.nat(DECISIONS - 1));
  const decision: fc.Arbitrary<Decision> = options.hostile
    ? fc.oneof({ weight: 3, arbitrary: move }, fc.record({ action: hostileActions() }))
    : move;
  const decisions = fc.array(decision, { maxLength: MAX_FREE_MOVES, size: 'max' });
  return fc.tuple(decisions, fc.nat().map(String)).map(([list, seed]) => {
    const actions: Action[] = [];
    return replayable(
      seed,
      () => actions,
      () => {
        let [state] = engine.start({ seed, story: info.id });
        const steps: Played[] = [];
        for (const each of list) {
          const open = moves(state, engine);
          const move = open[typeof each === 'number' ? each % open.length : 0];
          if (!move) break;
          const action = typeof each === 'number' ? move : each.action;
          actions.push(action);
          const step = played(engine, state, action);
          steps.push(step);
          state = step.after;
        }
        return { seed, steps, state };
      },
    );
  });
}

export function wholeGames(engine: Engine, options: PlayOptions): fc.Arbitrary<Playthrough> {
  return partGames(engine, options).map(({ seed, steps: opening, state }) => {
    const steps = [
      ...opening,
      ...replayable(
        seed,
        () => opening.map(({ action }) => action),
        () => finish(engine, state),
      ),
    ];
    const describe = (): string =>
      describeGame(
        seed,
        steps.map(({ action }) => action),
      );
    return Object.defineProperty({ seed, steps }, fc.toStringMethod, { value: describe });
  });
}
