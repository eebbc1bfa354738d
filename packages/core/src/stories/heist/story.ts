import { CLUES } from './clues';
import { caught, cleanGetaway, declined, lockedOut, narrowEscape } from './endings';
import { MOST_QUESTIONS } from './gerald';
import { fallback, getaway, LAST_DITHER } from './getaway';
import { name, tool } from './home';
import { cut, MOST_HE_WILL_GIVE, OFFERED_CUT, offer, phone } from './jacques';
import { type Job, kit } from './kit';
import { SAFES } from './locks';
import { ornamentsIn, rewardNotice } from './master-switch';
import { migrate } from './migrate';
import { lootIn, percent } from './money';
import { EXITS, gateway, HOW_TO_DUEL, opened, safe, safeCount } from './on-site';
import { ticket } from './talking';
import { TOOLS } from './tools';
import { terms, van } from './van';
import { work } from './work';

const { count, entry, flag, oneOf, stat, story, text, wording } = kit;

const isEquipped = ({ stage }: Job): boolean => stage !== 'at-work';
const isBriefed = ({ stage }: Job): boolean => stage === 'briefed';
const isHired = ({ stage }: Job): boolean => stage === 'hired' || stage === 'briefed';

export const heist = story({
  id: 'heist',
  title: 'Have You Tried Turning It Off',
  blurb: 'A bored help-desk worker, a fixer called Jacques and five safes. A caper of 6 to 10 minutes.',
  version: 3,
  migrate,
  start: 'work',
  variables: {
    battery: stat('Battery', { start: 100, max: 100 }),
    loot: stat('Loot', { max: lootIn(SAFES.length), meter: false }),
    tool: oneOf('laptop', 'toaster', 'brick'),
    special: flag(true),
    target: count({ min: 2, max: SAFES.length }),
    bags: count({ max: SAFES.length }),
    method: wording(oneOf('none', 'talk', 'force', 'both', 'unknown')),
    stumped: wording(flag()),
    loss: oneOf('none', 'last-bag', 'half', 'bribe'),
    fate: wording(oneOf('hidden', 'lost', 'sold', 'pressed', 'returned')),
    dithers: count({ max: LAST_DITHER }),
    halfway: flag(),
    questions: count({ max: MOST_QUESTIONS }),
    name: wording(text('Player')),
    cut: wording(count({ start: OFFERED_CUT, max: MOST_HE_WILL_GIVE })),
    stage: wording(oneOf('at-work', 'equipped', 'hired', 'briefed')),
  },
  scenes: {
    work,
    name,
    tool,
    phone,
    offer,
    cut,
    gateway,
    'safe-count': safeCount,
    safe,
    ticket,
    opened,
    getaway,
    fallback,
    van,
    terms,
    declined,
    'locked-out': lockedOut,
    caught,
    'narrow-escape': narrowEscape,
    'clean-getaway': cleanGetaway,
  },
  journal: {
    tool: entry({
      label: ({ tool }) => `Your ${TOOLS[tool].noun}`,
      when: isEquipped,
      text: ({ tool }) => `${TOOLS[tool].remark} ${TOOLS[tool].move}: ${TOOLS[tool].rule}`,
    }),
    work: entry({ label: 'Your notepad', when: isEquipped, text: CLUES.notepad }),
    gerald: entry({
      label: 'Friday at work',
      when: isEquipped,
      text: (job, seed) => `${CLUES.mouseMat(job, seed)} Gerald, on the printer: ‘${CLUES.gerald(job, seed)}’`,
    }),
    notice: entry({ label: 'The printer’s notice', when: isEquipped, text: (_, seed) => rewardNotice(seed) }),
    fridge: entry({ label: 'The fridge', when: isEquipped, text: CLUES.fridge }),
    job: entry({
      label: 'The job',
      when: isHired,
      text: (job) =>
        `Open Inkwell’s safes, for ${percent(job.cut)}. Jacques brings the bags and a lanyard. ${HOW_TO_DUEL}`,
    }),
    jacques: entry({
      label: 'Jacques',
      when: isHired,
      text: (job, seed) => `‘I need one minute. Two, if I am honest.’ ‘${CLUES.visit(job, seed)}’`,
    }),
    outside: entry({ label: 'Inkwell House', when: isBriefed, text: CLUES.lateWorkers }),
    cat: entry({ label: 'The cat', when: isBriefed, text: 'Admin has come too, in a bag.' }),
    exits: entry({
      label: 'The exits',
      when: isBriefed,
      text: `${EXITS} With two bags, any will do. The wrong one costs you a third bag, and with four you are caught.`,
    }),
    ornaments: entry({
      label: 'Your pockets',
      when: ({ bags }) => bags >= 2,
      text: (_, seed) => `${ornamentsIn(0, seed)} ${ornamentsIn(1, seed)}`,
    }),
  },
});
