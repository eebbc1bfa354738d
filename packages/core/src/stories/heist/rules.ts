import type { Rules } from '../rules';
import type { Job, SceneId } from './kit';

export const always: Rules<Job, SceneId> = {
  'The battery dies only in the ending that says so': ({ battery }, at) => (battery === 0) === (at === 'locked-out'),
  'With two bags, any exit will do': ({ bags }, at) => at !== 'caught' || bags > 2,
  'Jacques asks only for ornaments that you have': ({ bags }, at) => at !== 'van' || bags >= 2,
  'Gerald counts your moves only at a safe that will not talk': ({ questions }, at) =>
    questions === 0 || at === 'safe' || at === 'locked-out',
  'Every bag makes it out of a clean getaway': ({ loss }, at) => at !== 'clean-getaway' || loss === 'none',
  'Every safe that opens is remembered as talked round or forced': ({ bags, method }) =>
    (bags === 0) === (method === 'none'),
  'Jacques confides only in someone who has listened': ({ fate, method }) => fate !== 'returned' || method !== 'force',
};
