import type { Script } from '../../authoring';
import { type Job, kit } from './kit';
import { hidingPlace, ORNAMENTS } from './master-switch';

const { goTo, menu, narrate, option, say, scene, set } = kit;

const driveHome: Script<Job> = ({ loss }) => goTo(loss === 'none' ? 'clean-getaway' : 'narrow-escape');

const satisfied: Script<Job> = [
  (_, seed) =>
    narrate(
      `He drops them in the bin bag, all but the ${hidingPlace(seed).noun}. That goes in the glovebox, on a folded scarf. He starts to hum.`,
    ),
  set({ fate: 'lost' }),
  driveHome,
];

const binBag = say(
  'Jacques',
  'Now, those ornaments. They are spoiling the line of your coat. Give them here, and I shall find a bin.',
);

export const van = scene({
  enter: [
    narrate(
      'The van is still there. Jacques slings the money in the back without counting it, and drives three streets before he speaks.',
    ),
    binBag,
  ],
  look: [narrate('The van. Jacques has not so much as looked at the money.'), binBag],
  hint: 'Why would a thief care more for ornaments than for money? Think what went missing, what it is like, and when.',
  ask: menu('His eyes are on the road.', [
    option('hand-over', 'Hand them all over', satisfied),
    ...ORNAMENTS.map((ornament, index) =>
      option(`keep-${index + 1}`, `Keep back the ${ornament.noun}`, (_, seed) =>
        ornament === hidingPlace(seed)
          ? goTo('terms')
          : [say('Jacques', `Only three? Ah, the ${ornament.noun}. Keep it, with my love.`), satisfied],
      ),
    ),
  ]),
});

const whatNow = narrate('One press, and no Inkwell will ever lie about cyan again. It will also be worth nothing.');

const press: Script<Job> = [
  narrate(
    'It clicks. Down the whole street, in dark offices, little orange lights go green. Jacques rests his forehead on the horn.',
  ),
  set({ fate: 'pressed' }),
];

const rebuff: Script<Job> = [
  say('Jacques', 'Now you want to talk? I had the earpiece in. I heard what you do to problems.'),
  narrate('He lunges. Your thumb is already there.'),
  press,
];

const confide: Script<Job> = [
  narrate('You use the voice. He holds out for about as long as Gerald does.'),
  say(
    'Jacques',
    'I worked there. I wrote the warning. ‘Out of cyan.’ Three words, and when I wrote them they were true. Then Sales had an idea.',
  ),
  say(
    'Jacques',
    'My mother bought one, because it was mine. She wanted to print one photograph of her garden. She never did. When we cleared the house we found nineteen cartridges, all full.',
  ),
  narrate('You wait for him to be honest.'),
  say('Jacques', 'No. Nineteen.'),
  narrate('You put the switch in his hand. He looks for a while at two million dollars, and turns it off.'),
  set({ fate: 'returned' }),
];

export const terms = scene({
  enter: [
    (_, seed) =>
      narrate(
        `He feels through the three that you’ve given him, twice. The van drifts to a stop. You’ve already got the bottom off the ${hidingPlace(seed).noun}, and your thumb on the master switch.`,
      ),
    say(
      'Jacques',
      'All these years I look for someone who can open a safe and will not read a notice. I thought: a help desk.',
    ),
    say(
      'Jacques',
      'Yes, the money was to keep you busy. Inkwell will pay one million to have that back. Please, not with the thumb.',
    ),
    whatNow,
  ],
  look: [narrate('You have Inkwell’s master switch, and Jacques wants it.'), whatNow],
  hint: 'You have won. What is left is what you want: the money, the printers, or the reason.',
  ask: menu('What are your terms?', [
    option('sell', 'Claim the reward yourself', [
      narrate('You tell him that you’ll sell, and he can drive. You can spare him 15%.'),
      say('Jacques', 'And if you are honest?'),
      narrate('You hum some hold music. He lasts eleven seconds.'),
      set({ fate: 'sold' }),
      driveHome,
    ]),
    option('press', 'Turn it off', [press, driveHome]),
    option('listen', 'Ask him what seems to be the problem', [
      ({ method }) => (method === 'force' ? rebuff : confide),
      driveHome,
    ]),
  ]),
});
