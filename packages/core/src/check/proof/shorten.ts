import type { Action } from '../../engine/contract';
import type { Model } from './model';
import { type ModelState, movesOf, type PlayedMove, startOf, successors } from './simulate';

/** The most moves to replay in search of a shorter route. */
const SHORTENING_MOVES = 200_000;

/** A route without the moves that only bring it back to a state that it has been in. Its last move stays. */
function withoutCycles(model: Model, moves: readonly PlayedMove[]): PlayedMove[] {
  let position: ModelState | undefined = startOf(model, moves[0]?.start);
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

  let position: ModelState | undefined = startOf(model, moves[0]?.start);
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
