import type { Action } from '../../engine/contract';
import type { Feature } from '../checkable';
import { leastBy } from './least-by';
import { keyOf } from './moves';
import type { Game } from './play-engine';
import { pickRestart } from './random-player';

/** A score could otherwise fill the corpus by itself. */
const MAX_VALUES = 12;
const MAX_MOVE_SETS = 32;
/** A state is kept for a route to its menu that is at most this share of the shortest. */
const SHORTER = 0.7;
/** A rare menu is the least visited of so many. */
const TOURNAMENT_SIZE = 8;

interface Menu {
  visits: number;
  /** The fewest moves in which it has been reached. */
  depth: number;
  /** How often each move has been made here. */
  readonly made: Map<string, number>;
  readonly kept: Game[];
}

/** A state, with the values that it was the first to have. */
export interface Discovery {
  readonly game: Game;
  readonly values: readonly Feature[];
}

/** Equal values give the same, by `===`. */
export const comparable = (value: unknown): unknown => (typeof value === 'object' ? JSON.stringify(value) : value);

/** The states that are kept to start again from, as in Go-Explore and coverage-guided fuzzers. */
export class Corpus {
  readonly #menus = new Map<string | undefined, Menu>();
  readonly #menuList: Menu[] = [];
  /** Each move with the first state that offered it. Some have been made since. */
  readonly #frontier: (readonly [Game, Action])[] = [];
  readonly #values = new Map<string, Set<unknown>>();
  readonly #discoveries: Discovery[] = [];

  constructor(private readonly draw: () => number) {}

  /** Records a value. Gives whether it is new, unless its variable has had too many. */
  #addValue(name: string, value: unknown, most = MAX_VALUES): boolean {
    const seen = this.#values.get(name) ?? new Set();
    if (seen.size === 0) this.#values.set(name, seen);
    if (seen.size >= most) return false;
    const before = seen.size;
    return seen.add(comparable(value)).size > before;
  }

  #takeAny<T>(items: T[]): T | undefined {
    return items.splice(Math.floor(this.draw() * items.length), 1)[0];
  }

  /** Counts a visit to a state, and keeps it if it has a new menu, a new value, or something else that `isNew`. Gives whether it is kept. */
  add(game: Game, values: readonly Feature[], isNew: boolean): boolean {
    const known = this.#menus.get(game.prompt?.id);
    const menu: Menu = known ?? {
      visits: 0,
      depth: Infinity,
      made: new Map(),
      kept: [],
    };
    let isKept = isNew || !known;
    if (!known) {
      this.#menus.set(game.prompt?.id, menu);
      this.#menuList.push(menu);
    }
    const fresh = values.filter((feature) => this.#addValue(...feature));
    if (fresh.length > 0) this.#discoveries.push({ game, values: fresh });
    isKept ||= fresh.length > 0;
    // Which moves are on offer stands for the visit counts and temporary variables that decide them.
    if (this.#addValue(`moves at ${game.prompt?.id}`, game.moves.map(keyOf).join(), MAX_MOVE_SETS)) isKept = true;
    const depth = game.made?.count ?? 0;
    isKept ||= depth < menu.depth * SHORTER;
    menu.depth = Math.min(menu.depth, depth);
    for (const move of game.moves) {
      if (menu.made.has(keyOf(move))) continue;
      menu.made.set(keyOf(move), 0);
      this.#frontier.push([game, move]);
    }
    menu.visits++;
    if (isKept) menu.kept.push(game);
    return isKept;
  }

  /** A state with a move that has never been made, as its only move. */
  untried(): Game | undefined {
    while (this.#frontier.length > 0) {
      const [game, move] = this.#takeAny(this.#frontier) ?? [];
      if (game && move && this.#menus.get(game.prompt?.id)?.made.get(keyOf(move)) === 0)
        return { ...game, moves: [move] };
    }
    return undefined;
  }

  /** Any discovery. The newest are the likeliest. */
  discovery(): Discovery | undefined {
    return pickRestart(this.#discoveries, this.draw);
  }

  /** A state at a menu that has seldom been visited. */
  rare(): Game | undefined {
    const rivals = Array.from(
      { length: TOURNAMENT_SIZE },
      () => this.#menuList[Math.floor(this.draw() * this.#menuList.length)],
    );
    const menu = leastBy(rivals, (each) => each?.visits ?? Infinity);
    if (menu) menu.visits++;
    return menu && pickRestart(menu.kept, this.draw);
  }

  /** The moves of a state that have been made least often at its menu. */
  leastMade({ prompt, moves }: Game): Action[] {
    const made = this.#menus.get(prompt?.id)?.made;
    const times = moves.map((move) => made?.get(keyOf(move)) ?? 0);
    const least = Math.min(...times);
    return moves.filter((_, index) => times[index] === least);
  }

  addMove({ prompt }: Game, move: Action): void {
    const made = this.#menus.get(prompt?.id)?.made;
    made?.set(keyOf(move), (made.get(keyOf(move)) ?? 0) + 1);
  }
}
