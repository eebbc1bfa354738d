import type { Action } from '../../engine/contract';
import { type Location, type Model, type Node, resolved, type Valuation } from './model';
import { diagramOrder } from './variable-order';

/** The label that every unknown node has. */
export const UNKNOWN = 'unknown';

/** A location in the control-flow graph, with what can be told of it without knowing the variables. */
export interface Vertex {
  readonly location: Location;
  readonly predecessors: Set<Vertex>;
  /** Each move, with a location that it might lead to. */
  readonly transitions: (readonly [action: Action, to: Location])[];
  readonly labels: Set<string>;
  /** Bit sets of variables: those that its moves test, those that they write, and those that may have been written on the way here. */
  tests: bigint;
  writes: bigint;
  written: bigint;
  /** Constant propagation: the code that a level must have here, if nothing can have written it since the start. */
  fixedCode: (level: number) => number | undefined;
}

export interface ControlFlowGraph {
  /** In postorder: a vertex comes after those that it leads to, except round a loop. */
  readonly vertices: readonly Vertex[];
  /** By variable, its level: its position in the order in which the decision diagrams test variables. */
  readonly levels: ReadonlyMap<number, number>;
  readonly sizeOf: (variable: number) => number;
  readonly codeAt: (codes: Valuation) => (level: number) => number;
  /** The labels of the targets that have been proved unreachable. Nothing beyond one is in the graph. */
  readonly unreachableLabels: ReadonlySet<string>;
  /** Why each unknown node that is left could not be learnt. */
  readonly causes: ReadonlySet<string>;
}

const bitsOf = (variables: Iterable<number>): bigint =>
  [...variables].reduce((bits, variable) => bits | (1n << BigInt(variable)), 0n);

/** The label of a target or of an unknown node. */
export function labelOf(node: Node): string | undefined {
  return node.kind === 'target' ? node.label : node.kind === 'unknown' ? UNKNOWN : undefined;
}

/** What can follow a node within one move. */
export function childrenOf(node: Node): readonly Node[] {
  if (node.kind === 'test') return node.branches.map(([, next]) => next);
  return 'next' in node ? [node.next] : [];
}

/** Builds the control-flow graph of the locations that the start might lead to, whatever the variables are. */
export function controlFlowOf(model: Model, unreachableLabels: ReadonlySet<string>): ControlFlowGraph {
  const found = new Map<Location, Vertex>();
  const touched = new Set<number>();
  const writtenTogether: Set<number>[] = [];
  const causes = new Set<string>();

  function read(vertex: Vertex, root: Node, action?: Action): void {
    const nodes = new Set([resolved(root)]);
    const tests = new Set<number>();
    const writes = new Set<number>();
    for (const node of nodes) {
      const label = labelOf(node);
      if (label !== undefined && unreachableLabels.has(label)) continue;
      if (label !== undefined) vertex.labels.add(label);
      if ('variable' in node) touched.add(node.variable);
      if (node.kind === 'test') tests.add(node.variable);
      if (node.kind === 'add' || node.kind === 'set') writes.add(node.variable);
      if (node.kind === 'unknown') causes.add(node.cause);
      if (node.kind === 'stop' && action) vertex.transitions.push([action, node.location]);
      if (node.kind === 'choice') for (const [each, next] of node.moves) read(vertex, next, each);
      for (const child of childrenOf(node)) nodes.add(resolved(child));
    }
    vertex.tests |= bitsOf(tests);
    vertex.writes |= bitsOf(writes);
    if (writes.size > 1) writtenTogether.push(writes);
  }

  function open(location: Location): { vertex: Vertex; next: number } {
    const vertex: Vertex = {
      location,
      predecessors: new Set(),
      transitions: [],
      labels: new Set(),
      tests: 0n,
      writes: 0n,
      written: 0n,
      fixedCode: () => 0,
    };
    found.set(location, vertex);
    read(vertex, location.body);
    return { vertex, next: 0 };
  }

  // Depth first, with a stack of its own, since a story can be longer than the call stack is deep.
  const vertices: Vertex[] = [];
  const stack = [open(model.start)];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const [, to] = top.vertex.transitions[top.next++] ?? [];
    if (!to) vertices.push(...stack.splice(-1).map(({ vertex }) => vertex));
    else if (!found.has(to)) stack.push(open(to));
    if (to) found.get(to)?.predecessors.add(top.vertex);
  }

  // A draw may have any outcome, so it counts as written before the first move. So does whatever the starts differ in.
  const [usual = []] = model.startCodes;
  const carried = [...usual.keys()].filter((variable) =>
    model.startCodes.some((codes) => codes[variable] !== usual[variable]),
  );
  const free = bitsOf([...model.draws.keys(), ...carried]);
  for (let isChanging = true; isChanging; ) {
    isChanging = false;
    for (const vertex of vertices.toReversed()) {
      const written = [...vertex.predecessors].reduce((bits, source) => bits | source.written | source.writes, free);
      isChanging ||= written !== vertex.written;
      vertex.written = written;
    }
  }

  const sizeOf = (variable: number): number => model.variables[variable]?.size ?? 1;
  const grouped = (model.groups ?? []).flat().filter((variable) => touched.has(variable));
  const order = [...new Set([...grouped, ...diagramOrder([...touched], writtenTogether, sizeOf)])];
  const codeAt =
    (codes: Valuation) =>
    (level: number): number =>
      codes[order[level] ?? 0] ?? 0;
  const byBits = new Map<bigint, Vertex['fixedCode']>();
  const startCode = codeAt(usual);
  for (const vertex of vertices) {
    const bits = vertex.written.toString(2);
    const isWritten = (level: number): boolean => bits.at(-1 - (order[level] ?? 0)) === '1';
    // Sites that share the function also share what has been worked out with it.
    vertex.fixedCode = byBits.get(vertex.written) ?? ((level) => (isWritten(level) ? undefined : startCode(level)));
    byBits.set(vertex.written, vertex.fixedCode);
  }
  return {
    vertices,
    levels: new Map(order.map((variable, level) => [variable, level])),
    sizeOf,
    codeAt,
    unreachableLabels,
    causes,
  };
}
