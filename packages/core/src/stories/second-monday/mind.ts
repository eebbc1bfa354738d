import type { Script } from '../../authoring';
import { kit, type Monday } from './kit';

const { change, intrusion, notice } = kit;

/** There are four trades, so from here neither stat can pass 100. */
export const START = 60;
const TRADE = 10;
/** With less Sanity you cannot wait for Abdullah, and with less Memory you cannot pay. */
export const ENOUGH = 30;
const NAME_SLIPS_BELOW_MEMORY = 40;

export const dig = change({ memory: +TRADE, sanity: -TRADE });
export const letGo = change({ memory: -TRADE, sanity: +TRADE });

/** What it costs to lose a witness. It always leaves enough Sanity for the digs that are left. */
export const hurt: Script<Monday> = ({ sanity }) => sanity > ENOUGH + TRADE && change({ sanity: -TRADE });

/** Warns when one side of the next trade would leave too little. */
export const tradeWarning: Script<Monday> = [
  ({ sanity }) =>
    sanity - TRADE < ENOUGH && [
      'You’re vibrating. Dig any more and you won’t be able to shut up tonight, and you’ve got a nasty feeling you’ll need to.',
      notice('warning', `A witness needs ${ENOUGH} Sanity to keep quiet.`),
    ],
  ({ memory, friend }) =>
    memory - TRADE < ENOUGH && [
      `You feel terrific, and it’s because there’s hardly any ${friend} left in you. Let go of any more and you’ll turn up tonight with empty pockets.`,
      notice('warning', `A witness needs ${ENOUGH} Memory to pay.`),
    ],
];

/** Your friend's name, as it comes to you in a thought. */
export function named({ memory, friend }: Monday): string {
  return memory < NAME_SLIPS_BELOW_MEMORY ? 'whatsit' : friend;
}

/** As Memory falls, the friendship shrinks. As Sanity falls, what you feel gets out. */
const SLIPS: readonly (readonly [stat: 'memory' | 'sanity', below: number, word: string, slip: string])[] = [
  ['memory', 60, 'best friend', 'classmate'],
  ['memory', 60, 'six years', 'a few months'],
  ['memory', 50, 'miss', 'mislaid'],
  ['sanity', 60, 'fine', 'furious'],
  ['sanity', 60, 'funny', 'cruel'],
  ['sanity', 50, 'joke', 'betrayal'],
  ['sanity', 50, 'laugh', 'cry'],
];
const SLIPPERY = new RegExp(`\\b(${SLIPS.map(([, , word]) => word).join('|')})\\b`, 'g');

export function distort(thought: string, monday: Monday): string {
  return thought.replace(SLIPPERY, (said) => {
    const slip = SLIPS.find(([stat, below, word]) => word === said && monday[stat] < below);
    return slip ? intrusion(slip[3]) : said;
  });
}

/** Says in plain narration what the slips show, so that a player who reads undistorted text misses nothing. */
export const SHRINKING = 'Uh-oh. When you think about the two of you now, the words come out a size smaller.';
export const LOOSENING =
  'Uh-oh. The lid’s loose. You go to think a nice word, and the one you really mean turns up instead.';

export const refusals = ['Love it. Not on the list, though.', 'Bold! No.', 'Nope. Nice try, brain.'];
