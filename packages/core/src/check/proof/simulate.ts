import type { Action } from '../../engine/contract';
import { type Location, type Model, type Node, resolved, type Valuation, written } from './model';

/** A state of the model, and the way to it. */
export interface ModelState {
  readonly location: Location;
  readonly codes: Valuation;
  readonly lastMove: PlayedMove | undefined;
}

/** The last move of a route, made from `location`. */
export interface PlayedMove {
  readonly earlier: PlayedMove | undefined;
  readonly location: Location;
  readonly action: Action;
}

export interface SimulationHooks {
  readonly onTarget?: (label: string, lastMove: PlayedMove | undefined) => void;
  /** Calls `learn`, or else the move is dropped. */
  readonly onUnknown?: (lastMove: PlayedMove | undefined, learn: () => void) => void;
}

/** A trail's moves from the first, which is the opening. */
export function movesOf(lastMove: PlayedMove | undefined): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (let move = lastMove; move; move = move.earlier) moves.push(move);
  return moves.reverse();
}

export const startOf = (model: Model): ModelState => ({
  location: model.start,
  codes: model.startCodes,
  lastMove: undefined,
});

/** Where each move from a position leads. With `only`, just that move is played. */
export function successors(
  model: Model,
  from: ModelState,
  { onTarget, onUnknown }: SimulationHooks,
  only?: Action,
): ModelState[] {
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
        if (node.kind === 'stop') reached.push({ location: node.location, codes, lastMove });
        for (const [action, next] of node.kind === 'choice' ? node.moves : []) {
          if (!only || isSameAction(only, action)) follow(next, { earlier: lastMove, location: from.location, action });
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

/** The most moves to replay in search of a shorter route. */
const SHORTENING_MOVES = 200_000;

/** A route without the moves that only bring it back to a state that it has been in. Its last move stays. */
function withoutCycles(model: Model, moves: readonly PlayedMove[]): PlayedMove[] {
  let position: ModelState | undefined = startOf(model);
  const keys = moves.map(({ action }) => {
    const key = `${position?.location.id} ${position?.codes}`;
    position &&= successors(model, position, {}, action)[0];
    return key;
  });
  const lastVisits = new Map(keys.map((key, index) => [key, index]));
  let next = 0;
  return moves.flatMap((_, index) => {
    if (index < next) return [];
    next = (lastVisits.get(keys[index] ?? '') ?? index) + 1;
    return moves.slice(next - 1, next);
  });
}

/** A route's actions after the opening, without the detours that it does not need in order to pass `label` at its end. */
export function shortened(model: Model, lastMove: PlayedMove | undefined, label: string): Action[] {
  let moves = withoutCycles(model, movesOf(lastMove));
  let left = SHORTENING_MOVES;

  function arrives(from: ModelState | undefined, rest: readonly PlayedMove[]): boolean {
    let isPassed = false;
    const onTarget = (each: string): void => {
      isPassed ||= each === label;
    };
    let end = from;
    for (let index = 0; end && index < rest.length; index++, left--)
      end = successors(model, end, index === rest.length - 1 ? { onTarget } : {}, rest[index]?.action)[0];
    if (end && !isPassed) successors(model, end, { onTarget: (each, by) => by === end.lastMove && onTarget(each) });
    return isPassed;
  }

  let position: ModelState | undefined = startOf(model);
  for (let at = 0; at < moves.length && left > 0; at++) {
    const returns = moves.flatMap(({ location }, index) =>
      index > at && location === moves[at]?.location ? index : [],
    );
    const skipTo = returns.findLast((index) => left > 0 && arrives(position, moves.slice(index)));
    if (skipTo !== undefined) moves = moves.toSpliced(at, skipTo - at);
    position &&= successors(model, position, {}, moves[at]?.action)[0];
  }
  return moves.slice(1).map(({ action }) => action);
}
