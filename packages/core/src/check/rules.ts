import type { Prompt } from '../engine/contract';
import type { Checkable } from './checkable';
import type { FaultKind } from './report';

/**
 * Something that is a fault though the engine plays it without complaint. To add a kind of fault, add its name to
 * `FaultKind` and a rule to `RULES`. Each function gives the fault's message, or nothing if all is well.
 */
export interface Rule {
  readonly kind: FaultKind;
  /** It is a mistake only in a story that is written in JavaScript. */
  readonly isForJavaScript?: boolean;
  /** Tests a line or a label. Every phase applies this to all the text that it runs, in every format. */
  readonly text?: (text: string) => string | undefined;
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
export function rulesFor({ isJavaScript }: Pick<Checkable, 'isJavaScript'>, all: readonly Rule[] = RULES) {
  const rules = all.filter(({ isForJavaScript }) => isJavaScript || !isForJavaScript);
  const checkText: TextCheck = (text) => firstBroken(rules, (rule) => rule.text?.(text));
  const hasTextRules = rules.some(({ text }) => text);
  return {
    hasTextRules,
    checkText,
    checkPrompt: (prompt: Prompt) => firstBroken(rules, (rule) => rule.prompt?.(prompt)),
  };
}
