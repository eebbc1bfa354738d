import type { InkObject } from '../inkjs';
import { TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import { pathOf } from '../script/objects';
import type { Outline } from '../script/outline';
import type { ResumePoint } from './offers';
import type { Recording } from './recording';
import { EMPTY_TABLE, lookUp, type Table, withEntries } from './table';
import type { Value } from './values';

type Variables = Readonly<Record<string, Value>>;

/** How often a section has been visited, and the turn of the latest visit. One can run without a visit. */
export type Visit = readonly [count: number, turn: number | null];

/** What it takes to go back one turn, so that an edited script can play that turn in its own words. */
export interface LastTurn {
  /** The opening has none. */
  readonly choice?: ResumePoint;
  /** The earlier values of the variables that it changed, and the names of those that were still as at the start. */
  readonly values: Variables;
  readonly unset: readonly string[];
  /** For each section that it visited or was the first to run, the earlier entry. */
  readonly visits: Readonly<Record<string, Visit | null>>;
}

/** Where a game has been, but not in what order. Its size is bounded by the script's, however long the game. */
export interface Trace<Visits = Readonly<Record<string, Visit>>> {
  readonly turns: number;
  /** By the id of each section that has run. */
  readonly visits: Visits;
  readonly last?: LastTurn;
  /** Some of the game went unrecorded, as it has if it was begun in 0.2.0. */
  readonly isPartial?: true;
}

/** A trace as a game holds it. A save has its visits in one object. */
export type GameTrace = Trace<Table<Visit>>;

export const EMPTY_TRACE: GameTrace = { turns: 0, visits: EMPTY_TABLE };
export const UNVISITED: Visit = [0, null];

export const isCount = (name: string): boolean => name[0] === VISITS || name[0] === TURNS_SINCE || name === TURNS;

export const partial = <Visits>({ turns, visits }: Trace<Visits>): Trace<Visits> => ({
  turns,
  visits,
  isPartial: true,
});

/** A game's trace after one more turn, which left it with the values `after`. It may have changed those `named`. */
export function traceAfter(
  outline: Outline,
  { trace, values }: { readonly trace: GameTrace; readonly values: Table<Value> },
  entry: ResumePoint | undefined,
  recording: Recording,
  after: Table<Value>,
  named: Iterable<string>,
): GameTrace {
  const turns = trace.turns + (entry?.target ? 1 : 0);
  const changes = new Map<string, Visit>();
  for (const container of recording.visits) {
    const id = outline.of(container)?.id;
    if (id) changes.set(id, [(changes.get(id) ?? lookUp(trace.visits, id) ?? UNVISITED)[0] + 1, turns]);
  }
  for (const container of recording.ran) {
    const id = outline.around(container)?.id;
    if (id && !changes.has(id) && !lookUp(trace.visits, id)) changes.set(id, UNVISITED);
  }
  const changed = [...named].sort().flatMap((name): [string, Value | undefined][] => {
    const before = lookUp(values, name);
    return isCount(name) || JSON.stringify(before) === JSON.stringify(lookUp(after, name)) ? [] : [[name, before]];
  });
  const last: LastTurn = {
    ...(entry && {
      choice: {
        target: entry.target,
        ...(entry.inside !== undefined && { inside: entry.inside }),
        frames: entry.frames,
      },
    }),
    values: Object.fromEntries(changed.flatMap(([name, before]) => (before === undefined ? [] : [[name, before]]))),
    unset: changed.flatMap(([name, before]) => (before === undefined ? name : [])),
    visits: Object.fromEntries([...changes.keys()].map((id) => [id, lookUp(trace.visits, id) ?? null])),
  };
  const visits = withEntries(trace.visits, changes);
  // A turn in which the game had a say cannot be played again from its choice alone.
  const isRepeatable = !entry?.isEntry && !entry?.answers;
  return { turns, visits, ...(isRepeatable && { last }), ...(trace.isPartial && { isPartial: true }) };
}

/** A trace as it was before its last turn. */
export function traceBefore({ turns, visits, isPartial }: Trace, last: LastTurn): Trace {
  const earlier = Object.entries({ ...visits, ...last.visits }).flatMap(([id, visit]) => (visit ? [[id, visit]] : []));
  return { turns: turns - (last.choice ? 1 : 0), visits: Object.fromEntries(earlier), ...(isPartial && { isPartial }) };
}

/** Every count that a script could read, by its name among a game's values. */
export function countsOf(outline: Outline, { turns, visits }: Trace): Map<string, Value> {
  const counts = new Map<string, Value>([[TURNS, turns]]);
  for (const [id, [count, turn]] of Object.entries(visits)) {
    const section = outline.withId(id);
    if (!section) continue;
    counts.set(VISITS + pathOf(section.object), count);
    if (turn !== null) counts.set(TURNS_SINCE + pathOf(section.object), turns - turn);
  }
  return counts;
}

/**
 * What little is known of a game that has no trace: the counts that its script read. `find` gives a path's container.
 */
export function traceFromCounts(
  outline: Outline,
  values: ReadonlyMap<string, Value>,
  find: (path: string) => InkObject | undefined,
): Trace {
  const turns = Number(values.get(TURNS) ?? 0);
  const visits: Record<string, Visit> = {};
  for (const [name, value] of values) {
    const id = isCount(name) && name !== TURNS ? outline.of(find(name.slice(1)))?.id : undefined;
    if (!id) continue;
    const [count, turn] = visits[id] ?? UNVISITED;
    visits[id] = name[0] === VISITS ? [Number(value), turn] : [count, turns - Number(value)];
  }
  return partial({ turns, visits });
}
