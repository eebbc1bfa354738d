import type { Fuzzer } from './fuzzer';
import { isHub } from './menu-graph';
import type { Game } from './play-engine';

/** Plain games of these lengths take turns, since short and long ones find different things. */
const GAME_LENGTHS = [50, 300, 2000];
/** A game from a kept state stops after so many turns that show nothing new. */
const TURNS_PER_RESTART = 10;
/** A return to a hub counts as so many of those, since the game is then likely to be wandering. */
const TURNS_PER_HUB = 6;
/** How often such a game makes the move that has been made least, and not any move. */
const CURIOSITY = 0.8;

/** Games from the opening in which each move is as likely as any other. */
export function* plainGames(fuzzer: Fuzzer): Generator<void> {
  for (;;) {
    for (const length of GAME_LENGTHS) {
      let game = fuzzer.start();
      yield;
      for (let turn = 0; game && turn < length; turn++, yield undefined)
        game = fuzzer.move(game, fuzzer.pick(game.moves));
    }
  }
}

/** One game from a kept state, or else from a rare menu. It goes on while it meets new things. */
export function* restart(fuzzer: Fuzzer, from?: Game): Generator<void> {
  let game = from ?? fuzzer.corpus.rare();
  if (!game) {
    game = fuzzer.start();
    yield;
  }
  for (let idleTurns = 0; game && idleTurns <= TURNS_PER_RESTART; yield undefined) {
    game = fuzzer.move(game, fuzzer.pick(fuzzer.draw() < CURIOSITY ? fuzzer.corpus.leastMade(game) : game.moves));
    const isAtHub = game && isHub(fuzzer.graph.menuOf(game));
    idleTurns =
      fuzzer.novelty === 'find' || (fuzzer.novelty && !isAtHub) ? 0 : idleTurns + (isAtHub ? TURNS_PER_HUB : 1);
  }
}

export function* restarts(fuzzer: Fuzzer, next: () => Game | undefined): Generator<void> {
  for (;;) yield* restart(fuzzer, next());
}
