import { duel, type Script } from '../../authoring';
import type { DuelMove, DuelRound, DuelRules } from '../../minigames/duel';
import { movesLeft, spendQuestion } from './gerald';
import { type Job, kit } from './kit';
import type { Lock } from './locks';
import { TOOLS } from './tools';

const { change, cycle, goTo, narrate, notice, set } = kit;

export const ATTACK_COST = 10;

const HITS = [
  'You try ‘password’. Something gives.',
  'You tell it you’re from IT. It pales.',
  'You click ‘Remind me tomorrow’. It reels.',
  'You try ‘password1’. A direct hit.',
  'You ask for its mother’s maiden name. It breaks down.',
  'You reply all.',
  'You say ‘I’m in’, slightly early, and it’s too polite to argue.',
  'You set its clock to 1970. It has a flashback.',
  'You thump it on the side, where the warranty is.',
];
const CAUGHT_ZAPS = [
  'You forward the zap to Facilities.',
  'You set an out-of-office. The zap leaves a message.',
  'You stand on your rubber soles and think of Gerald.',
];
const WAITS = ['You wait. You’re trained in this.', 'You both stand there.', 'You hum some hold music.'];

const HINTS: Readonly<Record<DuelMove, string>> = {
  open: 'Its mind is elsewhere, so attack: that takes 2 strength.',
  strike: 'That is a threat: a zap is coming. Guarding stops it.',
  brace: 'It has shut itself tight, so an attack is wasted. Guarding is free.',
};

const ATTACKS: Readonly<Record<DuelMove, Script<Job>>> = {
  open: cycle('hits', HITS),
  strike: narrate('You get in one jab.'),
  brace: narrate('It bounces off, marked as spam.'),
};

const GUARDS: Readonly<Record<DuelMove, Script<Job>>> = {
  open: narrate('You guard against nothing, superbly.'),
  strike: cycle('zaps', CAUGHT_ZAPS),
  brace: cycle('waits', WAITS),
};

/** What the player's choice did, and what it cost. */
function outcome({ choice, move }: DuelRound): Script<Job> {
  if (choice === 'special') {
    return ({ tool }) => [
      narrate(TOOLS[tool].used(move)),
      set({ special: false }),
      change({ battery: TOOLS[tool].charge }),
    ];
  }
  if (choice === 'guard') return GUARDS[move];
  return [ATTACKS[move], change({ battery: -ATTACK_COST })];
}

/** An attack and the strongest zap together take this much. */
const LOW_BATTERY = 40;
const RUNNING_LOW = notice('warning', 'Battery low.');
const NEARLY_FLAT = notice('warning', 'Battery low. One attack or zap will finish it.');

const warningAt = (battery: number): Script<Job> =>
  battery <= LOW_BATTERY && (battery <= ATTACK_COST ? NEARLY_FLAT : RUNNING_LOW);

export const lowBattery: Script<Job> = ({ battery }) => warningAt(battery);

const FLAT = goTo('locked-out');

/** Follows whatever has drained the battery. */
export const checkBattery: Script<Job> = ({ battery }) => (battery === 0 ? FLAT : warningAt(battery));

/** The lock's zap lands. */
export function zapped({ zap }: Lock): Script<Job> {
  return [notice('error', 'Zap. You can taste your fillings.'), change({ battery: -zap })];
}

function tell(lock: Lock, move: DuelMove): Script<Job> {
  return cycle(`${move}-${lock.name.split(' ')[1]}`, lock.tells[move] ?? ['']);
}

/** A duel with a lock, paid for in battery. */
export function lockDuel(
  lockOf: (job: Job) => Lock,
  onWin: Script<Job>,
  others?: DuelRules<Job>['others'],
): ReturnType<typeof duel<Job>> {
  return duel<Job>({
    opponent: lockOf,
    tell: (move) => [movesLeft, (job) => tell(lockOf(job), move)],
    special: {
      label: ({ tool }) => `${TOOLS[tool].move} (special)`,
      when: ({ special }) => special,
      effect: (move, { tool }) => TOOLS[tool].effect(move),
    },
    others,
    onRound: (round) => [
      outcome(round),
      round.isStruck && ((job) => zapped(lockOf(job))),
      (round.isStruck || round.choice === 'attack') && checkBattery,
      round.strength > 0 && spendQuestion,
    ],
    onWin,
    hint: (move, strength) =>
      move === 'strike' && strength === 1
        ? 'It has 1 strength left. An attack opens it before it can zap.'
        : HINTS[move],
  });
}
