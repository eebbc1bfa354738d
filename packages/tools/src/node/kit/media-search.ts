import { setImmediate } from 'node:timers/promises';
import type { Action, State, Turn } from '@emptydesk/core';
import { moves } from '@emptydesk/core/testing';
import { type Limits, stepTimeoutMs, TIMED_OUT } from '../../limits';
import { SEARCH_INCOMPLETE } from '../../media/media';
import type { StoryFile } from '../../story/story';
import { withTimeout } from '../timeout';
import type { Bundle } from './bundle';
import { mediaIn } from './kit-format';
import { mayReadSeed } from './reads-seed';

const BATCH_SIZE = 200;
const LOOK_AND_HINT: readonly Action[] = [{ type: 'look' }, { type: 'hint' }];

/**
 * A breadth-first search that records each picture and sound. The checker merges states that differ only in
 * wording, which includes their pictures, so this search tells every state apart.
 */
async function visitAll({ engine, media }: StoryFile, limits: Limits, maxStates: number): Promise<string | undefined> {
  const seen = new Set<string>();
  let frontier: State[] = [];
  let takesTyping = false;

  function play(turn: () => Turn): void {
    try {
      const [state, output] = turn();
      const { prompt, ending } = engine.view(state);
      for (const name of mediaIn(output)) media.record(name, ending?.id ?? prompt?.id ?? null);
      if (prompt && prompt.kind !== 'choice') takesTyping = true;
      const key = engine.serialize(state);
      if (!seen.has(key)) frontier.push(state);
      seen.add(key);
    } catch {
      // A turn that fails shows a player nothing either, and `check` reports it.
    }
  }

  function visit(state: State): void {
    for (const action of [...LOOK_AND_HINT, ...moves(state, engine)]) play(() => engine.step(state, action));
  }

  for (const { id } of engine.stories) play(() => engine.start({ seed: 1, story: id }));
  while (frontier.length > 0 && !takesTyping) {
    const batch = frontier.slice(0, BATCH_SIZE);
    frontier = frontier.slice(BATCH_SIZE);
    const hasHung = withTimeout(stepTimeoutMs(limits), () => batch.forEach(visit)) === TIMED_OUT;
    if (hasHung || seen.size > maxStates || limits.reached()) return SEARCH_INCOMPLETE;
    await setImmediate();
  }
  return takesTyping ? 'it may depend on what a player types' : undefined;
}

/** Plays a kit story to learn every picture and sound that it can show. If there may be others, it gives the reason. */
export async function searchKitMedia(
  file: StoryFile,
  bundle: Bundle,
  limits: Limits,
  maxStates: number,
): Promise<string | undefined> {
  const whyIncomplete = await visitAll(file, limits, maxStates);
  if (file.engine.stories.some(({ follows }) => follows !== undefined))
    return 'it may depend on what a sequel carries over';
  return whyIncomplete ?? (mayReadSeed(bundle) ? 'it may depend on the seed' : undefined);
}
