import type { Engine, Output, Prompt } from '../engine/contract';
import { SaveError } from '../engine/errors';
import { note, statusLine } from './describe';
import { replayUnread } from './unread';

/** `fresh` is a game with no answer given yet. An ending that was not read to its end is `unfinished`. */
export interface Stored {
  readonly status: 'fresh' | 'unfinished' | 'finished' | 'unreadable';
  readonly summary: string;
}

/** Says how far a stored game has got, with its stats or the reason that it does not open. */
export function inspect(engine: Engine, save: string): Stored {
  try {
    const game = engine.deserialize(save);
    const view = engine.view(game);
    const summary = statusLine(view);
    if (view.ending) return { status: replayUnread(engine, save, game) ? 'unfinished' : 'finished', summary };
    const isFresh = engine.serialize(engine.start(view)[0]) === engine.serialize(game);
    return { status: isFresh ? 'fresh' : 'unfinished', summary };
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return { status: 'unreadable', summary: error.message };
  }
}

/** What to say and ask about a stored game before a new one would replace it. */
export function offer({ status, summary }: Stored): { notice: Output; prompt: Prompt } {
  const ask = (label: string, first: [string, string], second: [string, string]): Prompt => ({
    id: 'continue',
    label,
    kind: 'choice',
    options: [first, second].map(([id, label], index) => ({ key: String(index + 1), id, label })),
  });
  if (status === 'unreadable') {
    return {
      notice: note(`Your last game does not open. ${summary}`, 'warning'),
      prompt: ask('Make a fresh start? The old save will be kept.', ['new', 'New game'], ['quit', 'Quit']),
    };
  }
  return {
    notice: note(`You have an unfinished game. ${summary}`.trim()),
    prompt: ask('Continue where you left off?', ['continue', 'Continue'], ['new', 'New game']),
  };
}
