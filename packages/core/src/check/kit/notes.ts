import type { State } from '../../engine/contract';
import { gameState } from '../../engine/create-engine';
import type { SeedProgress } from '../checkable';
import { KitProof } from './kit-proof';

const MAX_NAMES = 12;
const MAX_GAPS = 3;
const SAMPLED_STATES = 2000;

export function listed(names: readonly string[]): string {
  const rest = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The variables that differ among some states, with those that have the most values first. */
function mostVaried(states: readonly State[]): string[] {
  const values = new Map<string, Set<unknown>>();
  for (let index = 0; index < states.length; index += Math.ceil(states.length / SAMPLED_STATES)) {
    for (const [name, value] of Object.entries(gameState(states[index] ?? {}).variables ?? {}))
      values.set(name, (values.get(name) ?? new Set()).add(value));
  }
  return [...values]
    .filter(([, { size }]) => size > 1)
    .sort(([, a], [, b]) => b.size - a.size)
    .map(([name]) => name);
}

/** What made the story large, if the check of one seed is not complete. */
export function notesOn({ isFinished, isExact, frontier, proof }: SeedProgress): string[] {
  const { phase, gaps = [], query } = proof instanceof KitProof ? proof : ({} as Partial<KitProof>);
  if (isFinished && (phase === 'proved' || (isExact && !proof?.isWider?.()))) return [];
  const notes = gaps.slice(0, MAX_GAPS).map(({ message }) => `${message}.`);
  if (phase === 'learning') notes.push('It was still learning what the story’s functions do.');
  if (phase === 'proving') notes.push(`It was proving the story, with ${query?.open} questions open.`);
  if (query?.variables.length && (phase === 'proving' || gaps.some(({ kind }) => kind === 'memory')))
    notes.push(
      `The question in hand depends on ${listed([...new Set(query.variables)])}. Narrow their ranges, or check from a later save.`,
    );
  const varied = phase === 'proving' || gaps.length > 0 ? [] : mostVaried(frontier);
  if (varied.length > 0) notes.push(`The variables with the most values are ${listed(varied)}.`);
  return notes;
}
