import { random } from '../../engine/random';
import type { FindingSupport } from '../checkable';
import { faultKey } from '../faults';
import { depthFirstGames } from './depth-first-games';
import { DirectedGames } from './directed-games';
import { Fuzzer } from './fuzzer';
import { leastBy } from './least-by';
import type { Game } from './play-engine';
import { Playthroughs } from './playthroughs';
import { plainGames, restarts } from './random-games';
import { shortenRoute } from './shorten-route';
import type { Trial, TurnChecker } from './turn-checker';

/** A new state counts for this much of a find. */
const CREDIT_FOR_A_STATE = 0.02;
/** One turn in so many goes to making routes shorter. */
const TURNS_PER_SHORTENING = 8;
/** A strategy's record is halved as it spends this many turns. */
const HALF_LIFE = 500;
/** After a find, a strategy keeps playing for so many turns. One game that goes deep shows more than several that do not. */
const TURNS_AFTER_A_FIND = 20;
const LEAST_SHARE = 0.05;
/** A rare find gives no warning, so the strategies that seek one get these shares too, whatever they find. */
const PLAYTHROUGH_SHARE = 1.3;
const DIRECTED_SHARE = 0.6;
const DEPTH_FIRST_SHARE = 0.5;
const OPENING_SHARE = 0.1;
/**
 * At first, playthroughs also get this many times their finds per turn, since the other strategies go on from the states
 * that they come to. That is halved in so many turns.
 */
const HEAD_START = 100;
const HEAD_START_HALF_LIFE = 2500;
/** Some playthroughs stop after so many menus. They are cheap, so the opening is seen with many sets of values. */
const OPENING_MENUS = 100;

/** A strategy, with what it has lately found and what that has cost. */
interface Arm {
  /** It never ends. Each step is a turn. */
  readonly turns: Iterator<void>;
  readonly fixedShare: number;
  readonly headStart: number;
  finds: number;
  cost: number;
  /** All that it has spent, weighed by its share at the time. */
  pass: number;
}

const armOf = (turns: Iterator<void>, fixedShare = 0, headStart = 0): Arm => ({
  turns,
  fixedShare,
  headStart,
  finds: 1,
  cost: 1,
  pass: 0,
});
const rateOf = ({ finds, cost }: Arm): number => finds / cost;

/**
 * Finds things by playing any engine. Its strategies find different things, so each gets turns by what it has lately
 * found, as the arms of a bandit do.
 */
export class Finder {
  /** It never ends. Each step is a turn. */
  readonly steps: Iterator<void> = this.#run();
  readonly #fuzzer: Fuzzer;
  readonly #arms: readonly Arm[];
  readonly #shortened = new Set<string>();
  /** The routes that are still to be made shorter. */
  readonly #shortening: Iterator<void>[] = [];
  #spent = 0;

  constructor(
    private readonly checker: TurnChecker,
    private readonly support: FindingSupport,
    /** Two finders with different names play different games. */
    name = 'random play',
  ) {
    const fuzzer = new Fuzzer(checker, support, random(checker.seed, name));
    const directed = new DirectedGames(fuzzer);
    const onArrival = (game: Game): void => directed.addArrival(game);
    this.#fuzzer = fuzzer;
    this.#arms = [
      armOf(new Playthroughs(fuzzer, onArrival).turns(), PLAYTHROUGH_SHARE, HEAD_START),
      armOf(restarts(fuzzer, () => fuzzer.corpus.untried())),
      armOf(directed.turns(), DIRECTED_SHARE),
      armOf(restarts(fuzzer, () => fuzzer.corpus.rare())),
      armOf(new Playthroughs(fuzzer, onArrival, OPENING_MENUS).turns(), OPENING_SHARE),
      armOf(plainGames(fuzzer)),
      armOf(depthFirstGames(fuzzer), DEPTH_FIRST_SHARE),
    ];
  }

  /** How much has been found, by any phase of the check. */
  get found(): number {
    return this.#fuzzer.found;
  }

  /** Finishes making its routes shorter. */
  *finish(): Generator<void> {
    for (const steps of this.#shortening.splice(0)) while (!steps.next().done) yield;
  }

  /** Plays a turn of a strategy, and credits it. */
  #play(arm: Arm): void {
    const total = this.#arms.reduce((sum, each) => sum + rateOf(each), Number.MIN_VALUE);
    const headStart = arm.headStart * rateOf(arm) * 0.5 ** (this.#spent / HEAD_START_HALF_LIFE);
    const share = rateOf(arm) / total + LEAST_SHARE + arm.fixedShare + headStart;
    const costBefore = this.support.cost?.() ?? 0;
    arm.turns.next();
    const cost = (this.support.cost?.() ?? 1) - costBefore;
    const { novelty } = this.#fuzzer;
    const kept = 0.5 ** (cost / HALF_LIFE);
    arm.finds = arm.finds * kept + (novelty === 'find' ? 1 : novelty ? CREDIT_FOR_A_STATE : 0);
    arm.cost = arm.cost * kept + cost;
    arm.pass += cost / share;
    this.#spent += cost;
  }

  /** Stride scheduling: the strategy that is furthest behind its share plays next. */
  *#playInTurn(): Generator<void> {
    const next = (): Arm | undefined => leastBy(this.#arms, ({ pass }) => pass);
    for (let arm = next(); arm; arm = next()) {
      for (let turnsLeft = 1; turnsLeft > 0; yield undefined) {
        this.#play(arm);
        turnsLeft = this.#fuzzer.novelty === 'find' ? TURNS_AFTER_A_FIND : turnsLeft - 1;
      }
    }
  }

  *#run(): Generator<void> {
    const { findings } = this.checker;
    const games = this.#playInTurn();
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
        if (fault.kind === 'trap' || this.#shortened.has(key)) continue;
        this.#shortened.add(key);
        const hasFault = ({ problems }: Trial): boolean => problems.some((problem) => faultKey(problem) === key);
        shortening.push(shortenRoute(this.checker.withSeed(fault.route.seed), fault.route.actions, hasFault));
      }
    }
  }
}
