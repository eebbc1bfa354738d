import type { Feature } from '../checkable';
import { comparable, type Discovery } from './corpus';
import type { Fuzzer } from './fuzzer';
import { moveAt } from './play-engine';
import { restart } from './random-games';

const MAX_TURNS_PER_SEARCH = 300;

function stillHeld(held: readonly Feature[], latest: readonly Feature[]): Feature[] {
  const now = new Map(latest);
  return held.filter(([name, value]) => !now.has(name) || comparable(now.get(name)) === comparable(value));
}

/** Makes each move of each menu once. It backtracks from a move that loses all the values which it set out with. */
function* search(fuzzer: Fuzzer, start: Discovery): Generator<void> {
  const tried = new Set<string>();
  const stack = [start];
  for (let top = stack.pop(); top && tried.size < MAX_TURNS_PER_SEARCH; top = stack.pop()) {
    const { game, values } = top;
    const move = fuzzer.pick(game.moves.filter((each) => !tried.has(moveAt(game, each))));
    if (!move) continue;
    tried.add(moveAt(game, move));
    const next = fuzzer.move(game, move);
    const held = next ? stillHeld(values, fuzzer.support.valuesOf(next.state)) : [];
    stack.push(top);
    if (next && held.length > 0) stack.push({ game: next, values: held });
    yield;
  }
}

/**
 * Tries a new value everywhere, as a player of an adventure tries a new object. Other games would drop the object, or
 * swap it for another, long before they came to the one place where it is of use.
 */
export function* depthFirstGames(fuzzer: Fuzzer): Generator<void> {
  for (;;) {
    const start = fuzzer.corpus.discovery();
    yield* start?.game.moves[0] ? search(fuzzer, start) : restart(fuzzer);
  }
}
