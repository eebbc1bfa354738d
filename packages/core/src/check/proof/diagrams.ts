/** A set of states: the index in the pool of its diagram's root. */
export type StateSet = number;

export const NONE: StateSet = 0;
export const ALL: StateSet = 1;

/** The diagrams have outgrown the memory that they were given. */
export class OutOfMemory extends Error {}

/** Thrown to interrupt work that `resumable` will start again. */
const PAUSE = Symbol('pause');
const WORK_PER_PIECE = 1_000_000;

const LAST = 2 ** 31 - 1;
const UNION = 1;
const INTERSECTION = 2;
const DIFFERENCE = 3;
const FIRST_SIZE = 1 << 12;
/** The pool, its index and the cache, with room for each to be copied as it doubles. */
const BYTES_PER_CELL = 12;

const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);

/**
 * Sets of states as reduced, ordered, multi-valued decision diagrams, whose edges are ranges of values. A level is a
 * variable's position in the order. A node is a run of cells in one pool: its level, how many cells follow, and then
 * for each range its last value and the set that it leads to.
 */
export class Diagrams {
  /** How many edges it has made or measured, which stands in for time. */
  work = 0;
  #pauseAt = Number.POSITIVE_INFINITY;
  readonly #maxBytes: number;
  #pool = new Int32Array(FIRST_SIZE * 8).fill(LAST, 0, 2);
  #used = 2;
  #count = 0;
  /** The unique table: it finds a node by its contents, so that equal sets are equal numbers. */
  #index = new Int32Array(FIRST_SIZE);
  /**
   * The computed table: recent results, each as an operation, its two arguments and the answer. A newer one may replace
   * an older.
   */
  #cache = new Int32Array(FIRST_SIZE * 4);
  readonly #operations = new Map<unknown, number>();

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Runs a task in short steps, by starting it again until it finishes. Most of what it had done is still cached. */
  *resumable<T>(task: () => T): Generator<void, T> {
    // The steps grow, so that a task finishes even if the cache keeps losing its results.
    for (let allowed = WORK_PER_PIECE; ; allowed *= 1.05) {
      this.#pauseAt = this.work + allowed;
      try {
        return task();
      } catch (error) {
        if (error !== PAUSE) throw error;
      } finally {
        this.#pauseAt = Number.POSITIVE_INFINITY;
      }
      yield;
    }
  }

