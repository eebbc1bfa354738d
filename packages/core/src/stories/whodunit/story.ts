import { CASES, SUSPECTS } from './case';
import { CLUE_IDS, CLUES, looks } from './clues';
import { bedroom, FULL_HEALTH, parcel, stairs } from './doll';
import { dollDestroyed, killed, killerCaught, outOfTime, wrongVote } from './endings';
import { DAYS, kit, type Stay } from './kit';
import { doll } from './opening';
import { machine, PRIZES, passing } from './prizes';
import { cellar, JAR_GOLD, lounge, morning, office, workshop } from './search';
import { evening, showdown, vote } from './vote';

const { count, entry, flag, oneOf, stat, story, wording } = kit;

const STARTING_GOLD = 10;

function item(label: string, text: string, when: (stay: Stay) => boolean): ReturnType<typeof entry> {
  return entry({ label, text, when });
}

export const whodunit = story({
  id: 'whodunit',
  title: 'Wind Me Up',
  blurb: 'Four suspects, three days and a killer doll called Chuckles. A whodunit of about 5 minutes.',
  start: 'doll',
  numbersOnly: true,
  variables: {
    health: stat('Health', { start: FULL_HEALTH, max: FULL_HEALTH }),
    gold: stat('Gold', { start: STARTING_GOLD, max: STARTING_GOLD + JAR_GOLD, meter: false }),
    days: stat('Days', { start: DAYS, max: DAYS, meter: false }),
    deal: count({ max: CASES - 1 }),
    torch: flag(),
    key: flag(),
    scissors: flag(),
    firstAid: oneOf('no', 'packed', 'used'),
    tape: flag(),
    trace: flag(),
    stories: flag(),
    book: flag(),
    friends: flag(),
    turn: count({ max: SUSPECTS.length - 1 }),
    searched: flag(),
    rude: wording(flag()),
    thief: wording(flag()),
  },
  scenes: {
    doll,
    morning,
    workshop,
    lounge,
    cellar,
    office,
    passing,
    machine,
    stairs,
    bedroom,
    parcel,
    evening,
    vote,
    showdown,
    'doll-destroyed': dollDestroyed,
    'killer-caught': killerCaught,
    'wrong-vote': wrongVote,
    killed,
    'out-of-time': outOfTime,
  },
  journal: {
    ...Object.fromEntries(
      SUSPECTS.map((suspect) => [
        `suspect-${suspect.id}`,
        entry({ label: suspect.name, text: `This suspect ${looks(suspect)}` }),
      ]),
    ),
    ...Object.fromEntries(CLUE_IDS.map((id) => [`clue-${id}`, entry({ ...CLUES[id], when: (stay) => stay[id] })])),
    'item-torch': item('Torch', PRIZES.torch.use, PRIZES.torch.isSold),
    'item-key': item('Key', PRIZES.key.use, PRIZES.key.isSold),
    'item-scissors': item('Scissors', PRIZES.scissors.use, PRIZES.scissors.isSold),
    'item-first-aid-kit': item('First-aid kit', PRIZES.firstAid.use, ({ firstAid }) => firstAid === 'packed'),
  },
});
