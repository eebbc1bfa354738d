import { cleanText, plainForm } from './clean-text';
import type { Prompt, Span } from './contract';
import { plainDigits } from './read-number';

interface Choice {
  readonly key: string;
  readonly label: string;
  readonly markup?: readonly Span[];
}

interface MenuLine {
  readonly key?: string;
  readonly id?: string;
  readonly label: string;
  readonly markup?: readonly Span[];
  readonly classes?: readonly string[];
}

/** A label as it is drawn. */
export const drawnLabel = ({ label, markup }: MenuLine): string => markup?.map(({ text }) => text).join('') ?? label;

const DECORATED_KEY = /^(?:\[ ?(\d+) ?\]|\( ?(\d+) ?\)|(\d+)[.)]?)$/;

/** Text without its letter case. Going through capitals joins ß with ss and ı with i; İ leaves a dot to remove. */
function fold(text: string): string {
  return plainForm(cleanText(text)).toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize();
}

/** Finds the option that a typed line names, by its number or, if `byLabel`, by its whole label. */
export function readChoice<T extends Choice>(typed: string, choices: readonly T[], byLabel: boolean): T | undefined {
  const text = cleanText(typed);
  const match = DECORATED_KEY.exec(plainDigits(text));
  const key = match?.[1] ?? match?.[2] ?? match?.[3];
  return (
    choices.find((choice) => choice.key === key) ??
    (byLabel
      ? choices.find((choice) => [choice.label, drawnLabel(choice)].some((label) => fold(label) === fold(text)))
      : undefined)
  );
}

/** Whether a letter is the first of some option's label. */
export function startsChoice(letter: string, choices: readonly Choice[]): boolean {
  return /\p{L}/u.test(letter) && choices.some((choice) => fold(drawnLabel(choice)).startsWith(fold(letter)));
}

/** A menu's lines in the order of their keys. One that is locked has no `id`, and its reason follows its label. */
export function menuLines(prompt: Prompt): readonly MenuLine[] {
  if (prompt.kind !== 'choice') return [];
  const options = prompt.options.map((option) => (option.markup ? { ...option, label: drawnLabel(option) } : option));
  if (!prompt.locked) return options;
  const locked = prompt.locked.map(({ reason, ...line }) => ({
    ...line,
    label: `${drawnLabel(line)} (${reason})`,
    ...(line.markup && { markup: [...line.markup, { text: ` (${reason})` }] }),
  }));
  return [...options, ...locked].sort((first, second) => Number(first.key) - Number(second.key));
}

/** A prompt as plain text: its label, then a line for each option. One that is locked has no number. */
export function promptText(prompt: Prompt): string {
  let text = prompt.label;
  for (const { key, id, label } of menuLines(prompt)) text += `\n${id === undefined ? '-' : `${key}.`} ${label}`;
  return prompt.label === '' ? text.slice(1) : text;
}
