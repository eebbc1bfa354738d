import type { Action } from '@emptydesk/core/formats';
import type { Game, InkRuntime } from '../engine/game';
import type { Outcome } from '../engine/machine';
import type { Offer } from '../engine/offers';
import { optionIds } from '../engine/output';
import type { RunObserver } from '../engine/runner';

/** How many turns are played in search of a seed whose draws follow a route. */
const MAX_TURNS = 20_000;

/** A real game, and how it came about. */
export interface RealGame {
  readonly game: Game;
  readonly outcome: Pick<Outcome, 'lines' | 'offers' | 'failure'>;
  readonly actions: readonly Action[];
}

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

  /** The seeds that were asked for and then, if a seed can matter, others. */
  *#seedsToTry(): Generator<string> {
    yield* this.seeds;
    if (!this.runtime.hasDraws || this.from) return;
    for (let seed = 1; ; seed++) if (!this.seeds.includes(String(seed))) yield String(seed);
  }

  /** Makes some choices with one seed after another, until a game comes to what `isWanted`. */
  *find(
    choices: readonly ((offer: Offer) => boolean)[],
    isWanted: (real: RealGame) => boolean,
  ): Generator<void, RealGame | undefined> {
    let turns = 0;
    for (const seed of this.#seedsToTry()) {
      let real = this.#open(seed);
      for (const isChosen of choices) {
        const index = isWanted(real) ? -1 : real.game.offers.findIndex(isChosen);
        if (index < 0) break;
        real = this.#take(real, index);
        turns++;
        yield;
      }
      if (isWanted(real)) return real;
      if (++turns > MAX_TURNS) break;
      yield;
    }
    return undefined;
  }
}
