import type { Action } from '../../engine/contract';
import type { FindingSupport } from '../checkable';
import { Corpus } from './corpus';
import { MenuGraph } from './menu-graph';
import { type Game, makeMove, startGame } from './play-engine';
import type { TurnChecker } from './turn-checker';

/** Plays the turns that the finder's strategies ask for, and records what they all learn. */
export class Fuzzer {
  readonly corpus: Corpus;
  readonly graph = new MenuGraph();
  /** What the latest turn brought: a line, an ending or a fault; or else a state that is new in some way. */
  novelty: 'find' | 'state' | undefined;
  #games = 0;

  constructor(
    private readonly checker: TurnChecker,
    readonly support: FindingSupport,
    readonly draw: () => number,
  ) {
    this.corpus = new Corpus(draw);
  }

  /** How much has been found, by any phase of the check. */
  get found(): number {
    return this.support.covered() + this.checker.findings.size;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.draw() * items.length)];
  }

  #play(turn: () => Game | undefined): Game | undefined {
    const before = this.found;
    const game = turn();
    const isFind = this.found > before;
    const isNewState = game && this.corpus.add(game, this.support.valuesOf(game.state), isFind);
    this.novelty = isFind ? 'find' : isNewState ? 'state' : undefined;
    return game;
  }

  /** These two give nothing if the game has ended or failed. */
  start(): Game | undefined {
    const isVaried = this.#games++ > 0 && this.support.variesSeed;
    const seed = String(Math.floor(this.draw() * 1000 * this.#games));
    return this.#play(() => startGame(isVaried ? this.checker.withSeed(seed) : this.checker));
  }

  move(game: Game, move: Action | undefined): Game | undefined {
    if (move) this.corpus.addMove(game, move);
    const next = this.#play(() => makeMove(game, move));
    if (move) this.graph.addTurn(game, move, next);
    return next;
  }
}
