import type { Rules } from '../rules';
import { isSolvable } from './first/clues';
import { PRIZES } from './first/prizes';
import type { SceneId, Stay } from './kit';

/** Where the story speaks of the accused as the killer. */
const AFTER_A_RIGHT_VOTE: readonly SceneId[] = [
  'motive',
  'showdown',
  'curtain',
  'how',
  'why',
  'second-showdown',
  'hideout',
  'nine',
  'reunion',
  'doll-destroyed',
  'killer-caught',
];

const isWon = (at: SceneId): boolean => at === 'doll-destroyed' || at === 'killer-caught';

export const always: Rules<Stay, SceneId> = {
  'You die when your health is gone, and only then': ({ health }, at) => (health === 0) === (at === 'killed'),
  'Only the one whom you accused confesses': (stay, at) =>
    !AFTER_A_RIGHT_VOTE.includes(at) || stay.turn === stay.killer,
  'Nobody is asked about a list that they have not found': (stay, at) => at !== 'motive' || stay.list,
  'A guess with neither clues nor motive convicts nobody': (stay, at) =>
    at !== 'showdown' || stay.understood || isSolvable(stay),
  'On the second night, the scissors are never out of reach': (stay) =>
    stay.night !== 2 || stay.scissors || stay.gold >= PRIZES.scissors.price,
  'The second night ends with a tape that you have found': (stay, at) => !isWon(at) || stay.night !== 2 || stay.tray,
  'A snip takes scissors: yours, or Mr Pym’s': (stay, at) => at !== 'doll-destroyed' || stay.scissors || stay.found,
};
