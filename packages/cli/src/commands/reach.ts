import { type Route, replayRoute } from '@emptydesk/core/check';
import { type ChosenStory, reach as findRoute, reachText } from '@emptydesk/tools';
import { attempt, CompileFailure } from '@emptydesk/tools/failure';
import { EXIT } from '../failure';
import type { Host } from '../host';
import { openStory } from '../open-story';
import { type LimitFlags, processLimits } from '../process-limits';
import type { EntryFlags } from '../story-file';
import { jsonLine } from '../terminal/inert';

interface ReachFlags extends LimitFlags, EntryFlags {
  readonly json?: boolean;
}

async function search(host: Host, name: string | undefined, target: string, flags: ReachFlags) {
  const limits = processLimits(host, flags);
  const story = await openStory(host, { name, entries: flags.entry }, limits);
  const reached = await findRoute(story, target, limits);
  return { story, reached, text: reachText(story, target, reached) };
}

/** Opens a story for `--to`, with the route there. Throws a `Failure` that says why, if there is none. */
export async function routeTo(
  host: Host,
  name: string | undefined,
  target: string,
  flags: EntryFlags,
): Promise<{ story: ChosenStory; route: Route }> {
  const { story, reached, text } = await search(host, name, target, flags);
  if (!reached.route) throw new CompileFailure(text.trimEnd());
  return { story, route: reached.route };
}

/** The same, with a save of the game that has just come to the target. */
export async function saveAt(...request: Parameters<typeof routeTo>): Promise<{ story: ChosenStory; save: string }> {
  const { story, route } = await routeTo(...request);
  return { story, save: attempt(story, () => story.engine.serialize(replayRoute(story.engine, story.id, route))) };
}

/** `emptydesk reach`. */
export async function reach(host: Host, name: string, target: string, flags: ReachFlags): Promise<number> {
  const { reached, text } = await search(host, name, target, flags);
  host.stdout.write(flags.json ? jsonLine(reached) : text);
  return reached.route ? EXIT.ok : EXIT.failure;
}
