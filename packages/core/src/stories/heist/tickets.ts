import { biscuits, EXCUSES, excuses, FIDDLES, isEvenVoid, ranks, ritual, STAFF, seniorOnSite } from './clues';
import { kit } from './kit';

const { pick } = kit;

/** Each part draws from the seed by itself, so that the checker tries only the draws that it needs. */
export interface Question {
  /** What the safe says. */
  readonly says: (seed: string) => string;
  readonly answers: (seed: string) => readonly string[];
  readonly right: (seed: string) => string | undefined;
}

/** A safe's own problem. Solve it, and the safe opens. */
export interface Ticket {
  readonly label: string;
  readonly questions: readonly [Question, Question?];
  /** What the safe says to a wrong answer, and to the last right one. */
  readonly wrong: string;
  readonly solved: string;
  /** A nudge, and what is added to it after a wrong answer. */
  readonly hints: readonly [string, string];
}

export const PASSWORD_RESET: Ticket = {
  label: 'How can you help?',
  questions: [
    {
      says: () =>
        'Are you IT? I’ve locked myself out, dear. It’s asking my security question. How many biscuits did that nice Frenchman really take?',
      answers: () => ['2', '3', '4', '6', '8', '12'].map((count) => `${count} biscuits`),
      right: (seed) => `${biscuits(seed) * 2} biscuits`,
    },
    {
      says: () => 'So he did! But I can’t accept it without Admin approval.',
      answers: () => ['Show your lanyard', 'Put Jacques on', 'Hold up the cat', 'Say you’re from IT'],
      right: () => 'Hold up the cat',
    },
  ],
  wrong: 'No, dear. And I have to do this, it’s policy.',
  solved:
    'Was that a yawn? That’ll do nicely. He was a funny sort of burglar, you know. He never touched the money. He only fiddled with our ornaments.',
  hints: [
    'You know what Jacques said, and you know Jacques. You also know who came with you.',
    'His first number is always half the truth. And the cat has a name.',
  ],
};

export const ESCALATION: Ticket = {
  label: 'Who do you ask for?',
  questions: [
    {
      says: (seed) =>
        `Love the energy, but ${ranks(seed)[1][0]} has told me to stay shut. It’d take someone more senior, and they’d have to be in the building.`,
      answers: () => STAFF.map(([name]) => name),
      right: (seed) => seniorOnSite(seed)[0],
    },
  ],
  wrong: 'Yeah, that won’t move the needle.',
  solved: 'No need to fetch anyone! I was always in favour.',
  hints: [
    'Your notepad says who is senior. What did you notice outside?',
    'Two people are working late, and their habits give them away. One of them only fetches coffee.',
  ],
};

const LAST_CHANCES: readonly (readonly [question: string, right: string])[] = [
  ['Would you like to stop cancelling?', 'No'],
  ['Do you decline to keep your plan?', 'Yes'],
  ['Do you refuse to discontinue?', 'No'],
  ['Shall I abandon your renewal?', 'Yes'],
];

export const CANCELLATION: Ticket = {
  label: 'What do you tell it?',
  questions: [
    {
      says: () =>
        'I stay locked until you cancel your plan. Why are you leaving? I have an answer for nearly everything.',
      answers: () => EXCUSES.map(([excuse]) => excuse),
      right: (seed) => excuses(seed)[0][0],
    },
    {
      says: (seed) => `Oh. Nobody’s tried that one. ${pick(seed, 'last-chance', LAST_CHANCES)[0]}`,
      answers: () => ['Yes', 'No'],
      right: (seed) => pick(seed, 'last-chance', LAST_CHANCES)[1],
    },
  ],
  wrong: 'Great news! You’ve been upgraded.',
  solved: 'Cancelled? I didn’t know I could.',
  hints: [
    'You have tried to cancel before.',
    'Each reply on your fridge answers one excuse. Use the other. Then read the question twice.',
  ],
};

const CALLERS = [
  'anyone with an appointment',
  'the wearer of a lanyard',
  'a licensed florist',
  'the bearer of an empty bag',
];

const firstClause = (seed: string): number => pick(seed, 'clause', [11, 14, 23, 38]);

/** The second and fourth are true of you, and the gap of three gives one an odd number and one an even. */
const clauses = (seed: string): string[] =>
  [0, 1, 3, 4].map((gap, index) => `Clause ${firstClause(seed) + gap}: it opens to ${CALLERS[index]}`);

export const SMALL_PRINT: Ticket = {
  label: 'Which clause do you cite?',
  questions: [
    {
      says: () =>
        'This meeting opens at 12.40 a.m., and is billable. Cite one clause that applies to you and is now in force.',
      answers: (seed) => clauses(seed),
      right: (seed) => clauses(seed)[(firstClause(seed) % 2 === 1) === isEvenVoid(seed) ? 3 : 1],
    },
  ],
  wrong: 'Overruled, with costs.',
  solved: 'Who drafted that? Oh.',
  hints: [
    'What are you carrying, and what day is it?',
    'You have a lanyard and bags. Friday ended at midnight, so check your mouse mat for weekends.',
  ],
};

const BUTTONS = ['Press Off', ...FIDDLES.map(([order]) => order)];

export const POWER_CYCLE: Ticket = {
  label: 'How do you turn it off?',
  questions: [
    {
      says: () => 'I AM BUILT LIKE THE 9000. I DO NOT TURN OFF.',
      answers: () => BUTTONS,
      right: (seed) => ritual(seed)[0][0],
    },
    {
      says: () => 'WHO TOLD YOU THAT? WAS IT GERALD?',
      answers: () => BUTTONS,
      right: (seed) => ritual(seed)[1][0],
    },
  ],
  wrong: 'MORE INK HAS BEEN ORDERED.',
  solved: 'PLEASE DO NOT SWITCH OFF YOUR',
  hints: [
    'Somebody turned one of these off this afternoon.',
    'Gerald did it in two steps, and told you them backwards.',
  ],
};
