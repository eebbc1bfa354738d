import type { Turn } from '@emptydesk/core';
import { attempt, Failure } from '../failure';
import { type Limits, stepTimeoutMs, TIMED_OUT, timeoutMessage } from '../limits';
import type { OpenStory } from './story';

/** Runs a part of a story that may never return, and fails with the name of that part if it hangs. */
export function runGuarded<T>({ format, file, title }: OpenStory, limits: Limits, part: string, work: () => T): T {
  const ms = stepTimeoutMs(limits);
  const result = format.run(ms, work);
  if (result === TIMED_OUT) throw new Failure(`${file?.path ?? title}: ${timeoutMessage(part, ms)}`);
  return result;
}

/** The turn that play starts with: the opening, or a look at the save. */
export function firstTurn(story: OpenStory, limits: Limits, seed: string): Turn {
  const { engine, id, from, after } = story;
  return runGuarded(story, limits, from ? 'The scene of the save' : 'The opening', () =>
    attempt(story, () => (from ? engine.step(from, { type: 'look' }) : engine.start({ seed, story: id, after }))),
  );
}
