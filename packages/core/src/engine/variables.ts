import { quote } from './clean-text';
import { StoryError } from './errors';
import type { IndexedStory } from './index-story';
import { type Run, resolve, visible } from './run';
import type { Value, Values, Variable } from './story';

const MAX_STAT_TEXTS = 64;

/** A story's variable. Throws if it has none of this name. */
export function findVariable({ variables }: IndexedStory, id: string): Variable {
  const variable = variables.get(id);
  if (!variable) throw new StoryError('unknown-variable', `there is no variable "${id}".`);
  return variable;
}

/** The range that a `change` is clamped to. Throws if the amount cannot be added to this variable. */
export function rangeForChange(
  id: string,
  { range, holds }: Variable,
  amount: unknown,
): NonNullable<Variable['range']> {
  if (range && Number.isInteger(amount)) return range;
  throw new StoryError('out-of-bounds', `cannot add ${quote(amount)} to "${id}", which holds ${holds}.`);
}

/** The value of a `set`. Throws if this variable cannot hold it. */
export function allowedValue(id: string, { allows, holds }: Variable, value: Value | undefined): Value {
  if (value !== undefined && allows(value)) return value;
  throw new StoryError('out-of-bounds', `cannot set "${id}" to ${quote(value)}: it holds ${holds}.`);
}

function showStat(run: Run, id: string, { stat }: Variable, delta: number, value: number): void {
  if (!stat || delta === 0) return;
  const texts = run.story.statTexts.get(id);
  let text = texts?.get(delta);
  if (text === undefined) {
    text = run.story.words.statChange(delta, stat.label);
    if (texts && texts.size < MAX_STAT_TEXTS) texts.set(delta, text);
  }
  run.output.push({ type: 'stat', text, stat: id, delta, value });
}

/** Adds to numbers, clamping each to its range. */
export function changeVariables(run: Run, amounts: Readonly<Record<string, number | undefined>>): void {
  const variables: Record<string, Value> = { ...run.variables };
  for (const id in amounts) {
    const variable = findVariable(run.story, id);
    const range = rangeForChange(id, variable, amounts[id]);
    const amount = Number(amounts[id]);
    const value = Math.min(range.max, Math.max(range.min, Number(variables[id]) + amount));
    variables[id] = value;
    showStat(run, id, variable, amount, value);
  }
  run.variables = variables;
}

/** Replaces values. One that is out of its bounds is the story's mistake, and is not clamped. */
export function setVariables(run: Run, values: Partial<Values>): void {
  const variables: Record<string, Value> = { ...run.variables };
  for (const id in values) {
    const variable = findVariable(run.story, id);
    const value = allowedValue(id, variable, values[id]);
    if (typeof value === 'number') showStat(run, id, variable, value - Number(variables[id]), value + 0);
    // JSON has no -0.
    variables[id] = value === 0 ? 0 : value;
  }
  run.variables = variables;
}

/** Announces each journal entry that the last change brought in. */
export function announceJournal(run: Run, before: Values): void {
  for (const [id, { when, label }] of run.story.journal) {
    if (when?.(visible(run), run.seed) && !when(visible(run, before), run.seed)) {
      run.output.push({ type: 'journal', text: run.story.words.journalGain(resolve(run, label)), id });
    }
  }
}
