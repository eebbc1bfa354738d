/** States as numbers, in the order that they were found, with the moves between them. It holds no state itself. */
export class StateGraph {
  readonly #numbers = new Map<string, number>();
  readonly #parents: number[] = [];
  readonly #moves: number[] = [];
  // The moves into each state, as linked lists in flat arrays: an array for each state would triple the memory.
  readonly #lastWayIn: number[] = [];
  readonly #earlierWayIn: number[] = [];
  readonly #predecessors: number[] = [];

  get size(): number {
    return this.#parents.length;
  }

  has(key: string): boolean {
    return this.#numbers.has(key);
  }

  /** Records that move number `move` leads from state `from` to the state with this key. Says whether that is new. */
  link(from: number, move: number, key: string): boolean {
    const known = this.#numbers.get(key);
    const to = known ?? this.size;
    if (known === undefined) {
      this.#numbers.set(key, to);
      this.#parents.push(from);
      this.#moves.push(move);
      this.#lastWayIn.push(-1);
    }
    if (from >= 0 && from !== to) {
      this.#earlierWayIn.push(this.#lastWayIn[to] ?? -1);
      this.#lastWayIn[to] = this.#predecessors.push(from) - 1;
    }
    return known === undefined;
  }

  /** The numbers of the moves by which a state was first found. */
  pathTo(state: number): number[] {
    const path: number[] = [];
    for (let at = state; at > 0; at = this.#parents[at] ?? 0) path.push(this.#moves[at] ?? 0);
    return path.reverse();
  }

  /**
   * The first states of the traps: each leads to none of the goals, though a state before it does. It searches
   * backwards from the goals.
   */
  traps(goals: readonly number[]): number[] {
    const canFinish = new Uint8Array(this.size);
    const pending = [...goals];
    for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
      if (canFinish[state]) continue;
      canFinish[state] = 1;
      for (let way = this.#lastWayIn[state] ?? -1; way >= 0; way = this.#earlierWayIn[way] ?? -1) {
        pending.push(this.#predecessors[way] ?? 0);
      }
    }
    const isEntered = (state: number): boolean => {
      let way = this.#lastWayIn[state] ?? -1;
      while (way >= 0 && !canFinish[this.#predecessors[way] ?? 0]) way = this.#earlierWayIn[way] ?? -1;
      return way >= 0 || state === 0;
    };
    return this.#parents.flatMap((_, state) => (!canFinish[state] && isEntered(state) ? state : []));
  }
}
