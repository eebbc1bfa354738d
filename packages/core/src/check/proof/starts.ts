import type { ControlFlowGraph } from './control-flow';
import { type Diagrams, NONE, type StateSet } from './diagrams';
import type { Model, ModelStart } from './model';

/** How many seeds are tried in search of one whose draws come out as a route needs. */
const MAX_SEEDS = 200_000;
const SEEDS_PER_STEP = 1000;

/** The start that has one of the model's `startCodes`, and the draws of a seed. */
export function startWith(model: Model, index = 0, seed = model.seed): ModelStart {
  const codes = [...(model.startCodes[index] ?? [])];
  for (const [variable, outcomeWith] of model.draws) codes[variable] = outcomeWith(seed);
  return { codes, index, seed };
}

/** The nth of a series that goes round the model's starts, with a new seed each time if the model draws. */
export const nthStart = (model: Model, n: number): ModelStart =>
  startWith(model, n % model.startCodes.length, model.draws.size > 0 ? String(n + 1) : model.seed);

/** Finds starts that are in a set. Each set that it is given must be within the one before. */
export class StartSearch {
  /** For each of the model's `startCodes`, the first seed that has not been ruled out. */
  readonly #seeds: number[];

  constructor(
    private readonly model: Model,
    private readonly graph: ControlFlowGraph,
  ) {
    this.#seeds = model.startCodes.map(() => 1);
  }

  /** Gives nothing if there is no such start. It has no seed if some outcomes would do, but no seed was found for them. */
  *find(diagrams: Diagrams, set: StateSet): Generator<void, ModelStart | undefined> {
    let seedless: ModelStart | undefined;
    for (const index of this.#seeds.keys()) {
      const start = yield* this.#findDraws(diagrams, set, index);
      if (start?.seed !== undefined) return start;
      seedless ??= start;
    }
    return seedless;
  }

  *#findDraws(diagrams: Diagrams, set: StateSet, index: number): Generator<void, ModelStart | undefined> {
    const { model, graph } = this;
    const usual = startWith(model, index);
    const variables = [...graph.levels.keys()];
    const drawAt = (level: number): ((seed: string) => number) | undefined => model.draws.get(variables[level] ?? -1);
    const codeOf = graph.codeAt(usual.codes);
    const fixedCode = (level: number): number | undefined => (drawAt(level) ? undefined : codeOf(level));
    const outcomes = yield* diagrams.resumable(() => diagrams.restrictAll(set, fixedCode));
    if (outcomes === NONE) return undefined;
    if (model.draws.size === 0) return usual;
    for (let next = this.#seeds[index] ?? 1; next <= MAX_SEEDS; this.#seeds[index] = ++next) {
      const seed = String(next);
      if (diagrams.has(outcomes, (level) => drawAt(level)?.(seed) ?? 0)) return startWith(model, index, seed);
      if (next % SEEDS_PER_STEP === 0) yield;
    }
    const codes = [...usual.codes];
    for (const [level, code] of diagrams.sample(outcomes)) codes[variables[level] ?? 0] = code;
    return { codes, index, seed: undefined };
  }
}
