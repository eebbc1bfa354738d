import type { ControlFlowGraph } from './control-flow';
import { type Diagrams, NONE, type StateSet } from './diagrams';
import type { Model, ModelStart } from './model';

/** How many seeds are tried in search of one whose draws come out as a route needs. */
const MAX_SEEDS = 200_000;
const SEEDS_PER_STEP = 1000;

/** The start whose draws are those of a seed. */
export function startWith(model: Model, seed = model.seed): ModelStart {
  const codes = [...model.startCodes];
  for (const [variable, outcomeWith] of model.draws) codes[variable] = outcomeWith(seed);
  return { codes, seed };
}

/** The nth of a series of starts, which has a new seed each time if the model draws. */
export const nthStart = (model: Model, index: number): ModelStart =>
  startWith(model, model.draws.size > 0 ? String(index + 1) : model.seed);

/** Finds starts that are in a set. Each set that it is given must be within the one before. */
export class StartSearch {
  /** The first seed that has not been ruled out. */
  #seed = 1;

  constructor(
    private readonly model: Model,
    private readonly graph: ControlFlowGraph,
  ) {}

  /** Gives nothing if there is no such start. It has no seed if some outcomes would do, but no seed was found for them. */
  *find(diagrams: Diagrams, set: StateSet): Generator<void, ModelStart | undefined> {
    const { model, graph } = this;
    const variables = [...graph.levels.keys()];
    const drawAt = (level: number): ((seed: string) => number) | undefined => model.draws.get(variables[level] ?? -1);
    const codeOf = graph.codeAt(model.startCodes);
    const fixedCode = (level: number): number | undefined => (drawAt(level) ? undefined : codeOf(level));
    const outcomes = yield* diagrams.resumable(() => diagrams.restrictAll(set, fixedCode));
    if (outcomes === NONE) return undefined;
    if (model.draws.size === 0) return startWith(model);
    for (; this.#seed <= MAX_SEEDS; this.#seed++) {
      const seed = String(this.#seed);
      if (diagrams.has(outcomes, (level) => drawAt(level)?.(seed) ?? 0)) return startWith(model, seed);
      if (this.#seed % SEEDS_PER_STEP === 0) yield;
    }
    const codes = [...startWith(model).codes];
    for (const [level, code] of diagrams.sample(outcomes)) codes[variables[level] ?? 0] = code;
    return { codes, seed: undefined };
  }
}