  #at(cell: number): number {
    return this.#pool[cell] ?? 0;
  }

  #end(set: StateSet): number {
    return set + 2 + this.#at(set + 1);
  }

  /** The slot of the index that holds the node whose cells start here, or else is free for it. */
  #slotOf(node: number): number {
    const pool = this.#pool;
    const index = this.#index;
    const length = this.#end(node) - node;
    let hash = 0;
    for (let cell = 0; cell < length; cell++) hash = mix(hash, pool[node + cell] ?? 0);
    for (let slot = hash >>> 4; ; slot++) {
      const other = index[slot & (index.length - 1)] ?? 0;
      let same = 0;
      while (other !== 0 && same < length && pool[other + same] === pool[node + same]) same++;
      if (other === 0 || same === length) return slot & (index.length - 1);
    }
  }

  #makeRoom(cells: number): void {
    if (this.#used + cells > this.#pool.length) {
      const length = 2 * (this.#pool.length + cells);
      if (length * BYTES_PER_CELL > this.#maxBytes) throw new OutOfMemory();
      const pool = new Int32Array(length);
      pool.set(this.#pool);
      this.#pool = pool;
    }
    if (this.#count * 2 < this.#index.length) return;
    this.#index = new Int32Array(this.#index.length * 2);
    this.#cache = new Int32Array(this.#index.length * 2);
    for (let node = 2; node < this.#used; node = this.#end(node)) this.#index[this.#slotOf(node)] = node;
  }

  /** The set that branches on a level. `edges` has each range's last value and then its set, from a deeper level. */
  node(level: number, edges: readonly number[]): StateSet {
    if (this.work > this.#pauseAt) throw PAUSE;
    this.work += edges.length / 2;
    this.#makeRoom(edges.length + 2);
    const pool = this.#pool;
    const node = this.#used;
    let end = node + 2;
    for (let edge = 0; edge < edges.length; edge += 2) {
      if (edges[edge + 1] === edges[edge + 3]) continue;
      pool[end++] = edges[edge] ?? 0;
      pool[end++] = edges[edge + 1] ?? 0;
    }
    if (end === node + 4) return this.#at(node + 3);
    pool[end - 2] = LAST;
    pool[node] = level;
    pool[node + 1] = end - node - 2;
    const slot = this.#slotOf(node);
    const known = this.#index[slot];
    if (known) return known;
    this.#index[slot] = node;
    this.#used = end;
    this.#count++;
    return node;
  }

  #cacheSlot(operation: number, first: number, second: number): number {
    return ((mix(mix(mix(0, operation), first), second) >>> 4) * 4) & (this.#cache.length - 1);
  }

  #recall(operation: number, first: number, second: number): StateSet | undefined {
    const cache = this.#cache;
    const slot = this.#cacheSlot(operation, first, second);
    return cache[slot] === operation && cache[slot + 1] === first && cache[slot + 2] === second
      ? cache[slot + 3]
      : undefined;
  }

  #remember(operation: number, first: number, second: number, answer: StateSet): StateSet {
    const cache = this.#cache;
    const slot = this.#cacheSlot(operation, first, second);
    cache[slot] = operation;
    cache[slot + 1] = first;
    cache[slot + 2] = second;
    cache[slot + 3] = answer;
    return answer;
  }

  /** Bryant's apply, for union, intersection and difference. */
  #combine(operation: number, a: StateSet, b: StateSet): StateSet {
    if (operation === DIFFERENCE) {
      if (a === b || a === NONE || b === ALL) return NONE;
      if (b === NONE) return a;
    } else if (a > b) return this.#combine(operation, b, a);
    else if (a === b || a === (operation === UNION ? NONE : ALL)) return b;
    else if (a <= ALL) return a;
    const known = this.#recall(operation, a, b);
    if (known !== undefined) return known;
    const level = Math.min(this.#at(a), this.#at(b));
    const isA = this.#at(a) === level;
    const isB = this.#at(b) === level;
    const edges: number[] = [];
    // Walks both lists of ranges together. A set that does not branch here has one range.
    for (let inA = a + 2, inB = b + 2, upTo = -1; upTo < LAST; ) {
      const endOfA = isA ? this.#at(inA) : LAST;
      const endOfB = isB ? this.#at(inB) : LAST;
      upTo = Math.min(endOfA, endOfB);
      edges.push(upTo, this.#combine(operation, isA ? this.#at(inA + 1) : a, isB ? this.#at(inB + 1) : b));
      if (endOfA === upTo) inA += 2;
      if (endOfB === upTo) inB += 2;
    }
    return this.#remember(operation, a, b, this.node(level, edges));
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

  #edges(set: StateSet, change: (next: StateSet) => StateSet = (next) => next): number[] {
    const edges: number[] = [];
    for (let cell = set + 2; cell < this.#end(set); cell += 2) edges.push(this.#at(cell), change(this.#at(cell + 1)));
    return edges;
  }

  #follow(set: StateSet, code: number): StateSet {
    let cell = set + 2;
    while (this.#at(cell) < code) cell += 2;
    return this.#at(cell + 1);
  }

  /** Rebuilds a set as deep as `deepest`. `replace` may give another set for a node. `name` tells the rule apart. */
  #rewrite(
    root: StateSet,
    name: unknown,
    deepest: number,
    replace: (set: StateSet, again: (next: StateSet) => StateSet) => StateSet | undefined,
  ): StateSet {
    const operation = this.#operations.get(name) ?? DIFFERENCE + 1 + this.#operations.size;
    this.#operations.set(name, operation);
    const again = (set: StateSet): StateSet =>
      this.#at(set) > deepest
        ? set
        : (this.#recall(operation, set, 0) ??
          this.#remember(operation, set, 0, replace(set, again) ?? this.node(this.#at(set), this.#edges(set, again))));
    return again(root);
  }

  /** The cofactor: the states that are in a set once a level has been given this code. */
  restrict(root: StateSet, level: number, code: number): StateSet {
    return this.#rewrite(root, `${level}=${code}`, level, (set) =>
      this.#at(set) === level ? this.#follow(set, code) : undefined,
    );
  }

  /** Like `restrict`, for every level that `codeOf` gives a code. */
  restrictAll(root: StateSet, codeOf: (level: number) => number | undefined): StateSet {
    return this.#rewrite(root, codeOf, LAST - 1, (set, again) => {
      const code = codeOf(this.#at(set));
      return code === undefined ? undefined : again(this.#follow(set, code));
    });
  }

  /** The states that are in a set once an amount has been added to a level, which stops at 0 and below `size`. */
  preimageOfAdd(root: StateSet, level: number, amount: number, size: number): StateSet {
    return this.#rewrite(root, `${level}+${amount}`, level, (set) => {
      if (this.#at(set) !== level) return undefined;
      const edges: number[] = [];
      for (let cell = set + 2; (edges.at(-2) ?? -1) < size - 1; cell += 2) {
        const upTo = this.#at(cell) === LAST ? size - 1 : Math.min(size - 1, this.#at(cell) - amount);
        if (upTo >= 0) edges.push(upTo, this.#at(cell + 1));
      }
      return this.node(level, edges);
    });
  }

  /**
   * Existential quantification: the states that differ from one in the set only at the levels that `isQuantified`
   * names.
   */
  exists(root: StateSet, isQuantified: (level: number) => boolean): StateSet {
    return this.#rewrite(root, isQuantified, LAST - 1, (set, again) =>
      isQuantified(this.#at(set))
        ? this.#edges(set, again).reduce((sum, each, cell) => (cell % 2 ? this.union(sum, each) : sum), NONE)
        : undefined,
    );
  }

  /** One state of a set that is not empty, as the codes of the levels that matter to it. */
  sample(root: StateSet): Map<number, number> {
    const codes = new Map<number, number>();
    for (let set = root, cell = root + 2; set > ALL; set = this.#at(cell + 1), cell = set + 2) {
      while (this.#at(cell + 1) === NONE) cell += 2;
      codes.set(this.#at(set), cell === set + 2 ? 0 : this.#at(cell - 2) + 1);
    }
    return codes;
  }

  has(root: StateSet, codeOf: (level: number) => number): boolean {
    let set = root;
    while (set > ALL) set = this.#follow(set, codeOf(this.#at(set)));
    return set === ALL;
  }

  /** How far a state is from the nearest in a set. Each level adds the share of its range that its code must move. */
  distance(root: StateSet, codeOf: (level: number) => number, sizes: readonly number[]): number {
    const known = new Map<StateSet, number>();
    const measure = (set: StateSet): number => {
      if (set <= ALL) return set === ALL ? 0 : Number.POSITIVE_INFINITY;
      let least = known.get(set);
      if (least !== undefined) return least;
      const code = codeOf(this.#at(set));
      const size = sizes[this.#at(set)] ?? 1;
      least = Number.POSITIVE_INFINITY;
      for (let cell = set + 2, from = 0; cell < this.#end(set); from = this.#at(cell) + 1, cell += 2) {
        const gap = Math.max(0, from - code, code - this.#at(cell)) / size;
        if (gap < least) least = Math.min(least, gap + measure(this.#at(cell + 1)));
        this.work++;
      }
      known.set(set, least);
      return least;
    };
    return measure(root);
  }

  /** The support: the levels that a set depends on. */
  support(root: StateSet): Set<number> {
    const nodes = new Set([root]);
    for (const set of nodes) if (set > ALL) this.#edges(set, (next) => nodes.add(next).size);
    return new Set([...nodes].flatMap((set) => (set > ALL ? this.#at(set) : [])));
  }

  /** A copy of a set from another pool. */
  copyFrom(from: Diagrams, root: StateSet): StateSet {
    const copies = new Map([NONE, ALL].map((set) => [set, set]));
    const copy = (set: StateSet): StateSet => {
      const made = copies.get(set) ?? this.node(from.#at(set), from.#edges(set, copy));
      copies.set(set, made);
      return made;
    };
    return copy(root);
  }
}
