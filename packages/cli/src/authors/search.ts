import { explore, type Report } from '@emptydesk/core/testing';
import { attempt, type ChosenStory } from '../commands/find-story';
import type { Host } from '../host';

export interface SearchFlags {
  readonly seeds?: readonly string[];
  readonly maxStates?: number;
}

type OnTurn = NonNullable<Parameters<typeof explore>[0]>['onTurn'];

/** A count with its thousands marked, as in 21,315. */
export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** Explores a story, with a line of progress if standard error is a terminal. */
export function search(
  { stderr, env }: Host,
  story: ChosenStory,
  { seeds, maxStates }: SearchFlags,
  onTurn?: OnTurn,
): Report {
  const showProgress = (text: string): void => {
    if (stderr.isTTY && env.TERM !== 'dumb') stderr.write(`\r\x1b[K${text}`);
  };
  const onProgress = (states: number): void => showProgress(`Exploring… ${grouped(states)} states`);
  try {
    return attempt(story, () =>
      explore({ engine: story.engine, story: story.id, seed: seeds, maxStates, onTurn, onProgress }),
    );
  } finally {
    showProgress('');
  }
}
