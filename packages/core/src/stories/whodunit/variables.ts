import { JAR_GOLD } from './day';
import { CLUE_IDS } from './first/clues';
import { FULL_HEALTH } from './hammer';
import { DAYS, kit } from './kit';
import { NIGHTS } from './nights';
import { MOST_MOVES } from './second/spring';
import { SUSPECTS } from './suspects';

const { count, flag, oneOf, stat, wording } = kit;

const STARTING_GOLD = 10;

const oneOfFour = count({ max: SUSPECTS.length - 1 });
const fourBits = count({ max: 2 ** SUSPECTS.length - 1 });

export const variables = {
  health: stat('Health', { start: FULL_HEALTH, max: FULL_HEALTH }),
  gold: stat('Gold', { start: STARTING_GOLD, max: STARTING_GOLD + JAR_GOLD, meter: false }),
  days: stat('Days', { start: DAYS, max: DAYS, meter: false }),
  night: count({ min: 1, max: NIGHTS.length }),
  met: flag(),
  killer: oneOfFour,
  lastKiller: count({ max: SUSPECTS.length }),
  alibis: oneOfFour,
  turn: oneOfFour,
  scissors: flag(),
  rude: wording(flag()),
  thief: wording(flag()),
  confessed: fourBits,
  tapeShows: oneOf('height', 'head'),
  tapeRoom: oneOf('cellar', 'office'),
  torch: flag(),
  key: flag(),
  firstAid: oneOf('no', 'packed', 'used'),
  tape: flag(),
  trace: flag(),
  stories: flag(),
  book: flag(),
  list: flag(),
  friends: flag(),
  searched: flag(),
  news: wording(oneOf('none', ...CLUE_IDS)),
  understood: flag(),
  way: oneOfFour,
  breakers: fourBits,
  prints: flag(),
  box: flag(),
  tray: flag(),
  moves: count({ max: MOST_MOVES }),
  hideout: oneOfFour,
  disputed: count({ max: 2 }),
  told: flag(),
  found: flag(),
};
