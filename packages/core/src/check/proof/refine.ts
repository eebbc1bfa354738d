import { labelOf, type Survey } from './control-flow';
import { type Codes, type Node, type Place, settled, written } from './model';
import type { Position } from './simulate';

interface Path {
  readonly node: Node;
  readonly codes: Codes;
  /** The codes of the slice that it has written. Paths to one node that agree on these have the same future. */
  readonly writes: Readonly<Record<number, number>>;
  /** The variables whose tests it has taken the wrong way. */
  readonly bent: readonly number[];
}

/**
 * Says why a position has no move that `isNearer`, though the slice promised one: the variables outside the slice
 * whose tests would have to go another way. It gives as few as it can, and where the move would then lead.
 */
export function blame(
  survey: Survey,
  slice: ReadonlySet<number>,
  from: Position,
  isNearer: (place: Place, codes: Codes) => boolean,
): { readonly variables: readonly number[]; readonly after: Position } | undefined {
  const isFollowed = (variable: number): boolean => slice.has(survey.levels.get(variable) ?? 0);

  function onward(path: Path, node: Node): Path[] {
    if (survey.dead.has(labelOf(node) ?? '')) return [];
    if (node.kind === 'mark') return [{ ...path, node: node.next }];
    if (node.kind === 'choice') return node.moves.map(([, next]) => ({ ...path, node: next }));
    if (!('variable' in node)) return [];
    const { variable } = node;
    const code = path.codes[variable] ?? 0;
    if (node.kind === 'test') {
      const taken = node.branches.find(([upTo]) => code <= upTo);
      const bent = path.bent.includes(variable) ? path.bent : [...path.bent, variable];
      return node.branches.flatMap((branch) => {
        if (branch === taken) return { ...path, node: branch[1] };
        return isFollowed(variable) ? [] : { ...path, node: branch[1], bent };
      });
    }
    const after = written(node, code, survey.sizeOf(variable));
    const writes = isFollowed(variable) ? { ...path.writes, [variable]: after } : path.writes;
    return [{ ...path, node: node.next, codes: Object.assign(path.codes.slice(), { [variable]: after }), writes }];
  }

  const seen = new Set<string>();
  /** The paths left to follow, by how many variables they have bent. */
  const queues: Path[][] = [[{ node: from.place.body, codes: from.codes, writes: {}, bent: [] }]];
  for (const queue of queues) {
    for (const path of queue) {
      const node = settled(path.node);
      const key = `${node.id} ${JSON.stringify(path.writes)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (node.kind === 'stop' && isNearer(node.place, path.codes))
        return { variables: path.bent, after: { place: node.place, codes: path.codes, trail: undefined } };
      for (const next of onward(path, node)) {
        queues[next.bent.length] ??= [];
        queues[next.bent.length]?.push(next);
      }
    }
  }
  return undefined;
}
