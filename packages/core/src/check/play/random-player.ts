/** Anything that can be played: a real engine, or the proof's model of one. */
export interface Playable<S> {
  /** The state that a game starts in, which may be one that was kept from an earlier game. */
  readonly start: () => S | undefined;
  /** Makes one of a state's moves, as `pick` chooses. Gives nothing if the game is over. */
  readonly move: (state: S, pick: <T>(moves: readonly T[]) => T | undefined) => S | undefined;
}

export interface PlayBudget {
  readonly draw: () => number;
  /** The most turns for the next game. */
  readonly gameLength: () => number;
  readonly maxGames?: number;
  readonly maxTurns?: number;
  /** Play stops once `covered` has not risen for this many turns. */
  readonly maxIdleTurns?: number;
  readonly covered?: () => number;
}

/** Plays seeded random games until the budget is spent, and yields after each turn. A game's start counts as a turn. */
export function* playAtRandom<S>({ start, move }: Playable<S>, budget: PlayBudget): Generator<void> {
  const { draw, gameLength, covered } = budget;
  const { maxGames = Infinity, maxTurns = Infinity, maxIdleTurns = Infinity } = budget;
  const pick = <T>(moves: readonly T[]): T | undefined => moves[Math.floor(draw() * moves.length)];
  let state: S | undefined;
  let turnsLeftInGame = 0;
  let games = 0;
  let turns = 0;
  let idleTurns = 0;
  while (turns < maxTurns && idleTurns < maxIdleTurns) {
    const coveredBefore = covered?.() ?? 0;
    if (state !== undefined && turnsLeftInGame-- > 0) state = move(state, pick);
    else if (games++ < maxGames) {
      state = start();
      turnsLeftInGame = gameLength();
    } else return;
    turns++;
    idleTurns = (covered?.() ?? 0) > coveredBefore ? 0 : idleTurns + 1;
    yield;
  }
}

/** Picks from a corpus of kept states, as a fuzzer does. The newest are the likeliest, since least is known past them. */
export function pickRestart<S>(corpus: readonly S[], draw: () => number): S | undefined {
  return corpus.at(-1 - Math.floor(draw() ** 3 * corpus.length));
}
