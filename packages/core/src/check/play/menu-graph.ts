import type { Action } from '../../engine/contract';
import { keyOf } from './moves';
import type { Game } from './play-engine';

/** A menu that so many others lead to is a hub. */
const HUB_PREDECESSORS = 8;

export interface MenuNode {
  /** By move, the menus that it has led to. A move that has only ever ended the game has none. */
  readonly successors: Map<string, Set<MenuNode>>;
  readonly predecessors: Set<MenuNode>;
  /** The first state that was seen here. */
  readonly first: Game;
  /** The moves that it has offered every time. */
  always: readonly string[];
}

export const isHub = ({ predecessors }: MenuNode): boolean => predecessors.size >= HUB_PREDECESSORS;

/** A menu and those within so many moves before it. Hubs are left out, since everything is near them. */
export function neighbourhoodOf(menu: MenuNode, radius: number): Set<MenuNode> {
  const near = new Set([menu]);
  for (let distance = 0; distance < radius; distance++)
    for (const each of [...near].flatMap(({ predecessors }) => [...predecessors])) if (!isHub(each)) near.add(each);
  return near;
}

/** Which menu has been seen to lead to which. */
export class MenuGraph {
  /** The menus that have not always had the same moves. */
  readonly varying = new Set<MenuNode>();
  readonly #nodes = new Map<string | undefined, MenuNode>();

  menuOf(game: Game): MenuNode {
    const known = this.#nodes.get(game.prompt?.id);
    if (known) return known;
    const menu: MenuNode = {
      successors: new Map(),
      predecessors: new Set(),
      first: game,
      always: game.moves.map(keyOf),
    };
    this.#nodes.set(game.prompt?.id, menu);
    return menu;
  }

  /** Records a turn. `after` is missing if the game ended or failed. */
  addTurn(before: Game, move: Action, after: Game | undefined): void {
    const from = this.menuOf(before);
    const successors = from.successors.get(keyOf(move)) ?? new Set();
    from.successors.set(keyOf(move), successors);
    if (!after) return;
    const to = this.menuOf(after);
    successors.add(to);
    to.predecessors.add(from);
    const keys = new Set(after.moves.map(keyOf));
    const always = to.always.filter((key) => keys.has(key));
    if (always.length < Math.max(to.always.length, keys.size)) this.varying.add(to);
    to.always = always;
  }

  /** The moves of a state, without those that have only ever led out of some menus. */
  movesWithin(game: Game, menus: ReadonlySet<MenuNode>): Action[] {
    const { successors } = this.menuOf(game);
    return game.moves.filter((move) => {
      const known = successors.get(keyOf(move));
      return !known || [...known].some((menu) => menus.has(menu));
    });
  }
}
