import { GAME_WORDS } from '../../messages/game-words';
import { dollDestroyed, killed, killerCaught, outOfTime, wrongVote } from './endings';
import { scenes as firstNight } from './first/scenes';
import { journal } from './journal';
import { kit } from './kit';
import { migrate } from './migrate';
import { night, nightAfter, otherNights } from './nights';
import { scenes as secondNight } from './second/scenes';
import { scenes as thirdNight } from './third/scenes';
import { variables } from './variables';

export const whodunit = kit.story({
  id: 'whodunit',
  title: 'Wind Me Up',
  blurb: 'Four suspects, three days and a killer doll called Chuckles. A whodunit of about 5 minutes.',
  version: 3,
  migrate,
  follows: 'whodunit',
  carry: ({ ending, variables: { night, found, killer } }) => ({
    night: nightAfter(ending, { night: Number(night), found: found === true }),
    lastKiller: Number(killer) + 1,
  }),
  messages: {
    playNext: () => 'Choose your next night',
    statChange: (delta, label) => GAME_WORDS.statChange(delta, label === 'Days' ? 'Day' : label),
  },
  start: 'night',
  numbersOnly: true,
  variables,
  scenes: {
    night,
    'other-nights': otherNights,
    ...firstNight,
    ...secondNight,
    ...thirdNight,
    'doll-destroyed': dollDestroyed,
    'killer-caught': killerCaught,
    'wrong-vote': wrongVote,
    killed,
    'out-of-time': outOfTime,
  },
  journal,
});
