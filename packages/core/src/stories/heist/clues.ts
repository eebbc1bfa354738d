import { shuffled } from '../../engine/random';
import { type Job, kit } from './kit';

// What is planted at work, at home and on the phone, for the tickets to use. The seed varies all of it.

const { pick } = kit;

export type Four<T> = readonly [T, T, T, T];

type Employee = readonly [name: string, habit: string, sign: string];

export const STAFF: Four<Employee> = [
  ['Colin', 'cycles everywhere', 'A bicycle is chained to the railings.'],
  ['Dawn', 'smokes cigars', 'A red dot glows and fades on a balcony.'],
  ['Keith', 'microwaves fish', 'The air vents smell of hot haddock.'],
  ['Priya', 'is learning the tuba', 'High up, something goes oom, and after some thought, pah.'],
];

/** Inkwell's staff, from the bottom up. */
export const ranks = (seed: string): Four<Employee> => shuffled(seed, 'ranks', STAFF);

/** Which of the top two is working late. So is the most junior, as a decoy. */
export const seniorOnSite = (seed: string): Employee => ranks(seed)[pick(seed, 'late', [2, 3] as const)];

/** Whether even-numbered clauses are the ones that are void at weekends. */
export const isEvenVoid = (seed: string): boolean => pick(seed, 'clauses', [true, false]);

type Fiddle = readonly [order: string, done: string];

export const FIDDLES: readonly [Fiddle, Fiddle, Fiddle] = [
  ['Pull the tray out', 'pulled the tray out'],
  ['Hold down Cancel', 'held down Cancel'],
  ['Lift the lid', 'lifted the lid'],
];

/** The two things that turn an Inkwell off, in order, and then the one that does not. */
export const ritual = (seed: string): typeof FIDDLES => shuffled(seed, 'ritual', FIDDLES);

type Excuse = readonly [excuse: string, reply: string];

export const EXCUSES: Four<Excuse> = [
  ['I can’t afford it', 'We now accept furniture.'],
  ['I’m moving abroad', 'We deliver to Peru.'],
  ['I have died', 'Our condolences. The cat inherits.'],
  ['I don’t own a printer', 'One is on its way, at your expense.'],
];

/** The excuse that Inkwell has no answer to, and then the three that you have tried. */
export const excuses = (seed: string): Four<Excuse> => shuffled(seed, 'excuses', EXCUSES);

/** When Jacques last called on Inkwell. */
export const lastVisit = (seed: string): number => pick(seed, 'visit', [1996, 1998, 2001]);

/** How many biscuits he admits to, which is half of what he took. */
export const biscuits = (seed: string): number => pick(seed, 'biscuits', [2, 3, 4, 6]);

/** Each clue, in the words that both its scene and the journal use. */
export const CLUES = {
  notepad: (_, seed) => {
    const [junior, manager, boss, owner] = ranks(seed).map(([name]) => name);
    return `Six years on hold to Inkwell have filled your notepad. ${boss} is terrified of ${owner}. ${junior} fetches ${manager}’s coffee. ${manager} has to ask ${boss} for days off. ${STAFF.map(([name, habit]) => `${name} ${habit}.`).join(' ')}`;
  },
  lateWorkers: (_, seed) => {
    const late = [ranks(seed)[0], seniorOnSite(seed)];
    return `Two windows are still lit. ${STAFF.flatMap((each) => (late.includes(each) ? each[2] : [])).join(' ')}`;
  },
  mouseMat: (_, seed) =>
    `Your mouse mat is the Inkwell warranty. ‘${isEvenVoid(seed) ? 'Even' : 'Odd'}-numbered clauses are void at weekends, and the others on weekdays.’`,
  gerald: (_, seed) => {
    const [first, second, useless] = ritual(seed);
    return `It won’t go off. I ${useless[1]}, and it ordered more ink. There! It went when I ${second[1]}. Mind you, that did nothing until I’d ${first[1]}.`;
  },
  fridge: (_, seed) =>
    `You’ve tried three excuses to cancel your Inkwell ink plan. The replies are on the fridge. ${excuses(seed)
      .slice(1)
      .map(([, reply]) => `‘${reply}’`)
      .join(' ')}`,
  visit: (_, seed) =>
    `I was inside once before, in ${lastVisit(seed)}. They caught me in the basement, and had to let me go. The little safe offered me a biscuit, and I took ${biscuits(seed)}.`,
} as const satisfies Record<string, (job: Job, seed: string) => string>;
