/** A set of states: the index in the pool of its diagram's root. */
export type StateSet = number;

export const NONE: StateSet = 0;
export const ALL: StateSet = 1;

/** The diagrams have outgrown the memory that they were given. */
export class OutOfMemory extends Error {}

/** Thrown to interrupt work that `resumable` will start again. */
const PAUSE = Symbol('pause');
const WORK_PER_PIECE = 1_000_000;

/** The end of a node's last range, and the level of `NONE` and `ALL`. */
export const LAST = 2 ** 31 - 1;
const FIRST_SIZE = 1 << 12;
/** The pool, its index and the cache, with room for each to be copied as it doubles. */
const BYTES_PER_CELL = 12;

const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);

/**
 * The nodes of decision diagrams, hash-consed. A node is a run of cells in one pool: its level, how many cells follow,
 * and then for each range its last value and the set that it leads to.
 */
export class NodeTable {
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

  protected at(cell: number): number {
    return this.#pool[cell] ?? 0;
  }

  protected end(set: StateSet): number {
    return set + 2 + this.at(set + 1);
  }

  /** The slot of the index that holds the node whose cells start here, or else is free for it. */
  #slotOf(node: number): number {
    const pool = this.#pool;
    const index = this.#index;
    const length = this.end(node) - node;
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
    for (let node = 2; node < this.#used; node = this.end(node)) this.#index[this.#slotOf(node)] = node;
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
    if (end === node + 4) return this.at(node + 3);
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

  protected recall(operation: number, first: number, second: number): StateSet | undefined {
    const cache = this.#cache;
    const slot = this.#cacheSlot(operation, first, second);
    return cache[slot] === operation && cache[slot + 1] === first && cache[slot + 2] === second
      ? cache[slot + 3]
      : undefined;
  }

  protected remember(operation: number, first: number, second: number, answer: StateSet): StateSet {
    const cache = this.#cache;
    const slot = this.#cacheSlot(operation, first, second);
    cache[slot] = operation;
    cache[slot + 1] = first;
    cache[slot + 2] = second;
    cache[slot + 3] = answer;
    return answer;
  }
}
