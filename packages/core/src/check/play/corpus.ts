import type { Action } from '../../engine/contract';
import type { Game } from './play-engine';
import { pickRestart } from './random-player';

/** A score could otherwise fill the corpus by itself. */
const MAX_VALUES = 12;
const MAX_MOVE_SETS = 32;
/** A state is kept for a route to its menu that is at most this share of the shortest. */
const SHORTER = 0.7;
const MAX_PAIRS = 4000;
/** A rare menu is the least visited of so many. */
const TOURNAMENT_SIZE = 8;

interface Menu {
  visits: number;
  /** The fewest moves in which it has been reached. */
  depth: number;
  /** The fewest moves that it has offered. */
  fewest: number;
  /** How often each move has been made here. */
  readonly made: Map<string, number>;
  readonly kept: Game[];
  /** The values that have been seen here, by their numbers. */
  readonly values: Set<number>;
}

const keyOf = (move: Action): string => ('id' in move ? move.id : 'text' in move ? move.text : '');

/** The states that are kept to start again from, as in Go-Explore and coverage-guided fuzzers. */
export class Corpus {
  readonly #games: Game[] = [];
  readonly #menus = new Map<string | undefined, Menu>();
  readonly #menuList: Menu[] = [];
  /** Each move with the first state that offered it. Some have been made since. */
  readonly #frontier: (readonly [Game, Action])[] = [];
  readonly #values = new Map<string, Map<unknown, number>>();
  #valueCount = 0;
  /** States that have brought an old value to a menu for the first time, as a key is brought to a door. */
  readonly #pairs: Game[] = [];
  /** States in which a menu had other moves than ever before, and no more. Each has one of those as its only move. */
  readonly #narrow: Game[] = [];

  constructor(private readonly draw: () => number) {}

  get size(): number {
    return this.#games.length;
  }

  /** A number for each value of each variable, unless that has too many. */
  #numberOf(name: string, value: unknown, most = MAX_VALUES): number | undefined {
    const numbers = this.#values.get(name) ?? new Map<unknown, number>();
    if (numbers.size === 0) this.#values.set(name, numbers);
    const key = typeof value === 'object' ? JSON.stringify(value) : value;
    if (!numbers.has(key) && numbers.size < most) numbers.set(key, this.#valueCount++);
    return numbers.get(key);
  }

  #takeAny<T>(items: T[]): T | undefined {
    return items.splice(Math.floor(this.draw() * items.length), 1)[0];
  }

  /** Which moves are on offer stands for the visit counts and temporary variables that decide them. */
  #addMoveSet(game: Game, menu: Menu): void {
    const { prompt, moves } = game;
    const before = this.#valueCount;
    this.#numberOf(`moves at ${prompt?.id}`, moves.map(keyOf).join(), MAX_MOVE_SETS);
    if (menu.visits > 0 && this.#valueCount > before && moves.length <= menu.fewest)
      for (const move of moves) this.#narrow.push({ ...game, moves: [move] });
    menu.fewest = Math.min(menu.fewest, moves.length);
  }

  /** Counts a visit to a state, and keeps it if it has a new menu, a new value, or something else that `isNew`. Gives whether it is new in any way. */
  add(game: Game, values: Iterable<readonly [string, unknown]>, isNew: boolean): boolean {
    const known = this.#menus.get(game.prompt?.id);
    const menu: Menu = known ?? {
      visits: 0,
      depth: Infinity,
      fewest: Infinity,
      made: new Map(),
      kept: [],
      values: new Set(),
    };
    let isKept = isNew || !known;
    if (!known) {
      this.#menus.set(game.prompt?.id, menu);
      this.#menuList.push(menu);
    }
    const valuesBefore = this.#valueCount;
    const pairsBefore = menu.values.size;
    for (const [name, value] of values) menu.values.add(this.#numberOf(name, value) ?? -1);
    this.#addMoveSet(game, menu);
    isKept ||= this.#valueCount > valuesBefore;
    const depth = game.made?.count ?? 0;
    isKept ||= depth < menu.depth * SHORTER;
    menu.depth = Math.min(menu.depth, depth);
    const hasNewPair = menu.values.size > pairsBefore;
    if (hasNewPair && this.#pairs.push(game) > MAX_PAIRS) this.#takeAny(this.#pairs);
    for (const move of game.moves) {
      if (menu.made.has(keyOf(move))) continue;
      menu.made.set(keyOf(move), 0);
      this.#frontier.push([game, move]);
    }
    menu.visits++;
    if (isKept) {
      menu.kept.push(game);
      this.#games.push(game);
    }
    return isKept || hasNewPair;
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

  /** A state with a new pair of a menu and a value, with one of its moves. Each move is given once. */
  paired(): Game | undefined {
    const game = this.#takeAny(this.#pairs);
    const moves = [...(game?.moves ?? [])];
    const move = this.#takeAny(moves);
    if (game && moves.length > 0) this.#pairs.push({ ...game, moves });
    return game && move && { ...game, moves: [move] };
  }

  /** A state at a menu that is running out of moves, as it does before a dead end. */
  narrow(): Game | undefined {
    return this.#narrow.pop();
  }

  /** A state that was kept lately. */
  recent(): Game | undefined {
    return pickRestart(this.#games, this.draw);
  }

  /** A state at a menu that has seldom been visited. */
  rare(): Game | undefined {
    const rivals = Array.from(
      { length: TOURNAMENT_SIZE },
      () => this.#menuList[Math.floor(this.draw() * this.#menuList.length)],
    );
    const menu = rivals.reduce((best, each) => (each && (!best || each.visits < best.visits) ? each : best));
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
