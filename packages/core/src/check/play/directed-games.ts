import type { Fuzzer } from './fuzzer';
import { leastBy } from './least-by';
import { type MenuNode, neighbourhoodOf } from './menu-graph';
import { keyOf } from './moves';
import type { Game } from './play-engine';
import { restart } from './random-games';

/** How far from its target a game may be, in moves, and how long it may last. */
const MAX_RADIUS = 3;
const MAX_TURNS = 24;
/** How many states are kept at each menu to start from. */
const MAX_STARTS = 8;
/** How often a game prefers the moves that have left its target with the fewest. */
const ELITISM = 0.5;
/** A target's share of the games falls with this power of the moves that it has always offered, unless a loop might use those up. */
const SAFETY_POWER = 3;
const LOOP_POWER = 2;
/** A target has the share that so many more arrivals would give it, since one state is worth several games. */
const LEAST_ARRIVALS = 8;
/** A menu that its code shows to be safe may still lead to new lines. */
const LEAST_RISK = 0.05;

interface Start {
  readonly game: Game;
  uses: number;
}

/** What is known of a menu, as a target and as a place to start from. */
interface Site {
  readonly starts: Start[];
  readonly risk: number;
  /** How many playthroughs have come to it or, if it is a target, near it. */
  arrivals: number;
  /** The games that have had it as their target. */
  games: number;
  isInLoop: boolean;
  /** The fewest moves that it has been left with, and the moves that led to that. */
  fewest: number;
  elite: ReadonlySet<string>;
}

/**
 * Directed fuzzing for a common fault: a menu that runs out of moves. Its targets are the menus whose moves vary.
 * Each game starts near one, in the state of some playthrough, and stays near it.
 */
export class DirectedGames {
  readonly #sites = new Map<MenuNode, Site>();

  constructor(private readonly fuzzer: Fuzzer) {}

  #siteOf(menu: MenuNode): Site {
    const known = this.#sites.get(menu);
    if (known) return known;
    const risk = this.fuzzer.support.riskOfRunningOut?.(menu.first.state) ?? 1;
    const starts = [{ game: menu.first, uses: 0 }];
    const site: Site = {
      starts,
      risk,
      arrivals: 1,
      games: 0,
      isInLoop: false,
      fewest: Number.POSITIVE_INFINITY,
      elite: new Set(),
    };
    this.#sites.set(menu, site);
    return site;
  }

  /** Is told of the state in which a playthrough first comes to a menu. */
  addArrival(game: Game): void {
    const site = this.#siteOf(this.fuzzer.graph.menuOf(game));
    if (site.starts.at(-1)?.game === game) return;
    site.arrivals++;
    if (site.starts.push({ game, uses: 0 }) > MAX_STARTS) site.starts.shift();
  }

  /** The games that a target has had, weighed by its share. */
  #passOf(menu: MenuNode): number {
    const { games, risk, arrivals, isInLoop } = this.#siteOf(menu);
    const safety = (1 + menu.always.length) ** (isInLoop ? LOOP_POWER : SAFETY_POWER);
    return (games * safety) / (Math.max(risk, LEAST_RISK) * (LEAST_ARRIVALS + arrivals));
  }

  *turns(): Generator<void> {
    for (;;) {
      const target = leastBy(this.fuzzer.graph.varying, (menu) => this.#passOf(menu));
      yield* target ? this.#playNear(target) : restart(this.fuzzer);
    }
  }

  /** Plays one game. It makes no move twice from the same menu with the same moves, except at the target. */
  *#playNear(target: MenuNode): Generator<void> {
    const { fuzzer } = this;
    const site = this.#siteOf(target);
    const near = neighbourhoodOf(target, 1 + Math.floor(fuzzer.draw() * MAX_RADIUS));
    const starts = [...near].flatMap((menu) => this.#siteOf(menu).starts);
    const start = leastBy(starts, ({ uses }) => uses + fuzzer.draw());
    const preferred = fuzzer.draw() < ELITISM ? site.elite : undefined;
    const made = new Set<string>();
    const tabu = new Set<string>();
    let game = start?.game;
    if (start) start.uses++;
    site.games++;
    site.isInLoop ||= [...neighbourhoodOf(target, MAX_RADIUS)].some(({ predecessors }) => predecessors.has(target));
    site.arrivals = Math.max(...[...near].map((menu) => this.#siteOf(menu).arrivals));
    for (let turn = 0; game && turn < MAX_TURNS; turn++, yield undefined) {
      const isAtTarget = fuzzer.graph.menuOf(game) === target;
      if (isAtTarget && game.moves.length <= site.fewest) {
        site.fewest = game.moves.length;
        site.elite = new Set(made);
      }
      const offered = game.moves.map(keyOf).join();
      const moves = fuzzer.graph.movesWithin(game, near).filter((move) => !tabu.has(`${offered} ${keyOf(move)}`));
      if (moves.length === 0 && turn > 0) break;
      const best = moves.filter((each) => preferred?.has(keyOf(each)));
      const move = fuzzer.pick([best, moves].find(({ length }) => length > 0) ?? game.moves);
      if (move && !isAtTarget) tabu.add(`${offered} ${keyOf(move)}`);
      if (move) made.add(keyOf(move));
      game = fuzzer.move(game, move);
    }
  }
}
