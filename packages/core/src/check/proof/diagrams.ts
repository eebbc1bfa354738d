import { ALL, LAST, NONE, NodeTable, type StateSet } from './node-table';

export { ALL, NONE, OutOfMemory, type StateSet } from './node-table';

const UNION = 1;
const INTERSECTION = 2;
const DIFFERENCE = 3;

/** Two sets that are being combined, and how far through their ranges that has got. */
interface Pair {
  readonly a: StateSet;
  readonly b: StateSet;
  readonly level: number;
  readonly edges: number[];
  cellOfA: number;
  cellOfB: number;
  upTo: number;
}

interface Rewrite {
  /** The code to follow at a level, if only one is wanted. */
  readonly codeOf?: (level: number) => number | undefined;
  /** What stands for a node whose edges have been rewritten, if not a node with those edges. */
  readonly join?: (level: number, edges: readonly number[]) => StateSet | undefined;
}

interface Traversal {
  readonly known: (set: StateSet) => StateSet | undefined;
  readonly edgesOf: (set: StateSet) => number[];
  /** Gives a node's result, from its edges with each set replaced by that set's result. */
  readonly join: (set: StateSet, edges: readonly number[]) => StateSet;
}

/** A post-order traversal of the nodes whose results are not known yet. */
function bottomUp(root: StateSet, { known, edgesOf, join }: Traversal): StateSet {
  let result = known(root);
  if (result !== undefined) return result;
  const stack = [{ set: root, edges: edgesOf(root), next: 1 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (result !== undefined) {
      top.edges[top.next] = result;
      top.next += 2;
    }
    const child = top.edges[top.next];
    result = child === undefined ? join(top.set, top.edges) : known(child);
    if (child === undefined) stack.pop();
    else if (result === undefined) stack.push({ set: child, edges: edgesOf(child), next: 1 });
  }
  return result ?? NONE;
}

/**
 * Sets of states as reduced, ordered, multi-valued decision diagrams, whose edges are ranges of values. A level is a
 * variable's position in the order. A story may have thousands, so each operation keeps a stack of its own.
 */
export class Diagrams extends NodeTable {
  readonly #operations = new Map<unknown, number>();

  /** The result of an operation, if it is trivial or cached. */
  #known(operation: number, a: StateSet, b: StateSet): StateSet | undefined {
    if (operation === DIFFERENCE) {
      if (a === b || a === NONE || b === ALL) return NONE;
      if (b === NONE) return a;
    } else if (a > b) return this.#known(operation, b, a);
    else if (a === b || a === (operation === UNION ? NONE : ALL)) return b;
    else if (a <= ALL) return a;
    return this.recall(operation, a, b);
  }

  #pair(operation: number, a: StateSet, b: StateSet): Pair {
    if (operation !== DIFFERENCE && a > b) return this.#pair(operation, b, a);
    return { a, b, level: Math.min(this.at(a), this.at(b)), cellOfA: a + 2, cellOfB: b + 2, upTo: -1, edges: [] };
  }

  /** Bryant's apply, for union, intersection and difference. */
  #combine(operation: number, first: StateSet, second: StateSet): StateSet {
    const known = this.#known(operation, first, second);
    if (known !== undefined) return known;
    const stack: Pair[] = [];
    let pair = this.#pair(operation, first, second);
    for (;;) {
      const { a, b, level, edges } = pair;
      if (pair.upTo === LAST) {
        const result = this.remember(operation, a, b, this.node(level, edges));
        const parent = stack.pop();
        if (!parent) return result;
        pair = parent;
        pair.edges.push(pair.upTo, result);
        continue;
      }
      // Walks both lists of ranges together. A set that does not branch here has one range.
      const isA = this.at(a) === level;
      const isB = this.at(b) === level;
      const endOfA = isA ? this.at(pair.cellOfA) : LAST;
      const endOfB = isB ? this.at(pair.cellOfB) : LAST;
      const nextOfA = isA ? this.at(pair.cellOfA + 1) : a;
      const nextOfB = isB ? this.at(pair.cellOfB + 1) : b;
      pair.upTo = Math.min(endOfA, endOfB);
      if (endOfA === pair.upTo) pair.cellOfA += 2;
      if (endOfB === pair.upTo) pair.cellOfB += 2;
      const result = this.#known(operation, nextOfA, nextOfB);
      if (result !== undefined) edges.push(pair.upTo, result);
      else {
        stack.push(pair);
        pair = this.#pair(operation, nextOfA, nextOfB);
      }
    }
  }

  union(a: StateSet, b: StateSet): StateSet {
    return this.#combine(UNION, a, b);
  }

  intersection(a: StateSet, b: StateSet): StateSet {
    return this.#combine(INTERSECTION, a, b);
  }

  difference(a: StateSet, b: StateSet): StateSet {
    return this.#combine(DIFFERENCE, a, b);
  }

  #edges(set: StateSet): number[] {
    const edges: number[] = [];
    for (let cell = set + 2; cell < this.end(set); cell++) edges.push(this.at(cell));
    return edges;
  }

  #follow(set: StateSet, code: number): StateSet {
    let cell = set + 2;
    while (this.at(cell) < code) cell += 2;
    return this.at(cell + 1);
  }

  /** Rebuilds a set as deep as `deepest`. `name` tells the rule apart in the cache. */
  #rewrite(root: StateSet, name: unknown, deepest: number, { codeOf, join }: Rewrite): StateSet {
    const operation = this.#operations.get(name) ?? DIFFERENCE + 1 + this.#operations.size;
    this.#operations.set(name, operation);
    return bottomUp(root, {
      known: (set) => (this.at(set) > deepest ? set : this.recall(operation, set, 0)),
      edgesOf: (set) => {
        const code = codeOf?.(this.at(set));
        return code === undefined ? this.#edges(set) : [LAST, this.#follow(set, code)];
      },
      join: (set, edges) =>
        this.remember(operation, set, 0, join?.(this.at(set), edges) ?? this.node(this.at(set), edges)),
    });
  }

  /** The cofactor: the states that are in a set once a level has been given this code. */
  restrict(root: StateSet, level: number, code: number): StateSet {
    return this.#rewrite(root, `${level}=${code}`, level, { codeOf: (each) => (each === level ? code : undefined) });
  }

  /** Like `restrict`, for every level that `codeOf` gives a code. It gives none past `deepest`. */
  restrictAll(root: StateSet, codeOf: (level: number) => number | undefined, deepest = LAST - 1): StateSet {
    return this.#rewrite(root, codeOf, deepest, { codeOf });
  }

  /** The states that are in a set once an amount has been added to a level, which stops at 0 and below `size`. */
  preimageOfAdd(root: StateSet, level: number, amount: number, size: number): StateSet {
    const join = (each: number, edges: readonly number[]): StateSet | undefined => {
      if (each !== level) return undefined;
      const shifted: number[] = [];
      for (let edge = 0; (shifted.at(-2) ?? -1) < size - 1; edge += 2) {
        const end = edges[edge] ?? LAST;
        const upTo = end === LAST ? size - 1 : Math.min(size - 1, end - amount);
        if (upTo >= 0) shifted.push(upTo, edges[edge + 1] ?? NONE);
      }
      return this.node(level, shifted);
    };
    return this.#rewrite(root, `${level}+${amount}`, level, { join });
  }

  /**
   * Existential quantification: the states that differ from one in the set only at the levels that `isQuantified`
   * names. It names none past `deepest`.
   */
  exists(root: StateSet, isQuantified: (level: number) => boolean, deepest = LAST - 1): StateSet {
    const join = (level: number, edges: readonly number[]): StateSet | undefined =>
      isQuantified(level)
        ? edges.reduce((sum, each, cell) => (cell % 2 ? this.union(sum, each) : sum), NONE)
        : undefined;
    return this.#rewrite(root, isQuantified, deepest, { join });
  }

  *#firstPath(root: StateSet): Generator<[level: number, code: number]> {
    for (let set = root, cell = root + 2; set > ALL; set = this.at(cell + 1), cell = set + 2) {
      while (this.at(cell + 1) === NONE) cell += 2;
      yield [this.at(set), cell === set + 2 ? 0 : this.at(cell - 2) + 1];
    }
  }

  /** One state of a set that is not empty, as the codes of the levels that matter to it. */
  sample(root: StateSet): Map<number, number> {
    return new Map(this.#firstPath(root));
  }

  /** The same state, worked out only as deep as it is read. A level that does not matter has 0. */
  sampler(root: StateSet): (level: number) => number {
    const path = this.#firstPath(root);
    const codes = new Map<number, number>();
    let depth = -1;
    return (level) => {
      while (depth < level) {
        const [next, code] = path.next().value ?? [LAST, 0];
        codes.set(next, code);
        depth = next;
      }
      return codes.get(level) ?? 0;
    };
  }

  has(root: StateSet, codeOf: (level: number) => number): boolean {
    let set = root;
    while (set > ALL) set = this.#follow(set, codeOf(this.at(set)));
    return set === ALL;
  }

  /** How far a state is from the nearest in a set. Each level adds the share of its range that its code must move. */
  distance(root: StateSet, codeOf: (level: number) => number, sizes: readonly number[]): number {
    const known = new Map([
      [NONE, Number.POSITIVE_INFINITY],
      [ALL, 0],
    ]);
    const open = (set: StateSet) => ({
      set,
      code: codeOf(this.at(set)),
      cell: set + 2,
      least: Number.POSITIVE_INFINITY,
    });
    const stack = root > ALL ? [open(root)] : [];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { set, code, cell } = top;
      if (cell === this.end(set)) {
        known.set(set, top.least);
        stack.pop();
        continue;
      }
      const from = cell === set + 2 ? 0 : this.at(cell - 2) + 1;
      const gap = Math.max(0, from - code, code - this.at(cell)) / (sizes[this.at(set)] ?? 1);
      // A range that is further off than the best so far need not be measured.
      const rest = gap < top.least ? known.get(this.at(cell + 1)) : 0;
      if (rest === undefined) stack.push(open(this.at(cell + 1)));
      else {
        top.least = Math.min(top.least, gap + rest);
        top.cell += 2;
        this.work++;
      }
    }
    return known.get(root) ?? 0;
  }

  /** The support: the levels that a set depends on. */
  support(root: StateSet): Set<number> {
    const nodes = new Set([root]);
    for (const set of nodes)
      for (let cell = set + 3; set > ALL && cell < this.end(set); cell += 2) nodes.add(this.at(cell));
    return new Set([...nodes].flatMap((set) => (set > ALL ? this.at(set) : [])));
  }

  /** A copy of a set from another pool. */
  copyFrom(from: Diagrams, root: StateSet): StateSet {
    const copies = new Map([NONE, ALL].map((set) => [set, set]));
    return bottomUp(root, {
      known: (set) => copies.get(set),
      edgesOf: (set) => from.#edges(set),
      join: (set, edges) => {
        const copy = this.node(from.at(set), edges);
        copies.set(set, copy);
        return copy;
      },
    });
  }
}
