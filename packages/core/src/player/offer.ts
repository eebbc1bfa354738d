import type { Engine, Output, Prompt, State } from '../engine/contract';
import { SaveError, StoryError } from '../engine/errors';
import { isSameState } from '../engine/state-key';
import type { Messages } from '../messages/catalogue';
import { causeOf, note, statusLine, wordsFor } from './describe';
import { replayUnread } from './unread';

/** `fresh` is a game with no answer given yet. An ending that was not read to its end is `unfinished`. */
export interface Stored {
  readonly status: 'fresh' | 'unfinished' | 'finished' | 'unreadable';
  readonly summary: string;
}

function refusalOf(engine: Engine, error: unknown): string {
  if (!(error instanceof SaveError || error instanceof StoryError)) throw error;
  return causeOf(error, wordsFor(engine));
}

/** Whether a game is at its opening. `after` is the finished game that it started after, if any. */
export function isFresh(engine: Engine, game: State, after?: State): boolean {
  const { seed, story } = engine.view(game);
  return isSameState(engine, game, engine.start({ seed, story, after })[0]);
}

/** Says how far a stored game has got, with its stats or the reason that it does not open. */
export function inspect(engine: Engine, save: string): Stored {
  try {
    const game = engine.deserialize(save);
    const view = engine.view(game);
    const summary = statusLine(view);
    if (view.ending) return { status: replayUnread(engine, save, game) ? 'unfinished' : 'finished', summary };
    const after = replayUnread(engine, save, game)?.cause.after;
    return { status: isFresh(engine, game, after) ? 'fresh' : 'unfinished', summary };
  } catch (error) {
    return { status: 'unreadable', summary: refusalOf(engine, error) };
  }
}

/** Why a save does not open, or nothing if it does. */
export function whyUnreadable(engine: Engine, save: string): string | undefined {
  try {
    engine.view(engine.deserialize(save));
    return undefined;
  } catch (error) {
    return refusalOf(engine, error);
  }
}

/** What to say and ask about a stored game before a new one would replace it. */
export function offer({ status, summary }: Stored, words: Messages): { notice: Output; prompt: Prompt } {
  const ask = (label: string, first: [string, string], second: [string, string]): Prompt => ({
    id: 'continue',
    label,
    kind: 'choice',
    options: [first, second].map(([id, label], index) => ({ key: String(index + 1), id, label })),
  });
  if (status === 'unreadable') {
    return {
      notice: note(words.unreadable(summary), 'warning'),
      prompt: ask(words.freshStartQuestion, ['new', words.newGame], ['quit', words.quit]),
    };
  }
  return {
    notice: note(words.unfinished(summary)),
    prompt: ask(words.continueQuestion, ['continue', words.continue], ['new', words.newGame]),
  };
}
