import type { Action, Engine, State } from '../../engine/contract';
import { trapAt } from '../faults';
import type { Inspector } from '../play/turn-checker';
import { stateKeys } from '../kit/internals';
import { moves } from '../play/moves';
import { StateGraph } from './state-graph';

const PROGRESS_EVERY = 4096;
const STATES_A_PIECE = 32;

export interface PlainPlan {
  readonly engine: Engine;
  readonly story: string;
  readonly maxStates: number;
  readonly onProgress?: (states: number) => void;
}

/** Visits every state of one seed, nearest first, so that the first route found to anything is a shortest one. */
export class PlainSearch {
  readonly graph = new StateGraph();
  readonly #plan: PlainPlan;
  readonly #inspector: Inspector;
  readonly #keyOf: (state: State) => string;
  /** Endings, and states whose future is unknown. Neither they nor the states that lead to them are traps. */
  readonly #ends: number[] = [];
  /** The scene of each state that has been visited. */
  readonly #scenes: (string | null)[] = [];
  #first: State | undefined;
  /** The states of this depth that are left, last first, and those of the next. */
  #level: State[] = [];
  #nextLevel: State[] = [];
  #depth = -1;
  #isCapped = false;

  constructor(plan: PlainPlan, inspector: Inspector) {
    this.#plan = plan;
    this.#inspector = inspector;
    this.#keyOf = stateKeys(plan.engine, plan.story);
  }

  /** States that have been found and not yet visited. */
  get frontier(): readonly State[] {
    return this.#nextLevel.length > 0 ? this.#nextLevel : this.#level;
  }

  get isComplete(): boolean {
    return this.#depth >= 0 && this.#scenes.length === this.graph.size && !this.#isCapped;
  }

  /** Goes on until it has found more than this many states, or has none left to visit. */
  *run(mostStates = Number.POSITIVE_INFINITY): Generator<void> {
    this.#inspector.isShortest = true;
    if (this.#depth < 0) {
      this.#first = this.#inspector.start();
      if (this.#first) this.#reach(-1, 0, this.#first);
      [this.#level, this.#nextLevel, this.#depth] = [this.#nextLevel, [], 0];
    }
    while (this.graph.size <= mostStates) {
      if (this.#level.length === 0)
        [this.#level, this.#nextLevel, this.#depth] = [this.#nextLevel.reverse(), [], this.#depth + 1];
      const state = this.#level.pop();
      if (!state) break;
      this.#visit(state, this.#scenes.length);
      if (this.#scenes.length % PROGRESS_EVERY === 0) this.#plan.onProgress?.(this.#scenes.length);
      if (this.#scenes.length % STATES_A_PIECE === 0) yield;
    }
    this.#inspector.isShortest = false;
  }

  #reach(from: number, move: number, state: State): void {
    const key = this.#keyOf(state);
    if (this.graph.size >= this.#plan.maxStates && !this.graph.has(key)) {
      this.#isCapped = true;
      this.#ends.push(from);
    } else if (this.graph.link(from, move, key)) this.#nextLevel.push(state);
  }

  #visit(state: State, number: number): void {
    const way = (): Action[] => this.#wayTo(number);
    const { prompt, moves = [], isSound } = this.#inspector.visit(state, way, this.#depth) ?? {};
    if (!prompt || !isSound) this.#ends.push(number);
    for (const [index, action] of moves.entries()) {
      const after = prompt && this.#inspector.move(state, prompt, action, way);
      if (!after) this.#ends.push(number);
      else if (after !== state) this.#reach(number, index, after);
    }
    this.#scenes.push(prompt?.id ?? null);
  }

  /** Plays the way to a state again, since only its move numbers were kept. */
  #wayTo(number: number): Action[] {
    const { engine } = this.#plan;
    let state = this.#first;
    return this.graph.pathTo(number).flatMap((index) => {
      const action = state && moves(state, engine)[index];
      if (state && action) [state] = engine.step(state, action);
      return action ?? [];
    });
  }

  /** Reports the nearest point of no return in each scene that `isWanted`. These are certain even if states are left. */
  reportTraps(isWanted: (scene: string | null) => boolean): void {
    const unvisited = Array.from(
      { length: this.graph.size - this.#scenes.length },
      (_, index) => this.#scenes.length + index,
    );
    const reported = new Set<string | null>();
    this.#inspector.isShortest = true;
    for (const number of this.graph.traps([...this.#ends, ...unvisited])) {
      const scene = this.#scenes[number] ?? null;
      if (!reported.has(scene) && isWanted(scene)) this.#inspector.fault(trapAt(scene), () => this.#wayTo(number));
      reported.add(scene);
    }
    this.#inspector.isShortest = false;
  }
}
