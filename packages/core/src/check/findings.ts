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

type RoutedFault = Fault & { readonly route: Route };

interface EndingRoute {
  readonly route: Route;
  /** It is from the usual start, which makes it better than any other. */
  readonly isUsual: boolean;
}

/** What one thread's play has found, as plain data for another. That thread has played each route on the real engine. */
export interface SharedFindings {
  readonly faults: readonly RoutedFault[];
  readonly endings: readonly (readonly [id: string, best: EndingRoute])[];
  readonly routeToTarget: Route | undefined;
}

const ready = (route: Route): LazyRoute => ({ actions: () => route.actions, route: () => route, isShortest: false });

/** The faults, endings and stats that the phases of a check have seen so far, over all of its seeds. */
export class Findings {
  readonly #stats = new Map<string, StatRange>();
  readonly #endings = new Map<string, EndingRoute>();
  readonly #faults = new Map<string, { fault: RoutedFault; isShortest: boolean }>();
  readonly #shared = new WeakSet<Route>();
  /** How often a fault has shown, whether or not it was new. */
  timesFaulted = 0;
  /** The shortest route that has been seen to the story's target. */
  routeToTarget: Route | undefined;

  get faults(): RoutedFault[] {
    return [...this.#faults.values()].map(({ fault }) => fault);
  }

  /** How many faults and endings it has. */
  get size(): number {
    return this.#faults.size + this.#endings.size;
  }

  get stats(): StatRange[] {
    return [...this.#stats.values()];
  }

  /** Records the stats of a state that is `depth` moves in, and its route if that is the best to an ending. */
  addState({ stats, ending }: View, depth: number, route: () => Route, isUsual: boolean): void {
    for (const { id, label, value } of stats) {
      const range = this.#stats.get(id);
      if (!range) this.#stats.set(id, { id, label, min: value, max: value });
      else if (value < range.min) range.min = value;
      else if (value > range.max) range.max = value;
    }
    if (ending) this.#addEnding(ending.id, depth, route, isUsual);
  }

  #addEnding(id: string, depth: number, route: () => Route, isUsual: boolean): void {
    const best = this.#endings.get(id);
    const isBetter = !best || (isUsual === best.isUsual ? depth < best.route.actions.length : isUsual);
    if (isBetter) this.#endings.set(id, { route: route(), isUsual });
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

  /** Whatever is new since the last call, or has a better route. */
  share(): SharedFindings {
    const isNew = (route: Route): boolean => !this.#shared.has(route) && Boolean(this.#shared.add(route));
    return {
      faults: this.faults.filter(({ route }) => isNew(route)),
      endings: [...this.#endings].filter(([, { route }]) => isNew(route)),
      routeToTarget: this.routeToTarget && isNew(this.routeToTarget) ? this.routeToTarget : undefined,
    };
  }

  merge({ faults, endings, routeToTarget }: SharedFindings): void {
    for (const { route, ...problem } of faults) this.addFault(problem, ready(route));
    for (const [id, { route, isUsual }] of endings) this.#addEnding(id, route.actions.length, () => route, isUsual);
    if (routeToTarget) this.addRouteToTarget(ready(routeToTarget));
  }
}
