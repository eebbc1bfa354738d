import type { Script } from '../../authoring';
import { CLUES } from './clues';
import { ATTACK_COST, lockDuel, lowBattery } from './duels';
import { odds } from './gerald';
import { type Job, kit } from './kit';
import { currentSafe, GATEWAY, SAFES } from './locks';
import { ornamentsIn } from './master-switch';
import { dollars } from './money';
import * as pictures from './pictures';
import { TOOLS } from './tools';

const { askNumber, change, clear, goTo, heading, narrate, notice, option, pause, returnTo, say, scene, set } = kit;

export const HOW_TO_DUEL = `An attack costs ${ATTACK_COST} battery, and takes 2 strength off a distracted lock. Against a threat it takes 1, and a lock that survives zaps you. Guarding is free. Your special move works once, until you talk a safe open. At 0 battery you are locked out.`;

export const gateway = scene({
  enter: [
    pause(),
    clear(),
    heading('4. ON SITE'),
    narrate(
      'Midnight. Inkwell House is forty floors of black glass, faintly streaked. Outside is a van marked NORMAL FLORIST.',
    ),
    (job, seed) => narrate(CLUES.lateWorkers(job, seed)),
    narrate(
      'Jacques is smaller than his voice, and eating a pear with a knife. He gives you an earpiece, a stack of empty bags and a lanyard. Nobody, he says, has ever arrested a lanyard.',
    ),
    ({ tool }) =>
      narrate(
        `You plug the ${TOOLS[tool].noun} into the side door. The gateway wakes up and asks if you accept cookies.`,
      ),
    pictures.gateway,
    ({ name }) =>
      say(
        'Jacques',
        `Watch it, ${name}. Every lock shows what it is about to do. Only this one is so kind as to explain.`,
      ),
    notice('system', HOW_TO_DUEL),
  ],
  look: [
    narrate('The side door of Inkwell House. The gateway is in your way.'),
    notice('system', HOW_TO_DUEL),
    lowBattery,
  ],
  ask: lockDuel(
    () => GATEWAY,
    [notice('success', 'The door opens, and asks you to rate your experience.'), goTo('safe-count')],
  ),
});

export const EXITS =
  'The guard in the lobby waves through anyone who looks like IT. The smoke alarm is frightened of breakfast. The car park gate opens only to antiques.';

const PRICE_LIST = `They hold, in turn: ${SAFES.map(({ loot }) => dollars(loot)).join(', ')}.`;

const ruleOfBags = say(
  'Jacques',
  'About bags I am always honest. One safe, one bag. With two bags, any exit will do. With three, the wrong exit costs you one. With four, it costs you five to seven years.',
);

export const safeCount = scene({
  enter: [
    heading('5. THE SAFES'),
    narrate(
      'The lift says it’s processing your job, and cancels it. On the stairs, one of the empty bags starts purring. Admin has come to supervise.',
    ),
    narrate(`Five safes stand in a row in the basement, in order of self-importance. ${PRICE_LIST}`),
    ruleOfBags,
    say('Jacques', `So listen. ${EXITS}`),
    say(
      'Jacques',
      'And do the first two, whatever happens. If there are ornaments, put them in your pockets. I hate to leave a mess.',
    ),
    narrate(
      'Five machines, each with a problem. You haven’t the battery to fight them all, so for some you’ll have to do your job, and talk.',
    ),
    set({ stage: 'briefed' }),
  ],
  look: [narrate(`The basement, and five safes, each harder than the last. ${PRICE_LIST}`), ruleOfBags],
  hint: 'Two is safe. For all five, talk to the safes that you can answer, and keep your battery for the rest.',
  ask: askNumber(
    'How many will you try, from 2 to 5?',
    { min: 2, max: SAFES.length, samples: [2, 3, 4, 5] },
    (target) => [
      set({ target }),
      say(
        'Jacques',
        target === SAFES.length ? 'All of them. I shall fold down the seats.' : `${target}. Yes, yes, as you like.`,
      ),
      goTo('safe'),
    ],
  ),
});

/** Only an edited save can have opened more safes than it set out to. */
function checkTarget({ bags, target }: Job): undefined {
  if (bags >= target) throw new RangeError('Every safe is already open.');
}

const sizeUp: Script<Job> = (job) => [
  checkTarget(job),
  notice('system', `Safe ${job.bags + 1} of ${job.target}. Its zap takes ${currentSafe(job).zap} battery.`),
  currentSafe(job).picture,
  narrate(currentSafe(job).sight),
];

/** The safe in hand opens, whether it was fought or talked round. */
export const open = (how: 'talk' | 'force'): Script<Job> => [
  ({ method }) => method !== 'unknown' && set({ method: method === 'none' || method === how ? how : 'both' }),
  goTo('opened'),
];

export const opened = scene({
  enter: [
    (job) => [notice('success', currentSafe(job).inside), change({ loot: currentSafe(job).loot })],
    ({ bags }, seed) => bags < 2 && narrate(`You pocket its ornaments. ${ornamentsIn(bags, seed)}`),
    ({ bags }) => bags === 1 && say('Jacques', 'You have all four? Good. Good. And the money, of course.'),
    change({ bags: +1 }),
    set({ stumped: false }),
    ({ questions }) =>
      questions > 0 && [
        set({ questions: 0 }),
        say('Gerald', 'Oh, and while I’ve got you…'),
        odds,
        pause(),
        returnTo('getaway'),
      ],
    ({ bags, target }) => goTo(bags < target ? 'safe' : 'getaway'),
  ],
});

export const safe = scene({
  enter: sizeUp,
  look: [sizeUp, lowBattery],
  ask: lockDuel(currentSafe, open('force'), (isHurt) => [
    option(
      'talk',
      `Talk to it${isHurt ? ' (it gets its strength back)' : ''}`,
      { when: ({ questions }) => questions === 0 },
      goTo('ticket'),
    ),
  ]),
});
