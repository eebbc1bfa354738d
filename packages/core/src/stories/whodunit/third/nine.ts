import type { Script } from '../../../authoring';
import { ballot } from '../ballot';
import { eitherOrder, hasConfessed, killer } from '../case';
import { hit } from '../hammer';
import { kit, type Stay } from '../kit';
import { type ForEach, SUSPECTS } from '../suspects';
import { decoy, hideout, PHOTOS, testimony } from './case';

const { change, goTo, menu, narrate, notice, option, say, scene, set } = kit;

const TWO_AGREE = 'Two of the stories can’t both be true. So what do you know about the other two?';

export const vote = ballot({
  id: 'third-vote',
  clues: [
    notice('system', PHOTOS),
    SUSPECTS.map(
      (suspect) => (stay: Stay) =>
        notice(
          'system',
          hasConfessed(stay, suspect)
            ? `${suspect.name}: ‘${testimony(stay, suspect)}’`
            : `${suspect.name} would not say.`,
        ),
    ),
  ],
  onRight: goTo('hideout'),
  onPass: [change({ days: -1 }), goTo('out-of-time')],
  hint: TWO_AGREE,
});

/** Why the liar would kill to keep the hideout secret. */
const CONFESSIONS: ForEach<string> = {
  moss: 'It went right past my oar. It was knocking. I could have put out one hand.',
  quill: 'I saw him get in. I did up the catch, for a joke. And then I forgot. I, who never forget anything.',
  bell: 'I put him in there myself. I said, ‘Don’t come out till you’re found.’ And he always did as I said.',
  fig: 'I peeked. I knew where he was the whole time. But it was dark that way. So I ran the other.',
};

const dare: Script<Stay> = (stay) => say(killer(stay).name, 'Hiding something, am I? Then you tell us. Where was he?');

export const whereHeHid = scene({
  enter: dare,
  look: dare,
  hint: 'Leave out what the liar said. Which photo fits the rest?',
  ask: (stay, seed) =>
    menu(
      'Where did Charlie hide?',
      eitherOrder(seed, 'hideout', hideout(stay), decoy(stay)).map((place, index) =>
        option(`place-${index + 1}`, `In the ${place.name}`, goTo(place === hideout(stay) ? 'nine' : 'wrong-vote')),
      ),
    ),
});

const standOff: Script<Stay> = [
  (stay) => say('Mr Pym', `The ${hideout(stay).name}? But that never leaked a drop. It would have floated.`),
  narrate(
    'The clock strikes nine. Chuckles walks in, ticking hard, with his hammer up. Rain runs down the glass behind him. You get in front of Mr Pym.',
  ),
  say('Doctor Fig', 'I’m still It. I’ll do it, I’ll find him. Just tell me where to look!'),
];

export const nine = scene({
  enter: [
    (stay) => say(killer(stay).name, `${CONFESSIONS[killer(stay).id]} And I’ve already wound the doll.`),
    standOff,
  ],
  look: standOff,
  hint: 'Charlie would be grown up by now. What did he look like? Have you seen any of that hiding place?',
  ask: (_, seed) =>
    menu(
      'Where is Charlie?',
      eitherOrder(
        seed,
        'charlie',
        option('window', 'Out on the water', [set({ found: true }), goTo('reunion')]),
        option('doll', 'Inside the doll', [
          narrate('‘Found you,’ Doctor Fig tells the doll.'),
          hit('Cold! Cold! COLD!'),
          goTo('killer-caught'),
        ]),
      ),
    ),
});

const lastWish = [
  say('Chuckles', 'Is it over? Did we win?', { pace: 2 }),
  narrate('Mr Pym holds out his own scissors. He can’t look.'),
];

export const reunion = scene({
  enter: [
    narrate(
      'Doctor Fig opens the window. It is very dark out there. He leans out anyway. Just below, a patched boat is tied up.',
    ),
    say('Doctor Fig', 'Found you, Charlie.'),
    narrate('The boatman looks up. One eye is stuck in a wink. For a long time he doesn’t move.'),
    say('Boatman', 'You took your time.'),
    narrate(
      'He climbs in over the sill. Mr Pym takes hold of his wet coat, with both hands. Behind you, a hammer drops on the carpet.',
    ),
    lastWish,
  ],
  look: [narrate('Charlie has been found. The doll has put down his hammer.'), lastWish],
  hint: 'There is no wrong answer now.',
  ask: menu('He has been playing for fifty years.', [
    option('snip', 'Let him rest', goTo('doll-destroyed')),
    option('give', 'Let him go with Charlie', goTo('killer-caught')),
  ]),
});
