import { type Game, storySeedOf } from '../engine/game';
import { STORY_SEED } from '../engine/load-state';
import { lookUp } from '../engine/table';
import { integerValue, type Value } from '../engine/values';
import type { InkObject } from '../inkjs';
import { isCommand, isDraw, isShuffle } from '../script/objects';
import type { Script } from '../script/script';
import { wholeFlowOf } from './control-flow';

/** When the proof's random draws follow a seed, as they do in play. At any other time, each may have any outcome. */
export type Seeding = 'never' | 'after-seed-random' | 'always';

/** A search's `storySeed` until `SEED_RANDOM` has run. It is kept there so that inkjs puts it back after looking ahead. */
export const UNSEEDED: Value = integerValue(Number.NaN);

export function seedingOf(
  script: Script,
  wording: ReadonlySet<InkObject>,
  from: Game | undefined,
  hasEntries: boolean,
): Seeding {
  const draws = script.objects.filter((object) => isDraw(object) && !wording.has(object));
  // A save does not say what a shuffle has dealt, other than by its seed.
  if (from && draws.some(isShuffle)) return 'always';
  const isSeeder = (object: InkObject): boolean => isCommand(object, 'SeedRandom');
  if (draws.length === 0 || !script.objects.some(isSeeder)) return 'never';
  // A save or an entry may be in a knot that the opening does not lead to.
  if (from || hasEntries) return 'after-seed-random';
  const seedersAhead = wholeFlowOf(script).reachableBits((object) => (isSeeder(object) ? 1n : 0n));
  return seedersAhead(script.root) === 0n ? 'never' : 'after-seed-random';
}

/** Whether `SEED_RANDOM` has run in a real game. */
export const wasSeeded = ({ seed, values }: Game): boolean => lookUp(values, STORY_SEED) !== storySeedOf(seed);
