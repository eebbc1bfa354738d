import type { Prompt } from '../engine/contract';
import type { Checkable } from './checkable';
import type { FaultKind } from './report';

type RuleSubject = Pick<Checkable, 'isJavaScript' | 'isWritten'>;

/** How JavaScript prints a value that is missing or is no text, with the word before it and the word after. */
const NOT_A_VALUE = /(\p{L}+\P{L}{1,3})?(\bundefined\b|\bNaN\b|\bInfinity\b|\[object Object\])( \p{L}+)?/u;

/**
 * Something that is a fault though the engine plays it without complaint. To add a kind of fault, add its name to
 * `FAULT_KINDS`, a rule to `RULES`, and a row to the docs' tables of faults. Each function gives the fault's message, or
 * nothing if all is well. Only the first rule that a text breaks is reported. A fault in the shape of the story, such as a
 * trap, cannot be a rule: it needs work in each search.
 */
export interface Rule {
  readonly kind: FaultKind;
  /** It is a mistake only in a story that is written in JavaScript. */
  readonly isForJavaScript?: boolean;
  /** Tests a line or a label. Every phase applies this to all the text that it runs, in every format. */
  readonly text?: (text: string, story: RuleSubject) => string | undefined;
  /**
   * `text` finds its fault in any piece of a line that has it. Otherwise ink's proof must run each line whole, which
   * takes twice as long for each condition in it.
   */
  readonly worksOnPieces?: boolean;
  /** Tests a whole prompt. A proof never builds one, so this is applied only to the states that are played. */
  readonly prompt?: (prompt: Prompt) => string | undefined;
}

export const RULES: readonly Rule[] = [
  {
    kind: 'malformed',
    isForJavaScript: true,
    // Between ordinary quotes, a placeholder is shown to the player just as it was written.
    text(text) {
      const placeholder = text.includes('${') ? /\$\{\w+\}/.exec(text)?.[0] : undefined;
      return placeholder && `The player is shown ${placeholder}. Put that text between backticks.`;
    },
  },
  {
    kind: 'malformed',
    isForJavaScript: true,
    text(text, { isWritten = () => true }) {
      if (!/undefined|NaN|Infinity|\[object/.test(text)) return undefined;
      const [, before, value, after] = NOT_A_VALUE.exec(text) ?? [];
      // An author may well write of undefined behaviour.
      const phrases = [before && before + value, after && value + after, `'${text}'`, `"${text}"`];
      const isMeant = value !== '[object Object]' && phrases.some((phrase) => phrase && isWritten(phrase));
      return value && !isMeant ? `The player is shown "${value}" in place of a value.` : undefined;
    },
  },
  {
    // The kit and ink both throw before they would ask such a question, but another engine may not.
    kind: 'empty-menu',
    prompt: (prompt) =>
      prompt.kind === 'choice' && prompt.options.length === 0
        ? `Scene "${prompt.id}": its menu has no options.`
        : undefined,
  },
];

export interface BrokenRule {
  readonly kind: FaultKind;
  readonly message: string;
}

/** Gives the first rule that a line or a label breaks. */
export type TextCheck = (text: string) => BrokenRule | undefined;

function firstBroken(rules: readonly Rule[], test: (rule: Rule) => string | undefined): BrokenRule | undefined {
  for (const rule of rules) {
    const message = test(rule);
    if (message) return { kind: rule.kind, message };
  }
  return undefined;
}

/** The rules that apply to a story, as two tests. */
export function rulesFor(story: RuleSubject, all: readonly Rule[] = RULES) {
  const rules = all.filter(({ isForJavaScript }) => story.isJavaScript || !isForJavaScript);
  const checkText: TextCheck = (text) => firstBroken(rules, (rule) => rule.text?.(text, story));
  const needsWholeLines = rules.some(({ text, worksOnPieces }) => text && !worksOnPieces);
  return {
    needsWholeLines,
    checkText,
    checkPrompt: (prompt: Prompt) => firstBroken(rules, (rule) => rule.prompt?.(prompt)),
  };
}
