import { isFields } from '@emptydesk/core/formats';
import { ENTERED } from '../engine/driver';
import type { Game, InkRuntime } from '../engine/game';
import { LAST_RANDOM, STORY_SEED } from '../engine/load-state';
import { lookUp } from '../engine/table';
import type { Value } from '../engine/values';
import { Divert, type InkObject, VariableAssignment, VariablePointerValue, VariableReference } from '../inkjs';
import { type Bound, countBounds, countReads, reducedCount, TURNS, TURNS_SINCE, VISITS } from '../script/counts';
import { operandsIn } from '../script/expressions';
import { isCommand, isDraw, isShuffle } from '../script/objects';
import type { Script } from '../script/script';
import { type Counter, clamped, countersIn, type Range, rangeOf, thresholdOf } from './counters';
import { dealtName, SHUFFLE_PREFIX, textOnlyDraws } from './draws';
import { namingFiles } from './media-tags';
import { type Seeding, seedingOf, UNSEEDED } from './seeding';

/**
 * A global or a count that can change and can be read. Each of its values gets a code, which is a small number, as it
 * is met. Its first value is 0.
 */
export interface Variable {
  readonly name: string;
  /** Its position in the order in which the decision diagrams test variables. */
  readonly level: number;
  readonly bound: Bound | undefined;
  /** If it is a counter, the values that it is kept within. */
  readonly range: Range | undefined;
  readonly values: Value[];
  readonly codes: Map<string, number>;
}

/** Whether the script only asks if a count is above 0. */
export const isVisitedFlag = ({ name, bound }: Variable): boolean =>
  name[0] === VISITS && bound?.most === 1 && bound.period === 1;

/** Whether a count goes up with every turn. */
export const countsTurns = ({ name }: Variable): boolean => name[0] === TURNS_SINCE || name === TURNS;

/** A variable as its author would know it. */
export function describeVariable({ name }: Variable): string {
  const place = name.slice(1).replace(/\.(\d+|[cg]-\d+)(?=\.|$)/g, '');
  if (name[0] === ENTERED) return `the entry to ${place}`;
  if (name[0] === VISITS) return `the count of visits to ${place}`;
  if (name[0] === TURNS_SINCE) return `TURNS_SINCE(-> ${place})`;
  if (name[0] === SHUFFLE_PREFIX) return `a shuffle in ${place}`;
  return name === TURNS ? 'TURNS()' : name[0] === '$' ? 'the state of the random numbers' : name;
}

/** The name of the global or temporary variable that an object reads or refers to. */
export function nameReadBy(object: InkObject): string | null {
  if (object instanceof VariableReference) return object.name;
  if (object instanceof VariablePointerValue) return object.variableName;
  return object instanceof Divert ? object.variableDivertName : null;
}

export const nameAssignedBy = (object: InkObject): string | null =>
  object instanceof VariableAssignment && !object.isNewDeclaration ? object.variableName : null;

/** By the index of each object, the name of what may be a temporary variable that it declares, reads or writes. */
export function tempUsesIn({ objects }: Script): (string | undefined)[] {
  const declared = objects.filter(
    (each): each is VariableAssignment => each instanceof VariableAssignment && each.isNewDeclaration && !each.isGlobal,
  );
  const names = new Set(declared.map(({ variableName }) => variableName));
  return objects.map((object) => {
    const name = object instanceof VariableAssignment ? object.variableName : nameReadBy(object);
    return name !== null && names.has(name) ? name : undefined;
  });
}

/** The variables of a search, and what reads them. */
export class Variables {
  readonly all: readonly Variable[];
  readonly script: Script;
  readonly seeding: Seeding;
  readonly textOnlyShuffles: ReadonlySet<InkObject>;
  readonly turnCounts: readonly Variable[];
  /** By name, the globals that are counters and go both up and down. */
  readonly twoWay: ReadonlyMap<string, Counter>;
  /** For each `RANDOM` that is only compared with constants, those constants. */
  readonly thresholds = new Map<InkObject, readonly number[]>();
  /** The same for one that is kept in a variable first. */
  readonly keptThresholds = new Map<InkObject, readonly number[]>();
  readonly #byName: ReadonlyMap<string, Variable>;
  readonly #countReads: ReadonlyMap<InkObject, readonly string[]>;
  readonly #isGames: (name: string) => boolean;
  readonly #hasLists: boolean;
  /** Whether two items of one LIST have the same number. */
  readonly #hasTies: boolean;

