import type { Action, State } from '../../engine/contract';

/** A value for each variable, as its code: a number from 0 up to the variable's size. A missing one is 0. */
export type Valuation = readonly number[];

/**
 * One instruction of the model. A location's nodes lead to one `choice`, and each move of that leads to a `stop` (the
 * next location), to `refused` or to `broken`.
 */
export type Node = { readonly id: number } & (
  | { readonly kind: 'test'; readonly variable: number; readonly branches: readonly Branch[] }
  /** Adds to a variable, and clamps it to its range. */
  | { readonly kind: 'add'; readonly variable: number; readonly amount: number; readonly next: Node }
  | { readonly kind: 'set'; readonly variable: number; readonly code: number; readonly next: Node }
  /** A coverage target, such as a scene or a fault: the proof finds a route to it, or shows that there is none. */
  | { readonly kind: 'target'; readonly label: string; readonly next: Node }
  | { readonly kind: 'choice'; readonly moves: readonly Move[] }
  | { readonly kind: 'stop'; readonly location: Location }
  /** The answer is refused, so the turn changes nothing. */
  | { readonly kind: 'refused' }
  /** The story fails, so nothing is known of what would follow. */
  | { readonly kind: 'broken' }
  /** A part of the story that has not been learnt. `expand` learns some or all of it, by running the story's code. */
  | { readonly kind: 'unknown'; readonly cause: string; readonly expand: (codes: Valuation) => Node; expansion?: Node }
);

export type Unknown = Extract<Node, { kind: 'unknown' }>;

/** One range of a test: the codes above those of the branch before it, as far as `upTo`. */
export type Branch = readonly [upTo: number, next: Node];

export type Move = readonly [action: Action, next: Node];

/** A control location: where a player can stand between turns. A state is a location and a valuation. */
export interface Location {
  readonly id: string;
  readonly isEnding: boolean;
  readonly body: Node;
}

/** A story as a transition system over bounded whole numbers, whatever it was written in. */
export interface Model {
  /** More may be added as unknown nodes are expanded. They start at 0. */
  readonly variables: readonly { readonly name: string; readonly size: number }[];
  /** A game starts with any one of these. */
  readonly startCodes: readonly Valuation[];
  /** The variables that stand for draws, each with its outcome for a seed. A game may start with any outcomes. */
  readonly draws: ReadonlyMap<number, (seed: string) => number>;
  /** Variables that are tested together, each list in the order that a diagram should have them. */
  readonly groups?: readonly (readonly number[])[];
  /** The seed to use where any would do. */
  readonly seed: string;
  /** Its one move is the opening, which no route includes. */
  readonly start: Location;
  readonly stateAt: (location: Location, codes: Valuation, seed: string) => State;
}

/** How one game of a model starts. */
export interface ModelStart {
  readonly codes: Valuation;
  /** Which of the model's `startCodes` it has. */
  readonly index: number;
  /** A seed with its draws, if one is known. */
  readonly seed: string | undefined;
}

/** A node or, if it was unknown and has been expanded, what it became. */
export function resolved(node: Node): Node {
  return node.kind === 'unknown' && node.expansion ? resolved(node.expansion) : node;
}

/** A variable's code after a write. */
export function written(node: Extract<Node, { kind: 'add' | 'set' }>, code: number, size: number): number {
  return node.kind === 'set' ? node.code : Math.max(0, Math.min(size - 1, code + node.amount));
}

const ENDS: Readonly<Record<'refused' | 'broken', Node>> = {
  refused: { id: 0, kind: 'refused' },
  broken: { id: 1, kind: 'broken' },
};

export type Nodes = ReturnType<typeof createNodes>;

/**
 * Builds nodes by hash consing: two that do the same thing are one object, and a test that changes nothing is dropped.
 */
export function createNodes() {
  const known = new Map<string, Node>();
  let count = 2;

  function shared(key: string, make: (id: number) => Node): Node {
    const node = known.get(key) ?? make(count++);
    known.set(key, node);
    return node;
  }

  function test(variable: number, all: readonly Branch[]): Node {
    const branches = all.filter(([, next], index) => next !== all[index + 1]?.[1]);
    if (branches.length < 2) return branches[0]?.[1] ?? ENDS.refused;
    const key = `t${variable} ${branches.map(([upTo, next]) => `${upTo}:${next.id}`)}`;
    return shared(key, (id) => ({ id, kind: 'test', variable, branches }));
  }

  const add = (variable: number, amount: number, next: Node): Node =>
    shared(`a${variable} ${amount} ${next.id}`, (id) => ({ id, kind: 'add', variable, amount, next }));
  const set = (variable: number, code: number, next: Node): Node =>
    shared(`s${variable} ${code} ${next.id}`, (id) => ({ id, kind: 'set', variable, code, next }));
  const target = (label: string, next: Node): Node =>
    shared(`m${next.id} ${label}`, (id) => ({ id, kind: 'target', label, next }));
  const choice = (moves: readonly Move[]): Node =>
    shared(JSON.stringify(moves.map(([action, next]) => [action, next.id])), (id) => ({ id, kind: 'choice', moves }));
  const stop = (location: Location): Node => ({ id: count++, kind: 'stop', location });
  const unknown = (cause: string, expand: Unknown['expand']): Unknown => ({
    id: count++,
    kind: 'unknown',
    cause,
    expand,
  });

  return { ...ENDS, test, add, set, target, choice, stop, unknown };
}
