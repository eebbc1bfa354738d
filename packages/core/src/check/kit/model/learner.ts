import { guardVariables } from '../../../engine/guard-variables';
import type { Value, Values } from '../../../engine/story';
import type { Branch, Node, Nodes, Unknown, Valuation } from '../../proof/model';
import type { EncodedVariable, Encoding } from './encoding';

/** How many runs one expansion may make before it leaves the rest unknown. It keeps each step of a check short. */
const RUNS_PER_PIECE = 4000;
/** A function that another one returned is best learnt while that one's variables can still be read. */
const EXTRA_RUNS_WHEN_NESTED = 40_000;
/** Past this many runs, a function is learnt only for the values that play brings to it. Three stats of 0 to 100 fit. */
const MAX_RUNS_PER_FUNCTION = 1_100_000;

const TOO_MANY_CASES = 'which is too many cases to try. Split it into functions that each read a few';

/** Gives the value that a variable has in this run. */
export type Read = (variable: EncodedVariable) => Value;

/** Variables with their codes, in the order that they were read. */
type Reads = readonly (readonly [variable: EncodedVariable, code: number])[];

export interface StoryFunction {
  readonly scene: string;
  readonly isNested: boolean;
  /** Runs the story's function, and builds the node for what it gave. */
  readonly run: (read: Read) => Node;
}

export type Learner = ReturnType<typeof createLearner>;

/**
 * Learns a pure function as a decision tree, much as concolic testing does. Each run records what was read, and every
 * state that agrees on those reads has the same result. A lazy learner runs a function only on values that play has
 * reached.
 */
export function createLearner(nodes: Nodes, isLazy: boolean) {
  /** Unknown nodes that are worth learning before any play reaches them. */
  const backlog: { readonly node: Unknown; readonly isWorthIt: () => boolean }[] = [];
  const state = { runs: 0, budget: 0, guesses: [] as Valuation, lateRead: undefined as string | undefined };
  let lateReads = 0;

  /** An unknown node that is expanded only if play comes to it. */
  function onDemand(cause: string, work: () => Node, isWorthIt = (): boolean => true): Unknown {
    return nodes.unknown(cause, (codes) => {
      Object.assign(state, { guesses: codes, budget: isLazy || !isWorthIt() ? 0 : RUNS_PER_PIECE });
      return work();
    });
  }

  /** An unknown node that `learnBacklog` will expand, if it is worth it by then. */
  function later(cause: string, work: () => Node, isWorthIt = (): boolean => true): Unknown {
    const node = onDemand(cause, work, isWorthIt);
    if (!isLazy) backlog.push({ node, isWorthIt });
    return node;
  }

  function learn({ scene, isNested, run }: StoryFunction): Node {
    const names = new Set<string>();
    let runs = 0;
    const cause = (): string =>
      `A function in the scene "${scene}" reads ${[...names].join(', ') || 'its variables'}, ${TOO_MANY_CASES}`;
    const isAffordable = (): boolean => runs < MAX_RUNS_PER_FUNCTION;
    const hasBudget = (): boolean =>
      !isLazy && isAffordable() && state.budget > (isNested ? -EXTRA_RUNS_WHEN_NESTED : 0);

    /** Branches for these codes of a variable, given the earlier reads. */
    function branches(given: Reads, variable: EncodedVariable, from: number, to: number): Branch[] {
      const made: Branch[] = [];
      let code = from;
      for (; code <= to && code < variable.count() && hasBudget(); code++)
        made.push([code, expand([...given, [variable, code]])]);
      if (code > to) return made;
      const first = code;
      const rest = (): Node => {
        // Play can only have come here with a code in this range, and that one is learnt whatever the budget.
        const wanted = Math.min(Math.max(state.guesses[variable.index] ?? 0, first), to, variable.count() - 1);
        return around(given, variable, [first, wanted, to], expand([...given, [variable, wanted]]));
      };
      return [...made, [to, later(cause(), rest, () => isAffordable() && first < variable.count())]];
    }

    /** A test of a range of codes, one of which has been learnt. */
    function around(
      given: Reads,
      variable: EncodedVariable,
      [from, code, to]: [number, number, number],
      known: Node,
    ): Node {
      return nodes.test(variable.index, [
        ...branches(given, variable, from, code - 1),
        [code, known],
        ...branches(given, variable, code + 1, to),
      ]);
    }

    function expand(given: Reads): Node {
      const reads = given.slice();
      const lateBefore = lateReads;
      let isOver = false;
      runs++;
      state.runs++;
      state.budget--;
      let node = run((variable) => {
        for (const [each, code] of reads) if (each === variable) return variable.decode(code);
        const code = Math.min(state.guesses[variable.index] ?? 0, variable.count() - 1);
        names.add(variable.name);
        if (isOver) {
          state.lateRead ??= cause();
          lateReads++;
        } else reads.push([variable, code]);
        return variable.decode(code);
      });
      isOver = true;
      // It read the variables of a run that has ended, whose tree has no test for them. So nothing is known of its
      // result.
      if (lateReads > lateBefore) node = nodes.broken;
      if (reads.length === given.length) return node;
      return reads.reduceRight(
        (known, [variable, code], index) =>
          index < given.length ? known : around(reads.slice(0, index), variable, [0, code, variable.size - 1], known),
        node,
      );
    }

    const mustWait = isLazy || (!isNested && state.budget < -RUNS_PER_PIECE);
    return mustWait ? later(cause(), () => expand([])) : expand([]);
  }

  /** Learns the backlog, oldest first, until this many runs have been made in all. Says whether it finished. */
  function* learnBacklog(maxRuns: number): Generator<void, boolean> {
    for (const { node, isWorthIt } of backlog) {
      if (node.expansion || !isWorthIt()) continue;
      if (state.runs > maxRuns) return false;
      node.expansion = node.expand([]);
      yield;
    }
    backlog.length = 0;
    return true;
  }

  return { learn, onDemand, later, learnBacklog, state };
}

/** Variables whose every read is reported. `shape` has their names. */
export function trackingReads(shape: Values, encoding: Encoding, read: Read): Values {
  return new Proxy(shape, {
    get(_, name) {
      const variable = typeof name === 'string' ? encoding.find(name) : undefined;
      return variable ? read(variable) : Reflect.get(guardVariables(shape), name);
    },
    set: (_, name, value) => Reflect.set(guardVariables(shape), name, value),
  });
}