  constructor({ script, machine }: InkRuntime, from: Game | undefined, isApproximate: boolean) {
    const { starts: globals, driver } = machine;
    this.script = script;
    this.#isGames = (name) => driver.variables.has(name);
    const { objects } = script;
    const naming = namingFiles(script);
    this.textOnlyShuffles = textOnlyDraws(script, naming);
    this.seeding = seedingOf(script, this.textOnlyShuffles, from, driver.hasEntries);
    this.#countReads = countReads(script);
    const lists = script.story.listDefinitions?.lists ?? [];
    this.#hasLists = lists.length > 0;
    this.#hasTies = lists.some(({ items }) => new Set(items.values()).size < items.size);
    const printing = (read: InkObject): boolean => !script.mayBeCaptured(read) && !naming.has(read);
    const counters = countersIn(script, printing);
    const own = new Map([...counters].filter(([name]) => typeof globals.get(name) === 'number'));
    this.twoWay = new Map(
      [...own].filter(([, { canRise, canFall, thresholds }]) => canRise && canFall && thresholds.length > 0),
    );
    this.#findThresholds(counters);
    const bounds = countBounds(script, { printing, shuffling: this.seeding === 'never' });
    const written = new Set(
      objects.map((object) => (object instanceof VariablePointerValue ? object.variableName : nameAssignedBy(object))),
    );
    const varies = (name: string): boolean =>
      globals.has(name)
        ? written.has(name) ||
          driver.variables.has(name) ||
          name[0] === ENTERED ||
          (!!from && lookUp(from.values, name) !== undefined)
        : bounds.has(name) || [SHUFFLE_PREFIX, STORY_SEED, LAST_RANDOM].some((sign) => name.startsWith(sign));
    const names = [
      ...new Set([...driver.once.values(), ...objects.flatMap((object) => this.namesReadBy(object))]),
    ].filter(varies);
    const startOf = (name: string): Value => {
      if (globals.has(name)) return globals.get(name) ?? null;
      if (name === STORY_SEED) return UNSEEDED;
      return name[0] === TURNS_SINCE ? null : name[0] === SHUFFLE_PREFIX ? '' : 0;
    };
    const made = names.map((name) => {
      const counter = own.get(name);
      const range = counter && rangeOf(counter, isApproximate);
      return {
        name,
        bound: bounds.get(name),
        range,
        values: [range ? clamped(Number(startOf(name)), range) : startOf(name)],
      };
    });
    const isWide = ({ name }: { name: string }): boolean => typeof globals.get(name) === 'number';
    // A number ties many flags together. Put first, it is read and written without rebuilding what is below it.
    const ordered = [...made.filter(isWide), ...made.filter((each) => !isWide(each))];
    this.all = ordered.map((each, level) => ({
      ...each,
      level,
      codes: new Map([[JSON.stringify(each.values[0]), 0]]),
    }));
    this.#byName = new Map(this.all.map((variable) => [variable.name, variable]));
    this.turnCounts = this.all.filter(countsTurns);
  }

  #findThresholds(counters: ReadonlyMap<string, Counter>): void {
    const exact = new Set<InkObject>();
    for (const [object, operands] of operandsIn(this.script))
      for (const operand of operands) {
        if (!operand || !isCommand(operand.object, 'Random')) continue;
        const threshold = thresholdOf(this.script, { object, operands }, operand);
        const kept = object instanceof VariableAssignment ? counters.get(object.variableName ?? '') : undefined;
        // A switch compares one draw several times.
        if (threshold !== undefined)
          this.thresholds.set(operand.object, [...(this.thresholds.get(operand.object) ?? []), threshold]);
        else if (kept?.steps.size === 0) this.keptThresholds.set(operand.object, kept.thresholds);
        else if (!isCommand(object, 'PopEvaluatedValue')) exact.add(operand.object);
      }
    for (const draw of exact) this.thresholds.delete(draw);
  }

  named(name: string): Variable | undefined {
    return this.#byName.get(name);
  }

  /** Whether an object reads one of the game's variables, and so may give it a value. */
  mayAsk(object: InkObject): boolean {
    return this.#isGames(nameReadBy(object) ?? '');
  }

  /** The names of all that an object might read. */
  namesReadBy(object: InkObject): readonly string[] {
    if (isDraw(object)) {
      const isDealt = isShuffle(object) && !this.textOnlyShuffles.has(object) && this.seeding !== 'always';
      return [...(this.seeding === 'never' ? [] : [STORY_SEED, LAST_RANDOM]), ...(isDealt ? [dealtName(object)] : [])];
    }
    // An empty list takes its origins from the value that it replaces.
    const name = nameReadBy(object) ?? (this.#hasLists ? nameAssignedBy(object) : null);
    return name === null ? (this.#countReads.get(object) ?? []) : [name];
  }

  /** The canonical form of a value, which all values that behave alike share. */
  canonical({ bound, range }: Variable, value: Value): Value {
    if (range && typeof value === 'number') return clamped(value, range);
    if (bound && typeof value === 'number') return reducedCount(value, bound);
    if (this.seeding !== 'never' || !isFields(value) || !('items' in value)) return value;
    // The order of a list's items shows only in a seeded draw, and in ties between items with the same number.
    const origins = new Set(value.items.map((item) => item.split('.')[0]));
    return origins.size === 1 && !this.#hasTies ? { items: value.items.toSorted() } : value;
  }

  /** A value's code, if it has been met. */
  knownCode(variable: Variable, value: Value): number | undefined {
    return variable.codes.get(JSON.stringify(this.canonical(variable, value)));
  }

  codeOf(variable: Variable, value: Value): number {
    const known = this.knownCode(variable, value);
    if (known !== undefined) return known;
    const canonical = this.canonical(variable, value);
    variable.codes.set(JSON.stringify(canonical), variable.values.length);
    return variable.values.push(canonical) - 1;
  }
}
