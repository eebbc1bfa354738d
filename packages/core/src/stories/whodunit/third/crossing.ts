import type { Script } from '../../../authoring';
import { dayHeading } from '../day';
import { kit, type Stay } from '../kit';
import { dealCase, PHOTOS, theBoat } from './case';

const { goTo, menu, narrate, notice, option, say, scene, set } = kit;

export const ONE_LIAR =
  'Ask the four what they heard, in that last game. One will lie. That one means to wind Chuckles.';

const arrive: Script<Stay> = [
  narrate(
    'Mr Pym opens the door. He is alive. He looks at your wet feet, and goes to find socks. When he gets back, you tell him everything.',
  ),
  say(
    'Mr Pym',
    'My brother Charlie was four. The flood came in the middle of hide and seek. We left him behind, and then we said there was no such boy. All five of us. I made Chuckles to look like him. The same curls. The same wink.',
  ),
  say(
    'Mr Pym',
    'The flood took half the house. I don’t even know what he was in. I think this will all go round until somebody finds him.',
  ),
  notice('success', PHOTOS),
  notice('system', ONE_LIAR),
  set({ told: true }),
  dayHeading,
  goTo('witness'),
];

const boat: Script<Stay> = (stay) => narrate(theBoat(stay));

export const crossing = scene({
  enter: [
    dealCase,
    narrate(
      'The huge key turns, and turns. This time it goes too far. You are on your way to the museum. The rain has just begun. Mr Pym has three days to live.',
    ),
    boat,
  ],
  look: [narrate('You are crossing to the museum, three days before the murder.'), boat],
  hint: 'Either is safe. It is a long way over.',
  ask: menu('Make conversation?', [
    option('name', 'Ask his name', [
      say('Boatman', 'Friday. The nuns picked it, down at the river mouth. Mind the step.'),
      arrive,
    ]),
    option('tea', 'Ask him in for tea', [
      say('Boatman', 'Not me. I tie up under that window, most nights. Couldn’t tell you why. Mind the step.'),
      arrive,
    ]),
  ]),
});
