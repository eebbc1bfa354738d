import type { Action } from '../../engine/contract';
import { type Codes, type Model, type Node, type Place, settled, written } from './model';

/** A state of the model, and the way to it. */
export interface Position {
  readonly place: Place;
  readonly codes: Codes;
  readonly trail: Trail | undefined;
}

/** The last move of a route, made from `place`. */
export interface Trail {
  readonly earlier: Trail | undefined;
  readonly place: Place;
  readonly action: Action;
}

export interface Listener {
  readonly onMark?: (label: string, trail: Trail | undefined) => void;
  /** Calls `learn`, or else the move is dropped. */
  readonly onUnknown?: (trail: Trail | undefined, learn: () => void) => void;
}

/** A trail's moves from the first, which is the opening. */
export function movesOf(trail: Trail | undefined): Trail[] {
  const moves: Trail[] = [];
  for (let move = trail; move; move = move.earlier) moves.push(move);
  return moves.reverse();
}

export const startOf = (model: Model): Position => ({ place: model.start, codes: model.startCodes, trail: undefined });

/** Where each move from a position leads. With `only`, just that move is played. */
export function successors(model: Model, from: Position, { onMark, onUnknown }: Listener, only?: Action): Position[] {
  const reached: Position[] = [];

  function follow(first: Node, trail: Trail | undefined): void {
    // The codes are copied when the move first writes one.
    let own: number[] | undefined;
    for (let node = settled(first); ; node = settled(node)) {
      const codes = own ?? from.codes;
      if (node.kind === 'test') {
        const code = codes[node.variable] ?? 0;
        node = node.branches.find(([upTo]) => code <= upTo)?.[1] ?? node;
      } else if (node.kind === 'add' || node.kind === 'set') {
        own ??= from.codes.slice();
        own[node.variable] = written(node, own[node.variable] ?? 0, model.variables[node.variable]?.size ?? 1);
        node = node.next;
      } else if (node.kind === 'mark') {
        onMark?.(node.label, trail);
        node = node.next;
      } else if (node.kind === 'unknown') {
        const unknown = node;
        onUnknown?.(trail, () => Object.assign(unknown, { grown: unknown.grow(codes) }));
        if (!unknown.grown) return;
      } else {
        if (node.kind === 'stop') reached.push({ place: node.place, codes, trail });
        for (const [action, next] of node.kind === 'choice' ? node.moves : []) {
          if (!only || isSameAction(only, action)) follow(next, { earlier: trail, place: from.place, action });
        }
        return;
      }
    }
  }

  follow(from.place.body, from.trail);
  return reached;
}

export function isSameAction(first: Action, second: Action): boolean {
  const nameOf = (action: Action): string => ('id' in action ? action.id : 'text' in action ? action.text : '');
  return first.type === second.type && nameOf(first) === nameOf(second);
}

/** The most moves to replay in search of a shorter route. */
const SHORTENING_MOVES = 200_000;

/** A route without the moves that only bring it back to a state that it has been in. Its last move stays. */
function withoutCircles(model: Model, moves: readonly Trail[]): Trail[] {
  let position: Position | undefined = startOf(model);
  const keys = moves.map(({ action }) => {
    const key = `${position?.place.id} ${position?.codes}`;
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
export function shortened(model: Model, trail: Trail | undefined, label: string): Action[] {
  let moves = withoutCircles(model, movesOf(trail));
  let left = SHORTENING_MOVES;

  function arrives(from: Position | undefined, rest: readonly Trail[]): boolean {
    let isPassed = false;
    const onMark = (each: string): void => {
      isPassed ||= each === label;
    };
    let end = from;
    for (let index = 0; end && index < rest.length; index++, left--)
      end = successors(model, end, index === rest.length - 1 ? { onMark } : {}, rest[index]?.action)[0];
    if (end && !isPassed) successors(model, end, { onMark: (each, by) => by === end.trail && onMark(each) });
    return isPassed;
  }

  let position: Position | undefined = startOf(model);
  for (let at = 0; at < moves.length && left > 0; at++) {
    const returns = moves.flatMap(({ place }, index) => (index > at && place === moves[at]?.place ? index : []));
    const skipTo = returns.findLast((index) => left > 0 && arrives(position, moves.slice(index)));
    if (skipTo !== undefined) moves = moves.toSpliced(at, skipTo - at);
    position &&= successors(model, position, {}, moves[at]?.action)[0];
  }
  return moves.slice(1).map(({ action }) => action);
}
