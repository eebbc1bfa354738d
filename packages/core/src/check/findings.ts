import type { Action, View } from '../engine/contract';
import { faultKey, type Problem } from './faults';
import type { Fault, Route, StatRange } from './report';

/** The route to something that has been found. It is worked out only if it is needed, since that means a replay. */
export interface LazyRoute {
  readonly actions: () => readonly Action[];
  readonly route: () => Route;
  /** It comes from a breadth-first search. */
  readonly isShortest: boolean;
}

/** The faults, endings and stats that the phases of a check have seen so far, over all of its seeds. */
export class Findings {
  readonly #stats = new Map<string, StatRange>();
  readonly #endings = new Map<string, { route: Route; isUsual: boolean }>();
  readonly #faults = new Map<string, { fault: Fault & { route: Route }; isShortest: boolean }>();
  /** How often a fault has shown, whether or not it was new. */
  timesFaulted = 0;
  /** The shortest route that has been seen to the story's target. */
  routeToTarget: Route | undefined;

  get faults(): Fault[] {
    return [...this.#faults.values()].map(({ fault }) => fault);
  }

  /** How many faults and endings it has. */
  get size(): number {
    return this.#faults.size + this.#endings.size;
  }

  get stats(): StatRange[] {
    return [...this.#stats.values()];
  }

  /** Records the stats of a state that is `depth` moves in, and its route if that is the best to an ending. A route from the usual start is better than any other. */
  addState({ stats, ending }: View, depth: number, route: () => Route, isUsual: boolean): void {
    for (const { id, label, value } of stats) {
      const range = this.#stats.get(id);
      if (!range) this.#stats.set(id, { id, label, min: value, max: value });
      else if (value < range.min) range.min = value;
      else if (value > range.max) range.max = value;
    }
    if (!ending) return;
    const best = this.#endings.get(ending.id);
    const isBetter = !best || (isUsual === best.isUsual ? depth < best.route.actions.length : isUsual);
    if (isBetter) this.#endings.set(ending.id, { route: route(), isUsual });
  }

  routeToEnding(id: string): Route | undefined {
    return this.#endings.get(id)?.route;
  }

  addRouteToTarget({ actions, route }: LazyRoute): void {
    if (actions().length < (this.routeToTarget?.actions.length ?? Number.POSITIVE_INFINITY))
      this.routeToTarget = route();
  }

  /** Keeps one fault for each mistake, with the shortest route that has been seen. */
  addFault(problem: Problem, { actions, route, isShortest }: LazyRoute, key = faultKey(problem)): void {
    const known = this.#faults.get(key);
    this.timesFaulted++;
    if (known?.isShortest || (known && !isShortest && known.fault.route.actions.length <= actions().length)) return;
    // A breadth-first search meets faults nearest first, which is the best order for a reader.
    if (isShortest) this.#faults.delete(key);
    this.#faults.set(key, { fault: { ...problem, route: route() }, isShortest });
  }

  /** There is one trap for each prompt. */
  addTrap(promptId: string, problem: Problem, route: LazyRoute): void {
    this.addFault(problem, route, `trap ${promptId}`);
  }

  hasTrap(promptId: string): boolean {
    return this.#faults.has(`trap ${promptId}`);
  }

  has(problem: Problem): boolean {
    return this.#faults.has(faultKey(problem));
  }
}
