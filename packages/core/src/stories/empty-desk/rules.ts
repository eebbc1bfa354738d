import type { Rules } from '../rules';
import { NAME_LOST_BELOW_MEMORY } from './classmate';
import type { Day, SceneId } from './kit';
import { KEEPER_BELOW_SANITY } from './mind';
import { BLISS_OVER_SANITY } from './night';

const AFTER_THE_HOUSE: readonly SceneId[] = [
  'night',
  'photos',
  'ignorance-is-bliss',
  'the-keeper',
  'equivalent-exchange',
];

export const always: Rules<Day, SceneId> = {
  'The truth is not known before the phone is unlocked': ({ truth }, at) => !truth || AFTER_THE_HOUSE.includes(at),
  'The Keeper is for those too shaken to trade': ({ sanity }, at) =>
    at !== 'the-keeper' || sanity < KEEPER_BELOW_SANITY,
  'A trade is made only by someone fit to bargain': ({ sanity }, at) =>
    at !== 'equivalent-exchange' || sanity >= KEEPER_BELOW_SANITY,
  'Whoever has heard the name is never said to have lost it': ({ truth, memory, sanity }, at) =>
    at !== 'night' || !truth || memory >= NAME_LOST_BELOW_MEMORY || sanity <= BLISS_OVER_SANITY,
};
