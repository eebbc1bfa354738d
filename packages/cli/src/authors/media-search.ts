import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Action, Engine, State, Turn } from '@emptydesk/core';
import { moves } from '@emptydesk/core/testing';
import type { Bundle } from './bundle';
import type { Limits } from './limits';
import { type Media, sourcesIn } from './media';
import { mayReadSeed } from './reads-seed';
import { STALLED, within } from './stalls';

/** The most states of a kit story, or turns of an ink story, that are played to learn what a computed name can be. */
export const MEDIA_SEARCH_STATES = 50_000;
export const UNFINISHED = 'the search could not visit every state';

const STATES_A_BATCH = 200;
const ASIDES: readonly Action[] = [{ type: 'look' }, { type: 'hint' }];

/**
 * A breadth-first search that notes each picture and sound. The search of `check` takes states that differ only in
 * wording for one, and a picture counts as wording there, so this one tells every state apart.
 */
async function visitAll(engine: Engine, media: Media, limits: Limits, most: number): Promise<string | undefined> {
  const seen = new Set<string>();
  let frontier: State[] = [];
  let takesTyping = false;

  function play(turn: () => Turn): void {
    try {
      const [state, output] = turn();
      const { prompt, ending } = engine.view(state);
      for (const name of sourcesIn(output)) media.use(name, ending?.id ?? prompt?.id ?? null);
      if (prompt && prompt.kind !== 'choice') takesTyping = true;
      const key = engine.serialize(state);
      if (!seen.has(key)) frontier.push(state);
      seen.add(key);
    } catch {
      // A turn that fails shows a player nothing either, and `check` reports it.
    }
  }

  function visit(state: State): void {
    for (const action of [...ASIDES, ...moves(state, engine)]) play(() => engine.step(state, action));
  }

  for (const { id } of engine.stories) play(() => engine.start({ seed: 1, story: id }));
  while (frontier.length > 0 && !takesTyping) {
    const batch = frontier.slice(0, STATES_A_BATCH);
    frontier = frontier.slice(STATES_A_BATCH);
    const isStalled = within(limits.patienceMs, () => batch.forEach(visit)) === STALLED;
    if (isStalled || seen.size > most || limits.reached()) return UNFINISHED;
    await nextTurn();
  }
  return takesTyping ? 'it may depend on what a player types' : undefined;
}

/** Plays a kit story to learn every picture and sound that it can show. If there may be others, it gives the reason. */
export async function searchKitMedia(
  { engine, bundle, media }: { readonly engine: Engine; readonly bundle: Bundle; readonly media: Media },
  limits: Limits,
  mostStates: number,
): Promise<string | undefined> {
  const doubt = await visitAll(engine, media, limits, mostStates);
  if (engine.stories.some(({ follows }) => follows !== undefined)) return 'it may depend on what a sequel carries over';
  return doubt ?? (mayReadSeed(bundle) ? 'it may depend on the seed' : undefined);
}
