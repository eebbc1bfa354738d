import type { Script } from '../../authoring';
import { type Job, kit } from './kit';
import { SAFES } from './locks';
import { dollars } from './money';

// One more safe. Gerald keeps the security desk talking, and each of his questions buys one move.

const { change, goTo, narrate, notice, option, pick, say, set } = kit;

export const MOST_QUESTIONS = 5;

const questionsFor = ({ bags }: Job, seed: string): number => pick(seed, `gerald/${bags}`, [3, 4, MOST_QUESTIONS]);

export const geraldRings: Script<Job> = [
  say('Gerald', 'Me again! They gave me your mobile. It’s the printer.'),
  narrate('You transfer him to Inkwell’s security desk. The man who was reaching for the shutters picks up.'),
];

/** All that the player needs to judge the gamble. */
export const odds: Script<Job> = (job, seed) => {
  const safe = SAFES[job.bags];
  return (
    safe &&
    notice(
      'system',
      `Gerald has ${questionsFor(job, seed)} questions left, and each buys one move. ${safe.name} holds ${dollars(safe.loot)}, and won’t talk now. It has strength ${safe.strength}, zaps for ${safe.zap} and takes ${safe.moves.length} moves if you play safe. Run out, and it could cost you half of everything.`,
    )
  );
};

export const oneMore = option('one-more', 'One more safe', { when: ({ bags }) => bags < SAFES.length }, (job, seed) => [
  say('Jacques', 'Those are the words on my father’s grave. Go.'),
  set({ dithers: 0, target: job.bags + 1, questions: questionsFor(job, seed) }),
  goTo('safe'),
]);

/** Spends one of Gerald's questions, if he is holding the shutters up. */
export const spendQuestion: Script<Job> = ({ questions }) =>
  questions > 0 && [
    change({ questions: -1 }),
    questions === 1 && [
      say('Gerald', 'No, that’s everything. Bye now.'),
      notice('error', 'The shutters come down.'),
      goTo('fallback'),
    ],
  ];

export const movesLeft: Script<Job> = ({ questions }) => questions > 0 && notice('system', `Moves left: ${questions}.`);
