import type { DuelMove, DuelOpponent } from '../../minigames/duel';

export interface Lock extends DuelOpponent {
  /** The battery that its zap takes. */
  readonly zap: number;
  /** Every strike crackles, every brace clamps and every opening drifts, so that what is learnt once holds. */
  readonly tells: Readonly<Partial<Record<DuelMove, readonly string[]>>>;
}

interface Safe extends Lock {
  readonly loot: number;
  readonly sight: string;
  readonly inside: string;
}

// Each lock falls to three attacks on its openings and has at most six moves, so good play takes three to six rounds.
export const GATEWAY: Lock = {
  name: 'The gateway',
  strength: 5,
  zap: 10,
  moves: ['strike', 'brace', 'open', 'open', 'open'],
  tells: {
    strike: ['The gateway crackles. A zap is coming.'],
    brace: ['The gateway clamps shut. Attacks will bounce.'],
    open: ['The gateway drifts off. It is wide open.', 'The gateway drifts into a screensaver. It is wide open.'],
  },
};

export const SAFES: readonly Safe[] = [
  {
    name: 'The Petty Cash',
    strength: 5,
    zap: 10,
    loot: 500,
    moves: ['strike', 'open', 'open', 'open'],
    sight: 'The Petty Cash is small, beige and three weeks from retirement.',
    tells: {
      strike: ['It crackles apologetically.'],
      open: [
        'It drifts into thoughts of its garden.',
        'It drifts off to look at caravans.',
        'It drifts back to 1988, a good year for coins.',
      ],
    },
    inside: 'Inside are some damp notes and a leaving card that nobody has signed.',
  },
  {
    name: 'The Middle Manager',
    strength: 5,
    zap: 15,
    loot: 1250,
    moves: ['strike', 'brace', 'open', 'open', 'open'],
    sight: 'The Middle Manager has a keypad with nine buttons, of which one does anything.',
    tells: {
      strike: ['It crackles, as per its last warning.'],
      brace: ['It clamps down, pending a review.'],
      open: [
        'It drifts off to a meeting.',
        'It drifts off to a meeting about the meeting.',
        'It drifts away to touch base.',
      ],
    },
    inside: 'It swings open, and takes the credit.',
  },
  {
    name: 'The Subscription',
    strength: 5,
    zap: 20,
    loot: 2000,
    moves: ['strike', 'strike', 'open', 'open', 'open'],
    sight: 'The Subscription took one click to lock.',
    tells: {
      strike: ['It crackles. Your free trial is ending.', 'It crackles. This zap renews automatically.'],
      open: [
        'It drifts into an advertisement.',
        'It drifts off, wondering if you are still watching.',
        'It drifts away to raise its prices.',
      ],
    },
    inside: 'It opens, is sorry to see you go, and asks why.',
  },
  {
    name: 'The Legal Department',
    strength: 6,
    zap: 25,
    loot: 3500,
    moves: ['strike', 'strike', 'brace', 'open', 'open', 'open'],
    sight: 'The Legal Department is oak-panelled. By looking at it you have agreed to its terms.',
    tells: {
      strike: ['It crackles, without prejudice.', 'It crackles, heretofore.'],
      brace: ['It clamps shut and has no comment.'],
      open: ['It drifts into Latin.', 'It drifts off to lunch, and bills for it.', 'It drifts into a footnote.'],
    },
    inside: 'It opens, admitting nothing.',
  },
  {
    name: 'The Inkwell 9001',
    strength: 6,
    zap: 30,
    loot: 6000,
    moves: ['strike', 'strike', 'strike', 'open', 'open', 'open'],
    sight: 'The last safe has a paper tray. It is an Inkwell 9001. It knows who you are.',
    tells: {
      strike: [
        'It crackles. It reports a jam in a tray that it does not have.',
        'It crackles. It has detected a non-genuine burglar.',
        'It crackles, and warms up for no reason.',
      ],
      open: [
        'It drifts off to align its heads.',
        'It drifts offline, while remaining plugged in.',
        'It drifts into printing a test page.',
      ],
    },
    inside:
      'It holds on by one last hinge. So you reach round the back, and turn it off, and turn it on again. Behind the money, floor to ceiling, is cyan.',
  },
];
