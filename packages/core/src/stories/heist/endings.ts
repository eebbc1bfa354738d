import type { Script } from '../../authoring';
import { type Job, kit } from './kit';
import { solution } from './master-switch';
import { dollars, pay, percent, takings } from './money';
import { TOOLS } from './tools';

const { ending, narrate, notice, say } = kit;

const payslip: Script<Job> = (job) => {
  const loot = takings(job);
  const { cut } = job;
  return notice(
    'success',
    `Your pay: ${percent(cut)} of ${dollars(loot)} is ${pay(loot, cut)}. Jacques keeps ${cut > 0 ? 'the rest' : 'the lot'}.`,
  );
};

export const declined = ending('Ticket Closed', ({ name, tool }) => [
  say('Jacques', `I understand, ${name}. I have another number here. The real Gerald.`),
  narrate(
    `You put the ${TOOLS[tool].noun} away and sleep for ten hours, with a cat on your neck and nothing on your conscience.`,
  ),
  narrate(
    'On Monday the news says Inkwell’s been robbed. In Gerald’s parking space there is a boat, which cost exactly that much.',
  ),
]);

export const lockedOut = ending('Please Connect a Charger', ({ name, tool, bags }) => [
  narrate(
    `The ${TOOLS[tool].noun} plays a small, sad tune and goes dark. ${bags > 0 ? 'The building ejects you like a disc, and keeps the loot and your coat as a restocking fee.' : 'The money stays in the basement, and thanks you for your interest.'}`,
  ),
  say(
    'Jacques',
    bags >= 2
      ? `The coat, ${name}? With the pockets? Excuse me. I must go and lie down.`
      : `It happens, ${name}. I have waited this long. Do you have bus fare?`,
  ),
  narrate('On the night bus, Admin climbs out of a bag. She’s been lying on your charger.'),
]);

export const caught = ending('Helping With Enquiries', ({ name, tool, bags }) => [
  narrate(
    `The police label the ${TOOLS[tool].noun} and give all ${bags} bags back to Inkwell. At the station, a small man with a florist’s apron is asking whether the contents of your pockets will be auctioned. He doesn’t ask about bail.`,
  ),
  say('Sergeant', `Right, ${name}. I’ll just print your charge sheet.`),
  narrate('He presses a button. He presses it again. He opens a flap, and closes it, and slowly turns to look at you.'),
  say('Sergeant', 'It says it’s out of cyan.'),
  narrate('You fold your arms and ask for a lawyer.'),
]);

/** Your answer when Jacques asks how you did it. */
const SECRETS: Readonly<Record<Job['method'], string>> = {
  talk: 'You say you listen to the problem.',
  force: 'You say you’ve wanted to hit one for six years.',
  both: 'You say some want listening to, and some want hitting.',
  unknown: 'You say you’d have to raise a ticket.',
  none: 'You shrug.',
};

const goodbye: Script<Job> = [
  ({ fate, name }) =>
    fate === 'pressed'
      ? say('Jacques', `You will walk from here, ${name}. But tell me, as a professional. The safes. How?`)
      : say('Jacques', `This is your street, ${name}. Tell me, before you go. The safes. How?`),
  ({ method }) => narrate(SECRETS[method]),
  payslip,
];

const MONDAYS: Readonly<Record<Job['fate'], Script<Job>>> = {
  hidden: narrate('On Monday you’re back on the help desk. Admin has a new heated bed, and sits next to it.'),
  lost: [
    narrate(
      'On Monday, Inkwell announces that it has bought back its master switch from a florist. Ink goes up to cover it.',
    ),
    (_, seed) => narrate(`Too late, you think of the printer’s notice. ${solution(seed)}`),
    narrate('A postcard comes from Martinique. ‘Do not feel bad,’ it says. ‘It was only a million.’'),
    narrate('You know what he’d say if he were honest.'),
  ],
  sold: [
    narrate(
      'On Monday, Inkwell pays two million dollars for its master switch, and puts ink up to cover it. Jacques sends roses, from one thief to another. You go in to work anyway, to see how it feels to be able to leave.',
    ),
    say('Gerald', 'It’s the printer. It says it’s out of cyan.'),
    narrate('It isn’t. You had it under your thumb. You ask if he’s tried turning it off.'),
  ],
  pressed: [
    narrate(
      'On Monday, every Inkwell in the country prints. Boarding passes come out for flights that landed years ago. Jacques sends a wreath, with an invoice.',
    ),
    narrate('The help desk is silent until 4.56.'),
    say('Gerald', 'Nothing’s wrong. I just always ring about now. How have you been?'),
    narrate('You put your feet up, and tell him.'),
  ],
  returned: [
    narrate(
      'On Monday, every Inkwell in the country prints. You come home to find that your own has done a page by itself: a woman in a garden, in Lyon, under a great deal of sky.',
    ),
    narrate('At nine the landline rings.'),
    say('Jacques', 'It came out? The blue also? Good. Now, I have one more small job.'),
    narrate('You get out your diary, and clear two evenings.'),
  ],
};

const monday: Script<Job> = ({ fate }) => MONDAYS[fate];

export const narrowEscape = ending('Partial Refund', [
  say('Jacques', 'As for the money, we do not say that we lost some. We say that we tipped.'),
  goodbye,
  monday,
]);

export const cleanGetaway = ending('Resolved', [
  narrate('The van rolls on through the empty city, with every bag in the back and a fern on your knees.'),
  goodbye,
  monday,
]);
