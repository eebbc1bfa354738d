import { cleanText, plainForm } from './clean-text';
import { plainDigits } from './read-number';

interface Choice {
  readonly key: string;
  readonly label: string;
}

const DECORATED_KEY = /^(?:\[ ?(\d+) ?\]|\( ?(\d+) ?\)|(\d+)[.)]?)$/;

/** Finds the option that a typed line names, by its number or, if `byLabel`, by its whole label. */
export function readChoice<T extends Choice>(typed: string, choices: readonly T[], byLabel: boolean): T | undefined {
  const text = cleanText(typed);
  const match = DECORATED_KEY.exec(plainDigits(text));
  const key = match?.[1] ?? match?.[2] ?? match?.[3];
  const fold = (label: string): string => plainForm(label).toLowerCase();
  return (
    choices.find((choice) => choice.key === key) ??
    (byLabel ? choices.find((choice) => fold(choice.label) === fold(text)) : undefined)
  );
}

/** Says what a menu accepts, as in "Type 1, 2 or 4." */
export function wantedChoice(choices: readonly Choice[]): string {
  const keys = choices.map((choice) => choice.key).join(', ');
  return `Type ${keys.replace(/, (\d+)$/, ' or $1')}.`;
}

/** A menu as plain text: its label, then a numbered line for each option. */
export function menuText(label: string, choices: readonly Choice[]): string {
  let text = label;
  for (const choice of choices) text += `\n${choice.key}. ${choice.label}`;
  return text;
}
