import { gameState } from '../../engine/create-engine';
import type { IndexedStory } from '../../engine/index-story';
import type { Values } from '../../engine/story';
import { startVariables } from '../../engine/turn';
import { startCheck } from '../check';
import type { Checkable, EarlierGame, EarlierGames } from '../checkable';
import type { SeedUse } from './seed-use';

/** The most states of the story before a sequel that are visited in search of its endings. */
const MAX_STATES = 100_000;

/** Searches the story that a sequel follows, and gives a finished game for each different thing that it hands on. */
export function* findEarlierGames(
  sequel: IndexedStory,
  first: Checkable & { readonly seedUse: SeedUse },
): Generator<void, EarlierGames> {
  const logic = [...sequel.variables].flatMap(([name, { wording }]) => (wording ? [] : name));
  const byValues = new Map<string, EarlierGame>();
  const byLogic = new Map<string, EarlierGame>();

  const onState: Checkable['onState'] = (state, view, route) => {
    first.onState(state, view, route);
    if (!view.ending) return;
    let values: Values | undefined;
    try {
      values = startVariables(sequel, view.seed, { ...gameState(state), seed: first.seedUse.track(view.seed) });
    } catch {
      // The sequel's opening will fail in the same way, and that has a route.
    }
    const key = JSON.stringify(values ?? null);
    if (byValues.has(key)) return;
    const game = { state, route: route() };
    const logicKey = JSON.stringify(values ? logic.map((name) => values[name]) : null);
    byValues.set(key, game);
    byLogic.set(logicKey, byLogic.get(logicKey) ?? game);
  };

  const sampling = first.sampling && { ...first.sampling, maxSteps: 0 };
  const { step, report } = startCheck(
    { ...first, onState, sampling, findEarlierGames: undefined },
    { maxStates: MAX_STATES },
  );
  while (step()) yield;
  const { complete, allSeeds, assumptions } = report();
  return {
    title: first.info.title,
    games: [...new Set([...byLogic.values(), ...byValues.values()])],
    isWhole: complete && allSeeds && assumptions.length === 0 && !first.findEarlierGames,
  };
}
