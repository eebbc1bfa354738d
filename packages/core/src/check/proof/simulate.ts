import type { Action } from '../../engine/contract';
import { type Location, type Model, type ModelStart, type Node, resolved, type Valuation, written } from './model';
import { startWith } from './starts';

/** A state of the model, and the route to it. */
export interface ModelState {
  readonly location: Location;
  readonly codes: Valuation;
  readonly start: ModelStart;
  readonly lastMove: PlayedMove | undefined;
}

/** The last move of a route, made from `location`. A route is a linked list of these. */
export interface PlayedMove {
  readonly start: ModelStart;
  readonly earlier: PlayedMove | undefined;
  readonly location: Location;
  readonly action: Action;
}

export interface SimulationHooks {
  readonly onTarget?: (label: string, lastMove: PlayedMove | undefined) => void;
  /** A move ends in a failure of the story. */
  readonly onBroken?: () => void;
  /** Calls `learn`, or else the move is dropped. */
  readonly onUnknown?: (lastMove: PlayedMove | undefined, learn: () => void) => void;
}

/** A route's moves from the first, which is the opening. */
export function movesOf(lastMove: PlayedMove | undefined): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (let move = lastMove; move; move = move.earlier) moves.push(move);
  return moves.reverse();
}

export const startOf = (model: Model, start = startWith(model)): ModelState => ({
  location: model.start,
  codes: start.codes,
  start,
  lastMove: undefined,
});

/** Runs the model: the states that each move from this one leads to. With `only`, just that move is played. */
export function successors(
  model: Model,
  from: ModelState,
  { onTarget, onUnknown, onBroken }: SimulationHooks,
  only?: Action,
): ModelState[] {
  const { start } = from;
  const reached: ModelState[] = [];

  function follow(first: Node, lastMove: PlayedMove | undefined): void {
    // The codes are copied when the move first writes one.
    let own: number[] | undefined;
    for (let node = resolved(first); ; node = resolved(node)) {
      const codes = own ?? from.codes;
      if (node.kind === 'test') {
        const code = codes[node.variable] ?? 0;
        node = node.branches.find(([upTo]) => code <= upTo)?.[1] ?? node;
      } else if (node.kind === 'add' || node.kind === 'set') {
        own ??= from.codes.slice();
        own[node.variable] = written(node, own[node.variable] ?? 0, model.variables[node.variable]?.size ?? 1);
        node = node.next;
      } else if (node.kind === 'target') {
        onTarget?.(node.label, lastMove);
        node = node.next;
      } else if (node.kind === 'unknown') {
        const unknown = node;
        onUnknown?.(lastMove, () => Object.assign(unknown, { expansion: unknown.expand(codes) }));
        if (!unknown.expansion) return;
      } else {
        if (node.kind === 'broken') onBroken?.();
        if (node.kind === 'stop') reached.push({ location: node.location, codes, start, lastMove });
        for (const [action, next] of node.kind === 'choice' ? node.moves : []) {
          if (!only || isSameAction(only, action))
            follow(next, { start, earlier: lastMove, location: from.location, action });
        }
        return;
      }
    }
  }

  follow(from.location.body, from.lastMove);
  return reached;
}

export function isSameAction(first: Action, second: Action): boolean {
  const nameOf = (action: Action): string => ('id' in action ? action.id : 'text' in action ? action.text : '');
  return first.type === second.type && nameOf(first) === nameOf(second);
}
