import { type ControlFlowGraph, labelOf } from './control-flow';
import { type Location, type Node, resolved, type Valuation, written } from './model';
import type { ModelState } from './simulate';

interface Path {
  readonly node: Node;
  readonly codes: Valuation;
  /** What it has written to tracked variables. Paths to one node that agree on these have the same future. */
  readonly writes: Readonly<Record<number, number>>;
  /** The untracked variables whose tests it has taken against their real values. */
  readonly overridden: readonly number[];
}

/**
 * Explains a spurious counterexample. The abstraction promised this state a move that `isNearer`, and it has none. This
 * finds the fewest untracked variables whose tests would have to go another way, and where the move would then lead.
 */
export function blockingVariables(
  graph: ControlFlowGraph,
  slice: ReadonlySet<number>,
  from: ModelState,
  isNearer: (location: Location, codes: Valuation) => boolean,
): { readonly variables: readonly number[]; readonly after: ModelState } | undefined {
  const isTracked = (variable: number): boolean => slice.has(graph.levels.get(variable) ?? 0);

  function onward(path: Path, node: Node): Path[] {
    if (graph.unreachableLabels.has(labelOf(node) ?? '')) return [];
    if (node.kind === 'target') return [{ ...path, node: node.next }];
    if (node.kind === 'choice') return node.moves.map(([, next]) => ({ ...path, node: next }));
    if (!('variable' in node)) return [];
    const { variable } = node;
    const code = path.codes[variable] ?? 0;
    if (node.kind === 'test') {
      const taken = node.branches.find(([upTo]) => code <= upTo);
      const overridden = path.overridden.includes(variable) ? path.overridden : [...path.overridden, variable];
      return node.branches.flatMap((branch) => {
        if (branch === taken) return { ...path, node: branch[1] };
        return isTracked(variable) ? [] : { ...path, node: branch[1], overridden };
      });
    }
    const after = written(node, code, graph.sizeOf(variable));
    const writes = isTracked(variable) ? { ...path.writes, [variable]: after } : path.writes;
    return [{ ...path, node: node.next, codes: Object.assign(path.codes.slice(), { [variable]: after }), writes }];
  }

  const seen = new Set<string>();
  /** The paths left to follow, by how many variables they have overridden, so that the fewest are tried first. */
  const queues: Path[][] = [[{ node: from.location.body, codes: from.codes, writes: {}, overridden: [] }]];
  for (const queue of queues) {
    for (const path of queue) {
      const node = resolved(path.node);
      const key = `${node.id} ${JSON.stringify(path.writes)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (node.kind === 'stop' && isNearer(node.location, path.codes))
        return {
          variables: path.overridden,
          after: { location: node.location, codes: path.codes, start: from.start, lastMove: undefined },
        };
      for (const next of onward(path, node)) {
        queues[next.overridden.length] ??= [];
        queues[next.overridden.length]?.push(next);
      }
    }
  }
  return undefined;
}
