import { random } from '../../engine/random';
import type { FindingSupport } from '../checkable';
import { faultKey } from '../faults';
import { Corpus } from './corpus';
import { type Game, makeMove, startGame } from './play-engine';
import { playAtRandom } from './random-player';
import { shortenRoute } from './shorten-route';
import type { Trial, TurnChecker } from './turn-checker';

/** A game from a kept state stops after so many turns that show nothing new. */
const TURNS_PER_RESTART = 10;
/** Plain games of these lengths take turns, since short and long ones find different things. */
const GAME_LENGTHS = [2000, 300, 50];
/** How often a game from a kept state makes the move that has been made least, and not any move. */
const CURIOSITY = 0.8;
/** A new state counts for this much of a find. */
const CREDIT_FOR_A_STATE = 0.02;
/** One turn in so many goes to making routes shorter. */
const TURNS_PER_SHORTENING = 6;
/** A strategy's record is halved as it spends this many turns. */
const HALF_LIFE = 500;
const LEAST_SHARE = 0.05;
/** Any game stops once it has spent this many turns without a find. Some grow ever slower. */
const MAX_IDLE_COST = 300;

/** One way to start a game, with what it has lately found and what that has cost. */
interface Strategy {
  readonly start: () => Game | undefined;
  readonly isRestart: boolean;
  finds: number;
  cost: number;
  /** All that it has spent, weighed by its share at the time. */
  pass: number;
}

/**
 * Finds things by playing any engine. Plain random games and restarts from kept states find different things, so each
 * gets turns by what it has lately found, as the arms of a bandit do.
 */
export class Finder {
  /** It never ends. Each step is a turn. */
  readonly steps: Iterator<void> = this.#run();
  readonly #corpus: Corpus;
  readonly #draw: () => number;
  readonly #strategies: readonly Strategy[];
  readonly #shortened = new Set<string>();
  /** The routes that are still to be made shorter. */
  readonly #shortening: Iterator<void>[] = [];
  #strategy: Strategy | undefined;
  #idleTurns = 0;
  #idleCost = 0;
  #share = 1;
  #games = 0;
  #paused: Game | undefined;

  constructor(
    private readonly checker: TurnChecker,
    private readonly support: FindingSupport,
    /** Two finders with different names play different games. */
    name = 'random play',
  ) {
    this.#draw = random(checker.seed, name);
    this.#corpus = new Corpus(this.#draw);
    const strategy = (start: Strategy['start'], isRestart: boolean): Strategy => ({
      start,
      isRestart,
      finds: 1,
      cost: 1,
      pass: 0,
    });
    this.#strategies = [
      strategy(() => this.#plainGame(), false),
      strategy(() => this.#corpus.untried() ?? this.#corpus.rare(), true),
      strategy(() => this.#corpus.rare(), true),
      strategy(() => this.#corpus.paired() ?? this.#corpus.rare(), true),
      strategy(() => this.#corpus.recent(), true),
      strategy(() => this.#corpus.narrow() ?? this.#corpus.rare(), true),
    ];
  }

  /** How much has been found, by any phase of the check. */
  get found(): number {
    return this.support.covered() + this.checker.findings.size;
  }

  /** Finishes making its routes shorter. */
  *finish(): Generator<void> {
    for (const steps of this.#shortening.splice(0)) while (!steps.next().done) yield;
  }

  /** A plain game is paused while the other strategies play, and goes on until it has reached its length. */
  #plainGame(): Game | undefined {
    const length = GAME_LENGTHS[this.#games % GAME_LENGTHS.length] ?? 0;
    if (!this.#paused || (this.#paused.made?.count ?? 0) >= length) this.#paused = this.#newGame();
    return this.#paused;
  }

  #newGame(): Game | undefined {
    const isVaried = this.#games++ > 0 && this.support.variesSeed;
    const seed = String(Math.floor(this.#draw() * 1000 * this.#games));
    return this.#play(() => startGame(isVaried ? this.checker.withSeed(seed) : this.checker));
  }

  /** Plays a turn, keeps its state if that is of interest, and credits the strategy. */
  #play(turn: () => Game | undefined): Game | undefined {
    const before = this.found;
    const costBefore = this.support.cost?.() ?? 0;
    const game = turn();
    const isNew = this.found > before;
    const isOfInterest = game && this.#corpus.add(game, this.support.valuesOf(game.state), isNew);
    this.#idleTurns = isOfInterest && (isNew || this.#strategy?.isRestart) ? 0 : this.#idleTurns + 1;
    const cost = (this.support.cost?.() ?? 1) - costBefore;
    const strategy = this.#strategy;
    this.#idleCost = isNew ? 0 : this.#idleCost + cost;
    if (strategy) {
      const kept = 0.5 ** (cost / HALF_LIFE);
      strategy.finds = strategy.finds * kept + (isNew ? 1 : isOfInterest ? CREDIT_FOR_A_STATE : 0);
      strategy.cost = strategy.cost * kept + cost;
      strategy.pass += cost / this.#share;
    }
    return game;
  }

  /** Stride scheduling: the next game goes to the strategy that is furthest behind its share. */
  #start(): Game | undefined {
    const rateOf = ({ finds, cost }: Strategy): number => finds / cost;
    const total = this.#strategies.reduce((sum, each) => sum + rateOf(each), Number.MIN_VALUE);
    const strategy = this.#strategies.reduce((first, each) => (each.pass < first.pass ? each : first));
    this.#strategy = strategy;
    this.#share = rateOf(strategy) / total + LEAST_SHARE;
    this.#idleTurns = 0;
    this.#idleCost = 0;
    return strategy.start() ?? (this.#corpus.size === 0 && strategy.isRestart ? this.#newGame() : undefined);
  }

  #move(game: Game, pick: <T>(moves: readonly T[]) => T | undefined): Game | undefined {
    const isRestart = this.#strategy?.isRestart;
    if (this.#idleTurns > TURNS_PER_RESTART || this.#idleCost > MAX_IDLE_COST) return undefined;
    const move = pick(isRestart && this.#draw() < CURIOSITY ? this.#corpus.leastMade(game) : game.moves);
    if (move) this.#corpus.addMove(game, move);
    const next = this.#play(() => makeMove(game, move));
    if (!isRestart) this.#paused = next;
    return next;
  }

  *#run(): Generator<void> {
    const { findings } = this.checker;
    const games = playAtRandom<Game>(
      { start: () => this.#start(), move: (game, pick) => this.#move(game, pick) },
      { draw: this.#draw, gameLength: () => Number.POSITIVE_INFINITY },
    );
    const shortening = this.#shortening;
    for (let turn = 0; ; turn++, yield undefined) {
      if (shortening[0] && turn % TURNS_PER_SHORTENING === 0) {
        if (shortening[0].next().done) shortening.shift();
        continue;
      }
      const known = findings.size;
      games.next();
      for (const fault of findings.size > known ? findings.faults : []) {
        const key = faultKey(fault);
        if (!fault.route || fault.kind === 'trap' || this.#shortened.has(key)) continue;
        this.#shortened.add(key);
        const hasFault = ({ problems }: Trial): boolean => problems.some((problem) => faultKey(problem) === key);
        shortening.push(shortenRoute(this.checker.withSeed(fault.route.seed), fault.route.actions, hasFault));
      }
    }
  }
}
