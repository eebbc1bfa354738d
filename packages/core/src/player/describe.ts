import type { Engine, Output, Prompt, State, StoryInfo, Tone, View } from '../engine/contract';
import { promptText } from '../engine/read-choice';
import { type Messages, messagesWith } from '../messages/catalogue';

/** The interface's words for a story, by default the first. */
export function wordsFor({ stories }: Engine, story?: string): Messages {
  return messagesWith(stories.find(({ id }) => id === (story ?? id))?.messages);
}

/** The interface's words for a game. */
export function wordsIn(engine: Engine, game: State): Messages {
  return wordsFor(engine, engine.view(game).story);
}

/** Why something failed, as a sentence for a player. */
export function causeOf(error: unknown, words: Messages = messagesWith()): string {
  if (!(error instanceof Error)) return String(error);
  return words.cause('code' in error && typeof error.code === 'string' ? error.code : error.name, error.message);
}

/** A story's title, after the name of its part if it has one. */
export const fullTitle = ({ part, title }: StoryInfo): string => (part ? `${part}: ${title}` : title);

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
  return { type: 'prompt', text: promptText(prompt), prompt };
}
