import type { Action, Engine, State } from '../../engine/contract';
import { random } from '../../engine/random';
import { readSeed } from '../../engine/seed';
import { explore, findStory, type Subject } from '../kit/explore';
import { internalsOf, moves } from '../kit/internals';
import { playAtRandom } from '../play/random-player';
import type { Fault } from '../report';
import { disguised, HOSTILE_ACTIONS } from './hostile';
import { BrokenLaw, type Law, lawfulStart, lawfulStep } from './laws';

const DEFAULT_RUNS = 50;
const MAX_TURNS = 200;
const HOSTILE_SHARE = 0.3;
/** An ending stops a game with this chance at each turn, so that a few actions are tried after it. */
const STOP_CHANCE = 0.25;
/** The search for traps ends after so many states or, for a proof, so many steps. */
const MAX_STATES_FOR_TRAPS = 200_000;
const MAX_STEPS_FOR_TRAPS = 50_000;

export interface LawOptions extends Subject {
  /** The first game's seed, and the only one that is searched for traps. By default that search is for all seeds. */
  readonly seed?: string | number;
  /** How many random games to play. Default 50. */
  readonly runs?: number;
  /** Plays just these, from `seed`, in place of the random games. */
  readonly actions?: readonly Action[];
}

export interface Violation {
  readonly law: Law;
  readonly message: string;
  /** Pass these two back to `checkLaws` to see it again. */
  readonly seed: string;
  readonly actions: readonly Action[];
}

export interface LawReport {
  readonly status: 'passed' | 'failed';
  readonly turns: number;
  /** The shortest that was found for each broken law. */
  readonly violations: readonly Violation[];
}

interface Game {
  readonly seed: string;
  readonly actions: readonly Action[];
  readonly state: State;
  readonly moves: readonly Action[];
}

function searchForFaults(engine: Engine, story: string, seed: LawOptions['seed']): readonly Fault[] {
  const isProvable = internalsOf(engine, story)?.step === engine.step;
  if (!isProvable) return explore(engine, { story, seed, maxStates: MAX_STATES_FOR_TRAPS }).faults;
  // `maxStates` would rule out the proof.
  let steps = 0;
  let states = 0;
  const onProgress = (visited: number): void => {
    states = visited;
  };
  const shouldStop = (): boolean => ++steps > MAX_STEPS_FOR_TRAPS || states > MAX_STATES_FOR_TRAPS;
  return explore(engine, { story, seed, onProgress, shouldStop }).faults;
}

export function checkLaws(engine: Engine, options: LawOptions): LawReport {
  const info = findStory(engine, options);
  const { runs = DEFAULT_RUNS, actions: given } = options;
  if (!Number.isInteger(runs) || runs < 1) throw new RangeError('"runs" must be a whole number of 1 or more.');
  const firstSeed = readSeed(options.seed ?? 1);
  const violations = new Map<Law, Violation>();
  let turns = 0;

  /** Plays the opening or an action. A game that breaks a law is recorded, and goes no further. */
  function advance(seed: string, before?: Game, action?: Action): Game | undefined {
    const move = disguised(action);
    const actions = before ? [...before.actions, move] : [];
    if (before) turns++;
    try {
      const state = before ? lawfulStep(engine, before.state, move) : lawfulStart(engine, info.id, seed);
      return { seed, actions, state, moves: moves(state, engine) };
    } catch (error) {
      const { law, message } = error instanceof BrokenLaw ? error : new BrokenLaw('total', `It threw ${error}`);
      const best = violations.get(law);
      if (!best || actions.length < best.actions.length) violations.set(law, { law, message, seed, actions });
      return undefined;
    }
  }

  if (given) given.reduce((game, action) => game && advance(firstSeed, game, action), advance(firstSeed));
  else {
    const draw = random(firstSeed, 'laws');
    let games = 0;
    const steps = playAtRandom<Game>(
      {
        start: () => advance(games++ === 0 ? firstSeed : String(Math.floor(draw() * 1e9))),
        move(game, pick) {
          const hasEnded = game.moves.length === 0;
          if (hasEnded && draw() < STOP_CHANCE) return undefined;
          return advance(game.seed, game, pick(hasEnded || draw() < HOSTILE_SHARE ? HOSTILE_ACTIONS : game.moves));
        },
      },
      { draw, maxGames: runs, gameLength: () => MAX_TURNS },
    );
    while (!steps.next().done);
    // A search of an engine that breaks another law would mean nothing.
    const faults = violations.size > 0 ? [] : searchForFaults(engine, info.id, options.seed);
    for (const { kind, message, route } of faults) {
      const law = kind === 'trap' ? 'next-move' : kind === 'impure' ? 'pure' : 'total';
      if (route && !route.after && !violations.has(law))
        violations.set(law, { law, message, seed: route.seed, actions: route.actions });
    }
  }
  return { status: violations.size > 0 ? 'failed' : 'passed', turns, violations: [...violations.values()] };
}
