import type { Script } from '../../authoring';
import { CLUES } from './clues';
import { type Job, kit } from './kit';
import { percent } from './money';
import { TOOLS } from './tools';

const { askNumber, goTo, heading, menu, narrate, option, say, scene, set, vary } = kit;

/** In hundredths of a per cent. */
export const OFFERED_CUT = 1500;
export const MOST_HE_WILL_GIVE = 3000;
const CUT_FOR_THE_GREEDY = 1250;

const RINGS = [
  'It stops. It starts again, somehow with an accent.',
  'It stops. The microwave starts ringing.',
  'A note slides under the door. It says, ‘Please.’',
  'It goes on ringing. It has all night.',
];
const CAT_ANSWERS = [
  'Admin pushes it to the edge of the table, and watches you.',
  'Admin sits on it. It rings, muffled.',
  'Admin marks it as a duplicate.',
  'Admin is out of the office.',
];

const ringAgain = vary('rings', RINGS);

export const phone = scene({
  enter: [heading('3. ON THE PHONE'), narrate('At nine, the landline rings. You didn’t know you had a landline.')],
  look: narrate('Your flat. The landline is ringing.'),
  hint: 'It will ring until you answer.',
  ask: menu('It is still ringing.', [
    option('answer', 'Answer it', [goTo('offer')]),
    option('ignore', 'Let it ring', ringAgain),
    option('cat', 'Let the cat get it', [vary('cat', CAT_ANSWERS), ringAgain]),
  ]),
});

function hired(cut: number): Script<Job> {
  return [
    set({ cut, stage: 'hired' }),
    say('Jacques', 'Midnight. Wear something forgettable. Yes, that.'),
    goTo('gateway'),
  ];
}

export const offer = scene({
  enter: (job, seed) => [
    say(
      'Jacques',
      `${job.name}? ${job.name.toLowerCase() === 'gerald' ? 'Another one? No matter. ' : ''}I am Jacques. I arrange for things to be elsewhere. I need one minute. Two, if I am honest. What do you work with?`,
    ),
    narrate('You tell him. There’s a pause, with a cigarette in it.'),
    say('Jacques', TOOLS[job.tool].verdict),
    say(
      'Jacques',
      'Inkwell Printers has two and a half safes at head office. Five, if I am honest. In them is the money from the cyan. There was always cyan, my friend. The cartridges are full.',
    ),
    narrate('You’re on your feet.'),
    say('Jacques', CLUES.visit(job, seed)),
    say(
      'Jacques',
      'I rang your help desk six times, doing the voice of Gerald. Twelve, if I am honest. You never once screamed.',
    ),
    say('Jacques', `You open, I drive. I can spare you ${percent(OFFERED_CUT)}.`),
  ],
  look: narrate(`Jacques wants you to open the safes at Inkwell Printers, for ${percent(OFFERED_CUT)}.`),
  hint: 'Refusing ends the story. Listen to what happens to his numbers when he is honest.',
  ask: menu('Well?', [
    option('accept', 'Accept', [
      say('Jacques', 'No haggling? In thirty years, you are the first. You may choose the radio station.'),
      hired(OFFERED_CUT),
    ]),
    option('haggle', 'Haggle', [goTo('cut')]),
    option('refuse', 'Refuse, and have an early night', [goTo('declined')]),
  ]),
});

function haggle(asked: number): Script<Job> {
  const cut = Math.round(asked * 100);
  if (cut > MOST_HE_WILL_GIVE) {
    return [
      narrate('He laughs until he has to put the phone down. You hear him tell someone else.'),
      say('Jacques', `${percent(CUT_FOR_THE_GREEDY)}. The difference is for the entertainment.`),
      hired(CUT_FOR_THE_GREEDY),
    ];
  }
  const reply =
    cut > OFFERED_CUT ? 'It is robbery. I am so proud.' : 'Nobody has ever haggled in that direction. I accept.';
  return [
    say('Jacques', `${percent(cut)}. ${cut === OFFERED_CUT ? 'A hard bargain, and familiar.' : reply}`),
    hired(cut),
  ];
}

/** Jacques halves every number until he is pressed, which is all that he says about his limit. */
const nameIt = say(
  'Jacques',
  'Name it. But ask for more than I have, and you get less. It has happened to four people. Eight, if I am honest.',
);

export const cut = scene({
  enter: nameIt,
  look: [narrate(`Jacques has offered ${percent(OFFERED_CUT)}, and you have put him on hold.`), nameIt],
  hint: `The truth is always double what he says first. So he can spare ${percent(MOST_HE_WILL_GIVE)}.`,
  ask: askNumber('Your cut, in per cent?', { min: 0, max: 100, decimals: 2, samples: [0, 15, 16.15, 30.01] }, haggle),
});
