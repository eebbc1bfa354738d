import { FAULT_KINDS } from '@emptydesk/core/check';
import * as v from 'valibot';

const text = v.pipe(v.string('should be text, in double quotes'), v.nonEmpty('should not be empty'));
const VALUES = 'should be a list of values, such as [true, false], [0, 1] or ["red"]';
const values = v.pipe(v.array(v.union([v.boolean(), v.number(), v.string()], VALUES), VALUES), v.nonEmpty(VALUES));
const valuesByName = v.record(v.string(), values, 'should have a list for each name, as in { "met": [true, false] }');
const SHARE = 'should be a number from 0 to 1, such as 0.9';
const LINE = 'should be the number of a line';

const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

export const ALLOWANCE = v.strictObject(
  {
    kind: v.picklist(FAULT_KINDS, `should be one of ${FAULT_KINDS.join(', ')}`),
    scene: described(text, 'The knot, stitch or scene. A knot stands for its stitches too.'),
    file: described(text, 'The name of the file, or the end of its path.'),
    line: v.optional(v.pipe(v.number(LINE), v.integer(LINE), v.minValue(1, LINE))),
    why: v.pipe(text, v.description('Why the fault is meant.')),
  },
  'should be like { "kind": "trap", "scene": "title", "why": "The game loops." }',
);

/** What `emptydesk.json` may hold. The build writes this out as a JSON Schema. */
export const SETTINGS = v.strictObject(
  {
    $schema: v.optional(v.string()),
    entries: described(
      v.array(text, 'should be a list of knots, such as ["intro", "shop.haggle"]'),
      'The knots and stitches that the game enters. An empty list says that the script is a whole game.',
    ),
    once: described(
      v.array(text, 'should be a list of entries, such as ["intro_*"]'),
      'The entries that the game enters only once. A * stands for any letters.',
    ),
    externals: described(valuesByName, 'The results that each EXTERNAL can give.'),
    variables: described(
      valuesByName,
      'The values that the game can give to each variable, or to a parameter such as "shop(price)".',
    ),
    assets: described(text, 'The folder of the pictures and sounds, relative to this file.'),
    css: described(text, 'For ink, a style sheet for the page, relative to this file.'),
    always: described(
      v.record(v.string(), text, 'should have a condition for each name, as in { "Never in debt": "coins >= 0" }'),
      'Rules that must hold at every prompt and ending, each as a name and a condition.',
    ),
    allow: described(
      v.array(ALLOWANCE, 'should be a list'),
      'Faults that are meant. They are listed, and fail nothing.',
    ),
    minShown: described(
      v.pipe(v.number(SHARE), v.minValue(0, SHARE), v.maxValue(1, SHARE)),
      'The least share of the lines of text that a check must show.',
    ),
  },
  'should be an object, between { and }',
);

export type Settings = v.InferOutput<typeof SETTINGS>;
