import type { Script } from '../../../authoring';
import { eitherOrder, killer } from '../case';
import { hit, lastLegs } from '../hammer';
import { kit, type Stay } from '../kit';

const { goTo, menu, narrate, option, say, scene } = kit;

const charge = [
  narrate('He runs at you, ticking hard. His hammer is a blur. There is no time for anything but your voice.'),
  lastLegs,
];

/** A killer who has been understood takes the blow. */
const blow: Script<Stay> = (stay) =>
  stay.understood
    ? narrate(`${killer(stay).name} steps in front of you. There is a horrible crack. ‘Not another child.’`)
    : hit('Night night!');

export const showdown = scene({
  enter: [
    narrate('The lid flies off the soup pot.'),
    ({ rude }) => say('Chuckles', rude ? 'I remember that tongue!' : 'You waved! So I’ll be quick!'),
    charge,
  ],
  look: [(stay) => narrate(`It was ${killer(stay).name}. Now Chuckles is loose.`), charge],
  hint: 'He was in the wall at the first dinner. What did he do?',
  ask: (_, seed) =>
    menu(
      'Quick!',
      eitherOrder(
        seed,
        'voice',
        option('count', 'Count out loud', goTo('curtain')),
        option('sing', 'Sing him to sleep', [
          narrate('He loves this one. He beats time.'),
          blow,
          goTo('killer-caught'),
        ]),
      ),
    ),
});

const hiding: Script<Stay> = [
  narrate(
    'He ticks behind the curtain, with his back to you. His shoes stick out. Under his key, you can see the spring. He is trying not to giggle.',
  ),
  ({ scissors }) => !scissors && lastLegs,
];

export const curtain = scene({
  enter: [narrate('‘One,’ you shout. ‘Two! Three!’ Chuckles skids. He gasps with joy, and runs to hide.'), hiding],
  look: hiding,
  hint: ({ scissors }) =>
    scissors ? 'Both are safe. Can you do it?' : 'You have no scissors, and he still has a hammer.',
  ask: ({ scissors }) =>
    menu('Eight. Nine…', [
      scissors
        ? option('stab', 'Snip the spring', goTo('doll-destroyed'))
        : option('grab', 'Grab him, hammer and all', [
            narrate('It is like hugging a lawnmower.'),
            hit('Cheat! You didn’t get to ten!'),
            goTo('killer-caught'),
          ]),
      option('spare', 'Shut your eyes, and keep counting', [
        narrate('You count to a hundred. When you look, the shoes have gone.'),
        goTo('killer-caught'),
      ]),
    ]),
});
