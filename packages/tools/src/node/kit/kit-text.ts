import { gatherText } from '@emptydesk/core/check';
import { runCheck } from '../../check/run-check';
import { attempt, Failure } from '../../failure';
import { BATCH_MS, HANG_MS, type Limits, TIMED_OUT, timeoutMessage } from '../../limits';
import type { OpenStory, StoryText } from '../../story/story';

/** A kit story's text. If one of its functions never returns, it fails, and a check names the scene. */
export async function kitText(story: OpenStory, limits: Limits, seed?: readonly string[]): Promise<StoryText> {
  const steps = gatherText(story.engine, { story: story.id, seed });

  function runBatch(): string | undefined {
    for (const end = limits.now() + BATCH_MS; limits.now() < end; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    return undefined;
  }

  for (;;) {
    const markdown = attempt(story, () => story.format.run(HANG_MS, runBatch));
    if (markdown === TIMED_OUT) break;
    if (markdown !== undefined) return { markdown, stopReason: null };
  }
  const fault = (await runCheck(story, limits, { seed: seed ?? 1 })).faults.find(({ kind }) => kind === 'endless');
  if (fault) throw new Failure(`${story.format.describeFault(fault)} [${fault.kind}]`);
  throw new Failure(
    `${story.file?.path ?? story.title}: ${timeoutMessage('A function that play never comes to', HANG_MS)}`,
  );
}
