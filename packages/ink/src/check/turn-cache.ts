import { isFields } from '@emptydesk/core/formats';
import { LAST_RANDOM, STORY_SEED, type Values } from '../engine/load-state';
import type { Outcome } from '../engine/machine';
import type { Frame, ResumePoint } from '../engine/offers';
import { refsIn, type Value } from '../engine/values';

/** The cache starts afresh at this size, which is some tens of megabytes. */
const MAX_NODES = 150_000;
/** Starts the name of a temporary variable of the outermost frame, among the reads of a turn. */
const TEMP = '~';

/** A node of a trie: the value that a turn reads next and a node for each result, or else how it comes out. */
interface Node {
  name?: string;
  branches?: Map<unknown, Node>;
  outcome?: Outcome;
}

type Temps = Frame['temps'];

/** Runs a turn. It must call `onTemp` before each use of a temporary variable. */
type Run = (values: Values, onTemp: (name: string) => void) => Outcome;

const isSeed = (name: string): boolean => name === STORY_SEED || name === LAST_RANDOM;

/** An outcome in which each choice has other temporary variables in its outermost frame. */
function withTemps(outcome: Outcome, change: (temps: Temps) => Temps): Outcome {
  const offers = outcome.offers.map((offer) => ({
    ...offer,
    frames: offer.frames.map((frame, depth) => (depth === 0 ? { ...frame, temps: change(frame.temps) } : frame)),
  }));
  return { ...outcome, offers };
}

/**
 * Memoises turns. A turn is pure, so it comes out the same in any game that agrees on the values that it reads. The
 * outermost frame keeps every temporary variable that a game has ever declared, so those count only if they are used.
 */
export class TurnCache {
  readonly #roots = new Map<string, Node>();
  readonly #texts = new WeakMap<object, string>();
  #nodes = 0;

  /** `mayKeep` is false for an outcome that an observer has to see each time. */
  constructor(private readonly mayKeep: (outcome: Outcome) => boolean) {}

  /** Equal values have the same branch. A string gets a mark, or it could be taken for an object's JSON. */
  #branchOf(value: Value | undefined): unknown {
    if (typeof value === 'string') return `"${value}`;
    if (!isFields(value)) return value;
    const text = this.#texts.get(value) ?? JSON.stringify(value);
    this.#texts.set(value, text);
    return text;
  }

  #child<K>(branches: Map<K, Node>, key: K): Node {
    const known = branches.get(key);
    if (known) return known;
    const node = {};
    branches.set(key, node);
    this.#nodes++;
    return node;
  }

  #add(key: string, reads: ReadonlyMap<string, Value | undefined>, outcome: Outcome): void {
    if (this.#nodes > MAX_NODES) {
      this.#roots.clear();
      this.#nodes = 0;
    }
    let node = this.#child(this.#roots, key);
    for (const [name, value] of reads) {
      node.name = name;
      node.branches ??= new Map();
      node = this.#child(node.branches, this.#branchOf(value));
    }
    const changes = new Map([...outcome.changes].filter(([name]) => !isSeed(name)));
    const used = (temps: Temps): Temps =>
      Object.fromEntries(Object.entries(temps).filter(([name]) => reads.has(TEMP + name)));
    node.outcome = withTemps({ ...outcome, changes }, used);
  }

  /** The outcome of a turn. It calls `run` unless that is known. */
  outcomeOf(entry: ResumePoint, values: Values, run: Run): Outcome {
    const [{ call, temps } = { temps: {} as Temps }, ...inner] = entry.frames;
    const key = JSON.stringify([entry.target, entry.inside, entry.isEntry, entry.answers, call, inner]);
    const tempNamed: Values = (name) => (Object.hasOwn(temps, name) ? temps[name] : undefined);
    const valueNamed: Values = (name) => (name[0] === TEMP ? tempNamed(name.slice(1)) : values(name));
    let node = this.#roots.get(key);
    while (node?.name !== undefined) node = node.branches?.get(this.#branchOf(valueNamed(node.name)));
    if (node?.outcome) return withTemps(node.outcome, (used) => ({ ...temps, ...used }));

    const reads = new Map<string, Value | undefined>();
    const read: Values = (name) => {
      const value = valueNamed(name);
      if (!isSeed(name)) reads.set(name, value);
      return value;
    };
    // What a reference points at is used under the reference's name.
    const onTemp = (name: string): void => {
      if (!reads.has(TEMP + name)) refsIn([read(TEMP + name)]).forEach(onTemp);
    };
    for (const frame of inner) refsIn(Object.values(frame.temps)).forEach(onTemp);
    const outcome = run(read, onTemp);
    // Each game has a seed of its own, so a turn that uses it would never be met again.
    if (!outcome.usesSeed && !outcome.failure && this.mayKeep(outcome)) this.#add(key, reads, outcome);
    return outcome;
  }
}
