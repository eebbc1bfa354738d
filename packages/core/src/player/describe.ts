import type { Output, Prompt, Tone, View } from '../engine/contract';
import { menuText } from '../engine/read-choice';

/** The stats on one line, as in "Memory 90/100 · Sanity 85/100". */
export function statusLine({ stats }: View): string {
  return stats.map(({ label, value, max }) => `${label} ${value}${max === undefined ? '' : `/${max}`}`).join(' · ');
}

/** The journal, a line for each entry. */
export function journalLines({ journal }: View): string[] {
  return journal.map(({ label, text }) => `${label}: ${text}`);
}

/** A line from the game itself, which appears at once instead of being typed out. */
export function note(text: string, tone: Tone = 'system'): Output {
  return { type: 'say', text, tone, plain: text, pace: 0 };
}

/** The output that asks a prompt. */
export function asking(prompt: Prompt): Output {
  const text = prompt.kind === 'choice' ? menuText(prompt.label, prompt.options) : prompt.label;
  return { type: 'prompt', text, prompt };
}
