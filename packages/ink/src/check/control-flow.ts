import { ChoicePoint, Container, Divert, DivertTargetValue, type InkObject, Void } from '../inkjs';
import { heldTargets } from '../script/counts';
import { beside, containerAt, isCommand, siblingsOf } from '../script/objects';
import { perScript } from '../script/per-script';
import type { Script } from '../script/script';

/** What runs after an object that goes nowhere else. */
export function following(object: InkObject): InkObject | undefined {
  const [siblings, index] = siblingsOf(object);
  return index < 0 || !object.parent ? undefined : (siblings[index + 1] ?? following(object.parent));
}

/**
 * The successors of an object, short of taking a choice. A call also leads to what follows it, so a return leads
 * nowhere.
 */
export function successorsOf(
  { root }: Script,
  held: readonly InkObject[],
  object: InkObject,
): (InkObject | null | undefined)[] {
  const next = following(object);
  if (object instanceof Container) return [object.content[0] ?? next];
  if (object instanceof DivertTargetValue) {
    const target = containerAt(root, String(object.targetPath));
    return [next, target?.name?.startsWith('$r') ? target : undefined];
  }
  if (isCommand(object, 'StartThread')) return [next && following(next), next];
  if (isCommand(object, 'PopTunnel')) return beside(object, -2) instanceof Void ? [] : [...held];
  if (isCommand(object, 'Done', 'End', 'PopFunction')) return [];
  if (!(object instanceof Divert)) return [next];
  const after = object.isConditional || object.pushesToStack || object.isExternal ? next : undefined;
  if (object.hasVariableTarget) return [after, ...(object.variableDivertName === '$r' ? [] : held)];
  if (object.isExternal) return [after, containerAt(root, object.targetPathString ?? '')];
  const { container } = object.targetPointer;
  return [after, object.targetPointer.Resolve() ?? (container && following(container))];
}

type Edges = readonly (readonly number[])[];

function indexesOf(script: Script, objects: readonly (InkObject | null | undefined)[]): number[] {
  const indexes: number[] = [];
  for (const object of objects) {
    const index = object && script.indexOf(object);
    if (typeof index === 'number') indexes.push(index);
  }
  return indexes;
}

/** By the index of each object, those of its successors. */
export const edgesWithoutChoices = perScript((script): Edges => {
  const held = heldTargets(script);
  return script.objects.map((object) => indexesOf(script, successorsOf(script, held, object)));
});

/** The nodes of a graph in the order in which a depth-first search leaves them. */
function postorder(edges: Edges): number[] {
  const order: number[] = [];
  const taken = new Int32Array(edges.length).fill(-1);
  for (const start of edges.keys()) {
    const stack = taken[start] === -1 ? [start] : [];
    for (let node = stack.at(-1); node !== undefined; node = stack.at(-1)) {
      const index = Math.max(taken[node] ?? 0, 0);
      const next = edges[node]?.[index];
      taken[node] = index + 1;
      if (next === undefined) order.push(stack.pop() ?? node);
      else if (taken[next] === -1) stack.push(next);
    }
  }
  return order;
}

/** The strongly connected components, by Kosaraju's algorithm, in topological order. */
function stronglyConnected(edges: Edges): number[][] {
  const sources = edges.map((): number[] => []);
  for (const [node, targets] of edges.entries()) for (const target of targets) sources[target]?.push(node);
  const isPlaced = new Uint8Array(edges.length);
  const components: number[][] = [];
  for (const start of postorder(edges).reverse()) {
    if (isPlaced[start]) continue;
    const loop = [start];
    isPlaced[start] = 1;
    for (const node of loop)
      for (const source of sources[node] ?? []) {
        if (!isPlaced[source]) loop.push(source);
        isPlaced[source] = 1;
      }
    components.push(loop);
  }
  return components;
}

// A long script has many objects and few different sums, so equal ones are kept once.
const joined = (sum: bigint, more: bigint): bigint => (sum === 0n ? more : more === 0n ? sum : sum | more);

/** A script's control-flow graph: where it might go, whatever its conditions come to. */
export class ControlFlow {
  readonly #edges: Edges;
  readonly #components: readonly (readonly number[])[];
  readonly #ranks: Int32Array;

  /** `isTaken` says which choices the flow goes on through. */
  constructor(
    private readonly script: Script,
    isTaken: (point: ChoicePoint) => boolean,
  ) {
    this.#edges = edgesWithoutChoices(script).map((edges, index) => {
      const object = script.objects[index];
      const target = object instanceof ChoicePoint && isTaken(object) && object.choiceTarget;
      return target ? [...edges, ...indexesOf(script, [target])] : edges;
    });
    this.#components = stronglyConnected(this.#edges);
    this.#ranks = new Int32Array(script.objects.length);
    for (const [rank, loop] of this.#components.entries()) for (const node of loop) this.#ranks[node] = rank;
  }

  /** An object's topological rank. It is below all that it leads to, except round a loop, where they rank the same. */
  rankOf(object: InkObject): number {
    return this.#ranks[this.script.indexOf(object) ?? 0] ?? 0;
  }

  isInLoop(object: InkObject): boolean {
    return (this.#components[this.rankOf(object)]?.length ?? 0) > 1;
  }

  /**
   * A backward data-flow analysis, as for live variables: given some bits for each object, gives for any object the
   * union of the bits of all that can be reached from it.
   */
  reachableBits(bitsOf: (object: InkObject) => bigint): (object: InkObject | undefined) => bigint {
    const sums = this.#components.map(() => 0n);
    for (let rank = sums.length - 1; rank >= 0; rank--) {
      let sum = 0n;
      for (const node of this.#components[rank] ?? []) {
        const object = this.script.objects[node];
        if (object) sum = joined(sum, bitsOf(object));
        for (const next of this.#edges[node] ?? []) sum = joined(sum, sums[this.#ranks[next] ?? 0] ?? 0n);
      }
      sums[rank] = sum;
    }
    return (object) => (object ? (sums[this.rankOf(object)] ?? 0n) : 0n);
  }

  /** The forward analysis: gives for any object the union of the bits of all that can lead to it. */
  reachingBits(bitsOf: (object: InkObject) => bigint): (object: InkObject) => bigint {
    const sums = this.#components.map(() => 0n);
    for (const [rank, nodes] of this.#components.entries()) {
      const own = nodes.flatMap((node) => this.script.objects[node] ?? []).map(bitsOf);
      const sum = own.reduce(joined, sums[rank] ?? 0n);
      sums[rank] = sum;
      for (const next of nodes.flatMap((node) => this.#edges[node] ?? [])) {
        const later = this.#ranks[next] ?? 0;
        sums[later] = joined(sums[later] ?? 0n, sum);
      }
    }
    return (object) => sums[this.rankOf(object)] ?? 0n;
  }
}

/** The control flow through every choice. */
export const wholeFlowOf = perScript((script): ControlFlow => new ControlFlow(script, () => true));
