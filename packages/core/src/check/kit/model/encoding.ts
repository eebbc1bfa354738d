import type { IndexedStory } from '../../../engine/index-story';
import { type Draw, outcomeOf, packName } from '../../../engine/random';
import type { GameState } from '../../../engine/run';
import type { Value, Values } from '../../../engine/story';

/** Text that is numbered as it is met gets room for more values than any search will see. */
const OPEN_SIZE = 2 ** 20;
const MAX_VALUES = 2 ** 30;

export interface EncodedVariable {
  readonly index: number;
  readonly name: string;
  readonly size: number;
  /** How many of its codes stand for a value so far. */
  readonly count: () => number;
  /** Gives -1 for a text that it has no room for. */
  readonly encode: (value: Value) => number;
  readonly decode: (code: number) => Value;
}

/** The values of the variables that hold typed text. */
export interface Texts {
  /** For each variable, the texts met so far. An encoding adds to them. */
  readonly known: Map<string, Set<Value>>;
  /** Whether to leave room for more. */
  readonly isOpen: boolean;
}

type Stored = Pick<GameState, 'variables' | 'spent' | 'counts'>;

export type Encoding = ReturnType<typeof createEncoding>;

/**
 * Gives each of a story's variables an index, and each of its values a code. A once-only option that has been used is a
 * flag like any other.
 */
export function createEncoding(story: IndexedStory, first: Values, texts: Texts) {
  const variables: EncodedVariable[] = [];
  const byName = new Map<string, EncodedVariable>();

  function add(name: string, parts: Omit<EncodedVariable, 'index' | 'name'>): EncodedVariable {
    const encoded = { index: variables.length, name, ...parts };
    variables.push(encoded);
    byName.set(name, encoded);
    return encoded;
  }

  function listed(name: string, values: Value[], size = values.length): EncodedVariable {
    const codes = new Map(values.map((value, code) => [value, code]));
    const encode = (value: Value): number => codes.get(value) ?? codes.set(value, values.push(value) - 1).size - 1;
    return add(name, { size, count: () => values.length, encode, decode: (code) => values[code] ?? '' });
  }

  let overflowed: string | undefined;

  function text(name: string, start: Value): EncodedVariable {
    const known = texts.known.get(name) ?? new Set([start]);
    texts.known.set(name, known);
    if (texts.isOpen) return listed(name, [...known], OPEN_SIZE);
    const values = [...known];
    function encode(value: Value): number {
      if (values.includes(value)) return values.indexOf(value);
      known.add(value);
      overflowed = name;
      return -1;
    }
    return add(name, { size: values.length, count: () => values.length, encode, decode: (code) => values[code] ?? '' });
  }

  for (const [name, { range, start, values }] of story.variables) {
    const { min, max } = range ?? { min: 0, max: 0 };
    const size = max - min + 1;
    if (range)
      add(name, { size, count: () => size, encode: (value) => Number(value) - min, decode: (code) => min + code });
    else if (values) listed(name, [...new Set(values)]);
    else text(name, first[name] ?? start);
  }
  const declared = [...variables];

  /** A story's variable, or else the flag for a used `scene/option`. No variable can have such a name. */
  const variableNamed = (name: string): EncodedVariable => byName.get(name) ?? listed(name, [false, true]);

  /** The count of a `vary`, whose name ends with its size. */
  const counter = (name: string): EncodedVariable =>
    byName.get(name) ?? listed(name, [...Array(Number(name.split(':')[1]) + 1).keys()]);
  const isCounter = (name: string): boolean => name.includes(':');

  /** By variable, the draw that it stands for. */
  const draws = new Map<number, Draw>();
  const drawsByName = new Map<string, EncodedVariable>();
  let hasTiedDraws = false;

  /** The variable that holds a draw's outcome. */
  function draw(wanted: Draw): EncodedVariable {
    const { name, index, outcomes: size } = wanted;
    const key = `${index} ${name}`;
    const variable =
      drawsByName.get(key) ?? add(`the draw "${name}"`, { size, count: () => size, encode: Number, decode: Number });
    drawsByName.set(key, variable);
    draws.set(variable.index, draws.get(variable.index) ?? wanted);
    hasTiedDraws ||= variable.size !== size;
    return variable;
  }

  /** Each roll's count, and then the draws that it chooses among. */
  const rolls = (): number[][] =>
    [...byName].flatMap(([name, { index }]) => {
      if (!isCounter(name) || draws.has(index)) return [];
      const pack = packName(name.replace(/^~|:.*/g, ''), 0).slice(0, -1);
      const own = [...draws].flatMap(([variable, each]) => (each.name.startsWith(pack) ? variable : []));
      return own.length > 0 ? [[index, ...own]] : [];
    });

  function encode({ variables: values, counts = {}, ...state }: Stored): number[] {
    const used = state.spent.map(variableNamed);
    for (const name in counts) counter(name);
    return variables.map((each) =>
      each.encode(values[each.name] ?? (isCounter(each.name) ? (counts[each.name] ?? 0) : used.includes(each))),
    );
  }

  function decode(codes: readonly number[]): Stored {
    const used = variables.slice(declared.length).filter(({ index }) => codes[index] && !draws.has(index));
    const counts = used.flatMap(({ name, index }) => (isCounter(name) ? [[name, codes[index]]] : []));
    return {
      variables: Object.fromEntries(declared.map(({ name, index, decode }) => [name, decode(codes[index] ?? 0)])),
      spent: used.flatMap(({ name }) => (isCounter(name) ? [] : name)).sort(),
      ...(counts.length > 0 && { counts: Object.fromEntries(counts) }),
    };
  }

  const find = (name: string): EncodedVariable | undefined =>
    story.variables.has(name) ? byName.get(name) : undefined;

  function gap(): string | undefined {
    const tooWide = declared.find(({ size }) => size > MAX_VALUES);
    if (tooWide) return `The variable "${tooWide.name}" has too wide a range`;
    return overflowed && `The variable "${overflowed}" is given too many different texts`;
  }

  return {
    variables,
    find,
    variableNamed,
    counter,
    draw,
    rolls,
    outcomes: () => new Map([...draws].map(([variable, each]) => [variable, (seed: string) => outcomeOf(seed, each)])),
    /** How many draws it has, unless two lists of different lengths share one, which no variable can stand for. */
    drawCount: (): number => (hasTiedDraws ? Number.NaN : draws.size),
    encode,
    decode,
    gap,
    hasOverflowed: () => overflowed !== undefined,
  };
}
