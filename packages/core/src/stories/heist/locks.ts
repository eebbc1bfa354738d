import type { Script } from '../../authoring';
import type { DuelMove, DuelOpponent } from '../../minigames/duel';
import type { Job } from './kit';
import * as pictures from './pictures';
import { CANCELLATION, ESCALATION, PASSWORD_RESET, POWER_CYCLE, SMALL_PRINT, type Ticket } from './tickets';

export interface Lock extends DuelOpponent {
  /** The battery that its zap takes. */
  readonly zap: number;
  /** A strike is a threat, a brace is a refusal and an opening is a distraction. No two safes say so in the same words. */
  // A lock keeps the tell of a move that it no longer makes, since an older save may hold that move.
  readonly tells: Readonly<Partial<Record<DuelMove, readonly string[]>>>;
}

export interface Safe extends Lock {
  readonly loot: number;
  readonly picture: Script<Job>;
  readonly sight: string;
  readonly ticket: Ticket;
  readonly inside: string;
}

// Forcing every lock takes 14 attacks, and the battery pays for 9, so the player must choose which safes to fight.
export const GATEWAY: Lock = {
  name: 'The gateway',
  strength: 3,
  zap: 10,
  moves: ['strike', 'open', 'open'],
  tells: {
    strike: ['The gateway glares at you. A zap is coming.'],
    brace: ['The gateway clamps shut. Attacks will bounce.'],
    open: ['The gateway’s mind wanders. It’s wide open.', 'The gateway starts a screensaver. It’s wide open.'],
  },
};

export const SAFES: readonly Safe[] = [
  {
    name: 'The Petty Cash',
    strength: 3,
    zap: 10,
    loot: 500,
    moves: ['strike', 'open', 'open'],
    picture: pictures.pettyCash,
    sight: 'The Petty Cash is small, beige and three weeks from retirement.',
    tells: {
      strike: ['‘I’m afraid this may sting,’ it says, and rolls up a sleeve.'],
      open: ['It gets out a caravan brochure.', 'It hunts for its glasses, which it’s wearing.'],
    },
    ticket: PASSWORD_RESET,
    inside: 'The door creaks open on some damp notes.',
  },
  {
    name: 'The Middle Manager',
    strength: 4,
    zap: 15,
    loot: 1250,
    moves: ['strike', 'brace', 'open', 'open'],
    picture: pictures.middleManager,
    sight: 'The Middle Manager has a keypad with nine buttons, of which one does anything.',
    tells: {
      strike: ['It has some feedback for you, and it’s winding up to deliver it.'],
      brace: ['It folds its arms. Nothing gets through until the review.'],
      open: ['It dials into another meeting.', 'It turns round to admire a pie chart.'],
    },
    ticket: ESCALATION,
    inside: 'It swings open, and takes the credit.',
  },
  {
    name: 'The Subscription',
    strength: 4,
    zap: 20,
    loot: 2000,
    moves: ['strike', 'strike', 'open', 'open'],
    picture: pictures.subscription,
    sight: 'The Subscription took one click to lock.',
    tells: {
      strike: [
        'Your free trial ends in three, two, one…',
        'It says you’re about to be charged. Your hair stands on end.',
      ],
      open: ['It’s buffering.', 'It’s stuck in an advert that even it can’t skip.'],
    },
    ticket: CANCELLATION,
    inside: 'It opens, and is sorry to see you go.',
  },
  {
    name: 'The Legal Department',
    strength: 6,
    zap: 25,
    loot: 3500,
    moves: ['strike', 'strike', 'open', 'open', 'open'],
    picture: pictures.legalDepartment,
    sight: 'The Legal Department is oak-panelled. By looking at it you have agreed to its terms.',
    tells: {
      strike: ['It lifts a gavel over your fingers.', 'It asks for your next of kin.'],
      brace: ['It has no comment, and its case is watertight.'],
      open: [
        'It loses its place in a footnote.',
        'It goes to lunch, and bills for it.',
        'It leaves a loophole the size of a van.',
      ],
    },
    ticket: SMALL_PRINT,
    inside: 'It opens, admitting nothing.',
  },
  {
    name: 'The Inkwell 9001',
    strength: 6,
    zap: 30,
    loot: 6000,
    moves: ['strike', 'strike', 'open', 'open', 'open'],
    picture: pictures.inkwell,
    sight: 'The last safe has a paper tray. It’s an Inkwell 9001, and it knows who you are.',
    tells: {
      strike: [
        'NON-GENUINE BURGLAR DETECTED. Every nozzle swivels your way.',
        'A red dot appears on your shirt. It’s a laser printer.',
      ],
      open: [
        'ALIGNING HEADS. PLEASE WAIT.',
        'It’s wandered off to look for the network.',
        'It’s worrying about a jam in a tray it doesn’t have.',
      ],
    },
    ticket: POWER_CYCLE,
    inside:
      'It goes dark. You count to ten and turn it on again, and it opens like a lamb. Behind the money, floor to ceiling, is cyan.',
  },
];

/** The safe in hand. */
export function currentSafe({ bags }: Job): Safe {
  const found = SAFES[bags];
  if (!found) throw new RangeError('Every safe is already open.');
  return found;
}
