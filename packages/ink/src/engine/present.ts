// What a front end needs in order to draw ink as Inky's page does. The checker has no use for it, and plays without.
import { inertText, type Output, type Prompt, promptText, type Span, type Turn } from '@emptydesk/core/formats';
import { markupOf } from './markup';
import { splitTag } from './tags';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}\p{sc=Syriac}\p{sc=Nko}\u200f]/u;

interface Drawing {
  markup?: readonly Span[];
  classes?: readonly string[];
}

function drawingOf(text: string, tags: readonly string[] = []): Drawing {
  // With spans, a front end lets the text decide its own direction.
  const markup = markupOf(text, inertText) ?? (RIGHT_TO_LEFT.test(text) ? [{ text }] : undefined);
  const classes = tags.map(splitTag).flatMap(([name, value]) => (name === 'CLASS' && value.match(/\S+/g)) || []);
  return { ...(markup && { markup }), ...(classes.length > 0 && { classes }) };
}

export function presentPrompt(prompt: Prompt): Prompt {
  if (prompt.kind !== 'choice') return prompt;
  const drawn = <T extends { label: string; tags?: readonly string[] }>(option: T): T => ({
    ...option,
    ...drawingOf(option.label, option.tags),
  });
  return { ...prompt, options: prompt.options.map(drawn), ...(prompt.locked && { locked: prompt.locked.map(drawn) }) };
}

const isRestart = (output: Output): boolean =>
  'tags' in output && (output.tags ?? []).some((tag) => tag.trim() === 'RESTART');

/** The same turn, with the markup and classes of its lines and choices beside their text. */
export function present([state, output]: Turn): Turn {
  return [
    state,
    output.map((each): Output => {
      if (each.type === 'say' && each.tone === 'narration') return { ...each, ...drawingOf(each.plain, each.tags) };
      if (each.type === 'ending' && output.some(isRestart)) return { ...each, restarts: true };
      if (each.type !== 'prompt') return each;
      const prompt = presentPrompt(each.prompt);
      return { ...each, prompt, text: promptText(prompt) };
    }),
  ];
}
