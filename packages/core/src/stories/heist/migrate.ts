import type { SavedState } from '../../engine/story';
import type { Job } from './kit';
import { LOSSES, lootIn } from './money';

/** The variables that versions 2 and 3 added, as they stood in any game before them. */
const ADDED: Partial<Job> = { halfway: false, questions: 0, stumped: false, fate: 'hidden' };

/** Version 1 counted its jokes in these, which `vary` and `cycle` now do. */
const REMOVED = ['drivers', 'cables', 'blame', 'rings', 'hits', 'guards'];

export function migrate(state: SavedState, from: number): SavedState {
  const kept = Object.entries(state.variables).filter(([name]) => !REMOVED.includes(name));
  const bags = Number(state.variables.bags);
  // No safe could be talked to in version 1. Version 2 did not record which were.
  const method = bags === 0 ? 'none' : from === 1 ? 'force' : 'unknown';
  const missing = lootIn(bags) - Number(state.variables.loot);
  const [loss = 'none'] = Object.entries(LOSSES).find(([, cost]) => cost(bags) === missing) ?? [];
  return { ...state, variables: { ...ADDED, method, loss, ...Object.fromEntries(kept) } };
}
