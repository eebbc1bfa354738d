import type { Action } from '../../engine/contract';
import { type Codes, type Model, type Node, type Place, settled } from './model';
import { diagramOrder } from './variable-order';

/** The label that every unknown node has. */
export const UNKNOWN = 'unknown';

/** What can be told of a place from its nodes alone. */
export interface Site {
  readonly place: Place;
  readonly sources: Set<Site>;
  /** Each move with a place that it might lead to. */
  readonly exits: (readonly [action: Action, to: Place])[];
  readonly labels: Set<string>;
  /** A bit for each variable that its moves write, and one for each that may have been written on the way here. */
  writes: bigint;
  written: bigint;
  /** The code that a level must have here, if nothing can have changed it since the start. */
  fixedCode: (level: number) => number | undefined;
}

export interface Survey {
  /** A site comes after those that it leads to, except round a loop. */
  readonly sites: readonly Site[];
  /** A diagram reads the variables in the order of their levels. */
  readonly levels: ReadonlyMap<number, number>;
  readonly sizeOf: (variable: number) => number;
  readonly codeAt: (codes: Codes) => (level: number) => number;
  /** Labels that have been proved out of reach. */
  readonly dead: ReadonlySet<string>;
  readonly causes: ReadonlySet<string>;
}

/** The label of a mark or of an unknown node. */
export function labelOf(node: Node): string | undefined {
  return node.kind === 'mark' ? node.label : node.kind === 'unknown' ? UNKNOWN : undefined;
}

/** What can follow a node within one move. */
export function childrenOf(node: Node): readonly Node[] {
  if (node.kind === 'test') return node.branches.map(([, next]) => next);
  return 'next' in node ? [node.next] : [];
}

/** Maps the places that the start might lead to, without passing a dead label. */
export function surveyOf(model: Model, dead: ReadonlySet<string>): Survey {
  const found = new Map<Place, Site>();
  const touched = new Set<number>();
  const writtenTogether: Set<number>[] = [];
  const causes = new Set<string>();

  function read(site: Site, root: Node, action?: Action): void {
    const nodes = new Set([settled(root)]);
    const writes = new Set<number>();
    for (const node of nodes) {
      const label = labelOf(node);
      if (label !== undefined && dead.has(label)) continue;
      if (label !== undefined) site.labels.add(label);
      if ('variable' in node) touched.add(node.variable);
      if (node.kind === 'add' || node.kind === 'set') writes.add(node.variable);
      if (node.kind === 'unknown') causes.add(node.cause);
      if (node.kind === 'stop' && action) site.exits.push([action, node.place]);
      if (node.kind === 'choice') for (const [each, next] of node.moves) read(site, next, each);
      for (const child of childrenOf(node)) nodes.add(settled(child));
    }
    for (const variable of writes) site.writes |= 1n << BigInt(variable);
    if (writes.size > 1) writtenTogether.push(writes);
  }

  function open(place: Place): { site: Site; next: number } {
    const site: Site = {
      place,
      sources: new Set(),
      exits: [],
      labels: new Set(),
      writes: 0n,
      written: 0n,
      fixedCode: () => 0,
    };
    found.set(place, site);
    read(site, place.body);
    return { site, next: 0 };
  }

  // Depth first, with a stack of its own, since a story can be longer than the call stack is deep.
  const sites: Site[] = [];
  const stack = [open(model.start)];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const [, to] = top.site.exits[top.next++] ?? [];
    if (!to) sites.push(...stack.splice(-1).map(({ site }) => site));
    else if (!found.has(to)) stack.push(open(to));
    if (to) found.get(to)?.sources.add(top.site);
  }

  for (let isChanging = true; isChanging; ) {
    isChanging = false;
    for (const site of sites.toReversed()) {
      const written = [...site.sources].reduce((bits, source) => bits | source.written | source.writes, 0n);
      isChanging ||= written !== site.written;
      site.written = written;
    }
  }

  const sizeOf = (variable: number): number => model.variables[variable]?.size ?? 1;
  const order = diagramOrder([...touched], writtenTogether, sizeOf);
  const codeAt =
    (codes: Codes) =>
    (level: number): number =>
      codes[order[level] ?? 0] ?? 0;
  const byBits = new Map<bigint, Site['fixedCode']>();
  const startCode = codeAt(model.startCodes);
  for (const site of sites) {
    const bits = site.written.toString(2);
    const isWritten = (level: number): boolean => bits.at(-1 - (order[level] ?? 0)) === '1';
    // Sites that share the function also share what has been worked out with it.
    site.fixedCode = byBits.get(site.written) ?? ((level) => (isWritten(level) ? undefined : startCode(level)));
    byBits.set(site.written, site.fixedCode);
  }
  return { sites, levels: new Map(order.map((variable, level) => [variable, level])), sizeOf, codeAt, dead, causes };
}
