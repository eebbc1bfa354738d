import type { Action, Engine, State } from '../../engine/contract';
import { random } from '../../engine/random';
import { readSeed } from '../../engine/seed';
import { type ExploreOptions, explore, findStory, type Subject } from '../kit/explore';
import { internalsOf, moves } from '../kit/internals';
import { playAtRandom } from '../play/random-player';
import { type Replay, replayEarlierGame } from '../play/replay-route';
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
  /** A whole game of the story before, which every game then follows. Only the first seed is searched for traps. */
  readonly after?: Replay;
}

export interface Violation {
  readonly law: Law;
  readonly message: string;
  /** Pass `seed`, `actions` and `after` back to `checkLaws` to check just this game. */
  readonly seed: string;
  readonly actions: readonly Action[];
  /** The game of the story before, if it takes one. */
  readonly after?: Replay;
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

type SearchStart = Pick<ExploreOptions, 'seed' | 'from'>;

function searchForFaults(engine: Engine, story: string, start: SearchStart): readonly Fault[] {
  const isProvable = internalsOf(engine, story)?.step === engine.step;
  if (!isProvable) return explore(engine, { story, ...start, maxStates: MAX_STATES_FOR_TRAPS }).faults;
  // `maxStates` would rule out the proof.
  let steps = 0;
  let states = 0;
  const onProgress = (visited: number): void => {
    states = visited;
  };
  const shouldStop = (): boolean => ++steps > MAX_STEPS_FOR_TRAPS || states > MAX_STATES_FOR_TRAPS;
  return explore(engine, { story, ...start, onProgress, shouldStop }).faults;
}

export function checkLaws(engine: Engine, options: LawOptions): LawReport {
  const info = findStory(engine, options);
  const { runs = DEFAULT_RUNS, actions: given, after } = options;
  if (!Number.isInteger(runs) || runs < 1) throw new RangeError('"runs" must be a whole number of 1 or more.');
  const firstSeed = readSeed(options.seed ?? 1);
  const earlier = after && replayEarlierGame(engine, info.id, after);
  const violations = new Map<Law, Violation>();
  let turns = 0;

  function record(law: Law, message: string, { seed, actions, after: before = after }: Replay): void {
    violations.set(law, { law, message, seed, actions, ...(before && { after: before }) });
  }

  /** Plays the opening or an action. A game that breaks a law is recorded, and goes no further. */
  function advance(seed: string, before?: Game, action?: Action): Game | undefined {
    const move = disguised(action);
    const actions = before ? [...before.actions, move] : [];
    if (before) turns++;
    try {
      const state = before ? lawfulStep(engine, before.state, move) : lawfulStart(engine, info.id, seed, earlier);
      return { seed, actions, state, moves: moves(state, engine) };
    } catch (error) {
      const { law, message } = error instanceof BrokenLaw ? error : new BrokenLaw('total', `It threw ${error}`);
      const best = violations.get(law);
      if (!best || actions.length < best.actions.length) record(law, message, { seed, actions });
      return undefined;
    }
  }

  function startOfSearch(): SearchStart {
    return earlier ? { from: lawfulStart(engine, info.id, firstSeed, earlier) } : { seed: options.seed };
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
    const faults = violations.size > 0 ? [] : searchForFaults(engine, info.id, startOfSearch());
    for (const { kind, message, route } of faults) {
      const law = kind === 'trap' ? 'next-move' : kind === 'impure' ? 'pure' : 'total';
      // A story's code can show that it is not pure, though no route does.
      const shownBy = route ?? (kind === 'impure' ? { seed: firstSeed, actions: [], answers: [] } : null);
      if (shownBy && !violations.has(law)) record(law, message, shownBy);
    }
  }
  return { status: violations.size > 0 ? 'failed' : 'passed', turns, violations: [...violations.values()] };
}
