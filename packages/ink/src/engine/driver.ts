// Stands in for the game that drives a script. Whatever that game would decide becomes a question with options, so a
// route through it is a list of ordinary answers.
import { quote } from '@emptydesk/core/formats';
import { externalCalls, hasFallback, isResultNeeded } from '../script/externals';
import { containerAt } from '../script/objects';
import { malformed } from '../script/read-json';
import { parametersOf, scenesOf } from '../script/scenes';
import type { Script } from '../script/script';
import type { Offer } from './offers';
import { fromSetting, type Setting, settingFor } from './settings';
import type { Value } from './values';

/** A list is the full names of its items, and a divert target is its path. */
export type Argument = Setting | readonly string[];

/** It must be pure, since ink looks ahead and may call it twice. */
export type External = (...args: never[]) => Setting | undefined;

export interface DriverOptions {
  /** The knots and stitches that the game enters, in any order, each time that the flow stops. */
  readonly entries?: readonly string[];
  /** Those of the entries that it enters only once. A `*` in a name stands for any letters. */
  readonly once?: readonly string[];
  /** For each variable that the game sets, the values that it can give. An entry's parameter is `knot(name)`. */
  readonly variables?: Readonly<Record<string, readonly Setting[]>>;
  /** For each `EXTERNAL` whose result is used, a function, or else the results that it can give. */
  readonly externals?: Readonly<Record<string, External | readonly Setting[]>>;
}

/** Something that the game decides. */
export interface Question {
  /** A variable, a parameter or a call, as a script would write it. */
  readonly subject: string;
  readonly values: readonly Value[];
}

/** The target of the option that ends a game with entries. No knot can have this name. */
export const STOP = 'END';

export const parameterKey = (entry: string, parameter: string): string => `${entry}(${parameter})`;

export const ENTERED = '!';

export const matches = (name: string, pattern: string): boolean =>
  new RegExp(`^${pattern.replace(/[^\p{L}\p{N}_*]/gu, '\\W').replace(/\*+/g, '.*')}$`, 'u').test(name);

const entryOffer = (target: string, label = target): Offer => ({
  label,
  target,
  inside: '',
  frames: [{ temps: {} }],
  isEntry: true,
});

function listOf(name: string, values: unknown): readonly Setting[] {
  const isSetting = (value: unknown): boolean => ['boolean', 'number', 'string'].includes(typeof value);
  if (Array.isArray(values) && values.length > 0 && values.every(isSetting)) return values;
  throw malformed(`${quote(name)} needs a list of one value or more, each a number, a text, true or false.`);
}

export class Driver {
  /** What is on offer whenever the flow stops. It is empty in a script that is a whole game. */
  readonly offers: readonly Offer[];
  readonly variables = new Map<string, Question>();
  /** For each entry, a question for each of its parameters. */
  readonly parameters = new Map<string, Question[]>();
  /** For each entry that is entered only once, the name of the value that says that it has been. */
  readonly once: ReadonlyMap<string, string>;
  readonly externals = new Map<string, External | readonly Value[]>();

  /** Throws a `StoryError` if the options do not fit the script, or lack something that it needs. */
  constructor(script: Script, globals: ReadonlyMap<string, Value>, options: DriverOptions) {
    const entries = [...new Set(options.entries)];
    const variables = new Map(Object.entries(options.variables ?? {}));
    const scenes = new Set(entries.length > 0 ? scenesOf(script) : []);
    for (const entry of entries) {
      const scene = containerAt(script.root, entry);
      if (!scene || !scenes.has(scene)) throw malformed(`There is no knot or stitch ${quote(entry)} to enter.`);
      const questions = parametersOf(scene).map((name): Question => {
        const subject = parameterKey(entry, name);
        return { subject, values: listOf(subject, variables.get(subject)).map(fromSetting) };
      });
      this.parameters.set(entry, questions);
    }
    const single = entries.filter((entry) => options.once?.some((pattern) => matches(entry, pattern)));
    this.once = new Map(single.map((entry) => [entry, ENTERED + entry]));
    this.offers = entries.length > 0 ? [...entries.map((each) => entryOffer(each)), entryOffer(STOP, 'Stop')] : [];
    for (const [name, settings] of variables) {
      // The parameters of a knot matter only if it is an entry.
      if (name.endsWith(')')) continue;
      const start = globals.get(name);
      if (start === undefined) throw malformed(`There is no variable ${quote(name)} for the game to set.`);
      const values = listOf(name, settings).map((setting) => settingFor(script, name, start, setting));
      this.variables.set(name, { subject: name, values });
    }
    for (const [name, given] of Object.entries(options.externals ?? {}))
      this.externals.set(name, typeof given === 'function' ? given : listOf(name, given).map(fromSetting));
    this.#checkExternals(script);
  }

  get hasEntries(): boolean {
    return this.offers.length > 0;
  }

  #checkExternals(script: Script): void {
    const unanswered = [...externalCalls(script)].flatMap(([name, calls]) =>
      this.externals.has(name) || hasFallback(script, name) ? [] : (calls.find(isResultNeeded) ?? []),
    );
    const advice = 'Give it in "externals", or add an ink function of the same name to stand in for it.';
    const lines = unanswered.map(
      (call) => `${script.describe(call)}: The result of the EXTERNAL ${call.targetPathString} is used. ${advice}`,
    );
    if (lines.length > 0) throw malformed(lines.join('\n'));
  }
}
