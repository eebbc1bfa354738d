// This is an entry point of its own, so that the command can start a game without loading the other tools.
import { causeOf } from '@emptydesk/core/player';
import type { ChosenStory } from '../story/story';

/** An error whose message is written for the author, and needs no stack trace. */
export class Failure extends Error {}

/** The request was wrong, and not the story: an unknown id, say, or a bad seed. */
export class UsageFailure extends Failure {}

/** A script does not compile. Each line of the message is one error. */
export class CompileFailure extends Failure {}

/** The messages to show for something that was thrown. */
export function messagesOf(error: unknown): string[] {
  return error instanceof CompileFailure ? error.message.split('\n') : [causeOf(error)];
}

/** The `code` of a system error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Runs a story's code, and turns what it throws into a `Failure` that names the place in its file. */
export function attempt<T>({ file }: ChosenStory, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) throw new UsageFailure(error.message);
    throw new Failure(file?.describeError(error) ?? causeOf(error));
  }
}
