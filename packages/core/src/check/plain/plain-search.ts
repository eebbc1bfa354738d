import type { Action, State } from '../../engine/contract';
import type { Checkable } from '../checkable';
import type { TurnChecker } from '../play/turn-checker';
import { StateGraph } from './state-graph';

const STATES_PER_PROGRESS = 4096;
const STATES_PER_STEP = 32;

export interface PlainSearchContext {
  readonly story: Checkable;
  readonly maxStates: number;
  readonly onProgress?: (states: number) => void;
}

/**
 * Explicit-state model checking: a breadth-first search of every state of one seed, so the first route that it finds
 * to anything is a shortest one. It is the reference that the tests hold the proof to.
 */
export class PlainSearch {
  /** It found a state that `maxStates` left no room for. */
  isCapped = false;
  readonly #graph = new StateGraph();
  /** Endings, and states whose future is unknown. Neither they nor the states that lead to them are traps. */
  readonly #ends: number[] = [];
  /** The id of the prompt of each state that has been visited. */
  readonly #promptIds: (string | null)[] = [];
  #first: State | undefined;
  /** The states of this depth that are left, last first, and those of the next. */
  #level: State[] = [];
  #nextLevel: State[] = [];
  #depth = -1;

  constructor(
    private readonly context: PlainSearchContext,
    private readonly checker: TurnChecker,
    private readonly keyOf: (state: State) => string,
  ) {}

  /** How many states it has found. */
  get size(): number {
    return this.#graph.size;
  }

  /** States that have been found and not yet visited. */
  get frontier(): readonly State[] {
    return this.#nextLevel.length > 0 ? this.#nextLevel : this.#level;
  }

  get isComplete(): boolean {
    return this.#depth >= 0 && this.#promptIds.length === this.size && !this.isCapped;
  }

  /** Goes on until it has found more than this many states, or has none left to visit. */
  *run(states: number): Generator<void> {
    this.checker.isShortest = true;
    if (this.#depth < 0) {
      this.#first = this.checker.start();
      if (this.#first) this.#add(-1, 0, this.#first);
      this.#descend();
    }
    while (this.size <= states) {
      if (this.#level.length === 0) this.#descend();
      const state = this.#level.pop();
      if (!state) break;
      this.#visit(state, this.#promptIds.length);
      const visited = this.#promptIds.length;
      if (visited % STATES_PER_PROGRESS === 0) this.context.onProgress?.(visited);
      if (visited % STATES_PER_STEP === 0) yield;
    }
    this.checker.isShortest = false;
  }

  #descend(): void {
    this.#level = this.#nextLevel.reverse();
    this.#nextLevel = [];
    this.#depth++;
  }

  #add(from: number, move: number, state: State): void {
    const key = this.keyOf(state);
    if (this.size >= this.context.maxStates && !this.#graph.has(key)) {
      this.isCapped = true;
      this.#ends.push(from);
    } else if (this.#graph.link(from, move, key)) this.#nextLevel.push(state);
  }

  #visit(state: State, number: number): void {
    const path = (): Action[] => this.#retrace(number).actions;
    const { prompt, moves = [], hasFault } = this.checker.visit(state, path, this.#depth) ?? {};
    if (!prompt || hasFault) this.#ends.push(number);
    for (const [index, action] of moves.entries()) {
      const after = prompt && this.checker.move(state, prompt, action, path);
      if (!after) this.#ends.push(number);
      else if (after !== state) this.#add(number, index, after);
    }
    this.#promptIds.push(prompt?.id ?? null);
  }

  /** Plays the way to a state again, since only its move numbers were kept. */
  #retrace(number: number): { actions: Action[]; state: State | undefined } {
    let state = this.#first;
    const actions = this.#graph.pathTo(number).flatMap((index) => {
      const action = state && this.checker.movesAt(state)[index];
      if (state && action) [state] = this.context.story.engine.step(state, action);
      return action ?? [];
    });
    return { actions, state };
  }

  /** Reports the nearest trap at each prompt that `isWanted`. These are certain even if states are left to visit. */
  reportTraps(isWanted: (promptId: string) => boolean): void {
    const visited = this.#promptIds.length;
    const unvisited = Array.from({ length: this.size - visited }, (_, index) => visited + index);
    const reported = new Set<string>();
    this.checker.isShortest = true;
    for (const number of this.#graph.traps([...this.#ends, ...unvisited])) {
      const id = this.#promptIds[number] ?? '';
      if (reported.has(id) || !isWanted(id)) continue;
      reported.add(id);
      const { actions, state } = this.#retrace(number);
      const prompt = state && this.context.story.engine.view(state).prompt;
      if (prompt) this.checker.addTrap(prompt, () => actions);
    }
    this.checker.isShortest = false;
  }
}
