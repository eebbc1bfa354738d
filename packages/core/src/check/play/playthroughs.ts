import type { Action } from '../../engine/contract';
import type { Fuzzer } from './fuzzer';
import { isHub, type MenuNode } from './menu-graph';
import { keyOf } from './moves';
import { type Game, moveAt } from './play-engine';

/** A playthrough is over after so many turns that bring it to no menu that it has not been at. */
const MAX_IDLE_TURNS = 120;
/** The most moves that are undone to get round an ending or a fault. */
const MAX_UNDONE = 64;
/** The next playthrough branches off at least so many menus before the end of the last. */
const LEAST_MENUS_BACK = 120;
/** It goes back by up to this share of them all, so it often starts from the opening. */
const MOST_SHARE_BACK = 1.5;

/**
 * Games that press on to new menus, and backtrack from an ending or a fault. Few plain games live to see a long story's
 * last scenes, and restarts all come there with much the same variables. These come there with different ones.
 */
export class Playthroughs {
  /** The first state at each menu of the latest playthrough, in order. */
  #arrivals: Game[] = [];
  /** By the newest menu and a hub, the move that has led on from there. It saves trying all that the hub offers. */
  readonly #waysOn = new Map<string, string>();

  constructor(
    private readonly fuzzer: Fuzzer,
    private readonly onArrival: (game: Game) => void,
    /** The most menus that one comes to. */
    private readonly maxMenus = Number.POSITIVE_INFINITY,
  ) {}

  *turns(): Generator<void> {
    for (;;) {
      const { length } = this.#arrivals;
      // The distance is log-uniform, since a short one costs little.
      const back = LEAST_MENUS_BACK * ((length * MOST_SHARE_BACK) / LEAST_MENUS_BACK) ** this.fuzzer.draw();
      this.#arrivals = this.#arrivals.slice(0, Math.max(0, length - back));
      let game = this.#arrivals.at(-1);
      if (!game) {
        game = this.fuzzer.start();
        yield;
      }
      yield* this.#playOn(game);
    }
  }

  #placeOf({ prompt }: Game): string {
    return `${this.#arrivals.at(-1)?.prompt?.id} ${prompt?.id}`;
  }

  /** A move that has not been `tried` at its menu, if there is one, as in tabu search. */
  #choose(game: Game, tried: Set<string>): Action | undefined {
    const untried = game.moves.filter((move) => !tried.has(moveAt(game, move)));
    const wayOn = this.#waysOn.get(this.#placeOf(game));
    const move = untried.find((each) => keyOf(each) === wayOn) ?? this.fuzzer.pick(untried[0] ? untried : game.moves);
    if (move) tried.add(moveAt(game, move));
    return move;
  }

  *#playOn(first: Game | undefined): Generator<void> {
    const { graph } = this.fuzzer;
    const seen = new Set<MenuNode>(this.#arrivals.map((each) => graph.menuOf(each)));
    const tried = new Set<string>();
    const trail: Game[] = [];
    let game = first;
    let undone = 1;
    for (let idleTurns = 0; game && idleTurns < MAX_IDLE_TURNS; idleTurns++, yield undefined) {
      const menu = graph.menuOf(game);
      if (!seen.has(menu)) {
        if (seen.add(menu).size > this.maxMenus) return;
        this.#arrivals.push(game);
        this.onArrival(game);
        tried.clear();
        idleTurns = 0;
        undone = 1;
      }
      if (trail.push(game) > MAX_UNDONE) trail.shift();
      const place = this.#placeOf(game);
      const move = this.#choose(game, tried);
      game = this.fuzzer.move(game, move);
      if (game && move && isHub(menu) && !seen.has(graph.menuOf(game))) this.#waysOn.set(place, keyOf(move));
      if (game || undone > trail.length) continue;
      [game] = trail.splice(-undone);
      undone *= 2;
    }
  }
}
