import type { Action } from '@emptydesk/core/formats';
import { givesDraws } from '../engine/draws';
import { type Game, type InkRuntime, storySeedOf } from '../engine/game';
import type { Outcome } from '../engine/machine';
import type { Offer } from '../engine/offers';
import { optionIds } from '../engine/output';
import type { RunObserver } from '../engine/runner';
import type { Transition } from './decision-trees';

/** How many turns are played in search of a seed whose draws follow a route. */
const MAX_TURNS = 20_000;
/** After that: how many seeds are worked out, and how many of them are played. */
const MAX_SEEDS = 500_000;
const MAX_LUCKY_GAMES = 10;
const SEEDS_PER_STEP = 500;

/** A real game, and how it came about. */
export interface RealGame {
  readonly game: Game;
  readonly outcome: Pick<Outcome, 'lines' | 'offers' | 'failure'>;
  readonly actions: readonly Action[];
}

type Choose = (offer: Offer) => boolean;
type IsWanted = (real: RealGame) => boolean;

/** The proof lets draws fall any way. This finds a seed with which one of its routes really happens. */
export class SeedSearch {
  constructor(
    private readonly runtime: InkRuntime,
    private readonly seeds: readonly string[],
    private readonly from: Game | undefined,
    private readonly observer: RunObserver,
  ) {}

  #open(seed: string): RealGame {
    if (this.from) return { game: this.from, outcome: { lines: [], offers: this.from.offers }, actions: [] };
    const [game, , outcome] = this.runtime.attempt(this.runtime.blank(seed), undefined, this.observer);
    return { game, outcome, actions: [] };
  }

  #take({ game: before, actions }: RealGame, index: number): RealGame {
    const id = optionIds(before.offers)[index] ?? '';
    const [game, , outcome] = this.runtime.attempt(before, before.offers[index], this.observer);
    return { game, outcome, actions: [...actions, { type: 'choose', id }] };
  }

  /** Makes some choices with a seed, and stops early if the game comes to what `isWanted`. */
  *#play(seed: string, choices: readonly Choose[], isWanted: IsWanted): Generator<void, RealGame> {
    let real = this.#open(seed);
    for (const isChosen of choices) {
      const index = isWanted(real) ? -1 : real.game.offers.findIndex(isChosen);
      if (index < 0) break;
      real = this.#take(real, index);
      yield;
    }
    yield;
    return real;
  }

  /**
   * Makes some choices with one seed after another, until a game comes to what `isWanted`. Any draws may do. If none
   * soon does, it plays only the seeds that give exactly `draws`, which can be told without playing.
   */
  *find(
    choices: readonly Choose[],
    draws: Transition['draws'],
    isWanted: IsWanted,
  ): Generator<void, RealGame | undefined> {
    const odds = draws.reduce((product, [count, outcome]) => (outcome === undefined ? product : product * count), 1);
    const mayVary = this.runtime.hasDraws && !this.from;
    let turns = 0;
    let luckyGames = 0;
    for (let index = 0; index < this.seeds.length || (mayVary && index < MAX_SEEDS); index++) {
      const seed = this.seeds[index] ?? String(index - this.seeds.length + 1);
      if (turns > MAX_TURNS) {
        if (odds > MAX_SEEDS || luckyGames >= MAX_LUCKY_GAMES) break;
        if (index % SEEDS_PER_STEP === 0) yield;
        if (!givesDraws(storySeedOf(seed), draws)) continue;
        luckyGames++;
      }
      const real = yield* this.#play(seed, choices, isWanted);
      if (isWanted(real)) return real;
      turns += real.actions.length + 1;
    }
    return undefined;
  }
}
