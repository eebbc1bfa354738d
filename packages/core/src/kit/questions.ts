import type { Dynamic, Menu, NumberQuestion, Option, Script, TextQuestion } from '../engine/story';
import {
  ANY,
  badId,
  badLabel,
  badParts,
  DYNAMIC_LIST,
  FUNCTION,
  mistakeIn,
  NUMBER,
  optional,
  type Shape,
  TEXT,
  WORDS,
} from './mistakes';
import { MAX_NAME_LENGTH } from './variables';

export interface OptionRules<V> {
  /** Leaves the menu once it has been chosen. */
  readonly once?: boolean;
  /** Offered only while this holds. */
  readonly when?: (variables: Readonly<V>, seed: string) => boolean;
  /** While `when` does not hold, it is shown with this reason and cannot be chosen. */
  readonly locked?: Dynamic<V, string>;
}

export interface MenuRules<V> {
  /** Plays in place of the question when no option is left. It should leave the scene. */
  readonly otherwise?: Script<V>;
  /** Numbers only the options that are shown, for a long menu of which few ever are. */
  readonly renumber?: boolean;
}

export interface TextRules<V> {
  /** An answer for each way that the question can turn out. The explorer tries these. */
  readonly samples: Dynamic<V, readonly string[]>;
  /** Default 32. */
  readonly maxLength?: number;
  /** Tells a front end whether to let the keyboard capitalise. Default `name`. */
  readonly entry?: 'name' | 'verbatim';
}

export interface NumberRules<V> {
  /** An answer for each way that the question can turn out. The explorer tries these. */
  readonly samples: Dynamic<V, readonly number[]>;
  readonly min?: number;
  readonly max?: number;
  /** How many decimal places an answer may have. Default 0. */
  readonly decimals?: number;
}

const OPTION_RULES: Shape = { once: ANY, when: optional(FUNCTION), locked: optional(WORDS) };
const TEXT_RULES: Shape = { samples: optional(DYNAMIC_LIST), maxLength: optional(NUMBER), entry: optional(TEXT) };
const NUMBER_RULES: Shape = {
  samples: optional(DYNAMIC_LIST),
  min: optional(NUMBER),
  max: optional(NUMBER),
  decimals: optional(NUMBER),
};

/** One line of a menu. Its number is its place in the menu, and stays the same when others leave. */
export function option<V>(id: string, label: Dynamic<V, string>, script: Script<V>): Option<V>;
export function option<V>(id: string, label: Dynamic<V, string>, rules: OptionRules<V>, script: Script<V>): Option<V>;
export function option<V>(
  id: string,
  label: Dynamic<V, string>,
  ...rest: [Script<V>] | [OptionRules<V>, Script<V>]
): Option<V> {
  const rules = rest.length === 2 ? rest[0] : undefined;
  const script = rest.length === 2 ? rest[1] : rest[0];
  const mistake =
    badId(id) ??
    badLabel('option', label) ??
    (script === undefined || rest.length > 2 || Array.isArray(rules) || (rules && 'do' in Object(rules))
      ? `option "${id}" needs one list of steps, in [ ].`
      : rules && badParts('option', rules, OPTION_RULES));
  return { id, label, once: rules?.once, when: rules?.when, locked: rules?.locked, script, mistake };
}

function optionsMistake<V>(options: readonly Option<V>[]): string | undefined {
  if (!Array.isArray(options)) return 'menu() needs a label, then a list of options.';
  for (const [index, each] of options.entries()) {
    const mistake = mistakeIn(each, 'each line of a menu to be an option()');
    if (mistake) return mistake;
    if (options.findIndex(({ id }) => id === each.id) < index) return `two options have the id "${each.id}".`;
  }
  return undefined;
}

/** A numbered menu. After an option that goes nowhere, it is asked again. */
export function menu<V>(label: Dynamic<V, string>, options: readonly Option<V>[], rules?: MenuRules<V>): Menu<V> {
  const mistake =
    badLabel('menu', label) ??
    optionsMistake(options) ??
    (rules && badParts('menu', rules, { otherwise: ANY, renumber: ANY }));
  return { kind: 'choice', label, options, otherwise: rules?.otherwise, renumber: rules?.renumber, mistake };
}

function typedMistake(
  builder: string,
  label: unknown,
  rules: { samples: unknown },
  shape: Shape,
  answer: unknown,
): string | undefined {
  const mistake = badLabel(builder, label) ?? badParts(builder, rules, shape);
  if (mistake) return mistake;
  if (!rules.samples) return `${builder}() needs "samples": an answer for each way that it can turn out.`;
  return typeof answer === 'function' ? undefined : `${builder}() ends with a function of the answer.`;
}

/** Asks for a line of text. `answer` gets it cleaned and trimmed, and it may be empty. */
export function askText<V>(
  label: Dynamic<V, string>,
  rules: TextRules<V>,
  answer: (text: string) => Script<V>,
): TextQuestion<V> {
  const mistake = typedMistake('askText', label, rules, TEXT_RULES, answer);
  const { entry = 'name', maxLength = MAX_NAME_LENGTH } = { ...rules };
  return { kind: 'text', label, ...rules, entry, maxLength, answer, mistake };
}

/** Asks for a number. */
export function askNumber<V>(
  label: Dynamic<V, string>,
  rules: NumberRules<V>,
  answer: (value: number) => Script<V>,
): NumberQuestion<V> {
  const mistake = typedMistake('askNumber', label, rules, NUMBER_RULES, answer);
  return { kind: 'number', label, ...rules, decimals: rules?.decimals ?? 0, answer, mistake };
}
