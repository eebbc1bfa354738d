import type { Script } from '../../../authoring';
import { killer } from '../case';
import { kit, type Stay } from '../kit';
import { hideout } from './case';

const { narrate, notice, say } = kit;

/** On the third night, a lost case costs Mr Pym his life again. */
export const tooLate: Script<Stay> = ({ told }) =>
  told && narrate('The clock strikes nine. You run for Mr Pym. You are too slow.');

export const solution: Script<Stay> = (stay) =>
  notice('system', `The liar was ${killer(stay).name}. Charlie hid in the ${hideout(stay).name}.`);

const morningAfter: Script<Stay> = [
  narrate('Under the floor, the huge key stops. You look at the clock. It is one minute past nine.'),
  (stay) =>
    narrate(
      `${killer(stay).name} has a lot to say to Charlie. So do they all. He says it can wait until he’s eaten. You try to give back the socks. Mr Pym says to bring them next time.`,
    ),
  narrate('Nan Bell puts out six bowls. Then she looks at you, and fetches another.'),
];

export const snip: Script<Stay> = [
  narrate('You tell him he won. You tell him he was the best there ever was. Then you snip, very gently.'),
  say('Chuckles', 'Good... game...', { pace: 3 }),
  morningAfter,
];

const stillHiding: Script<Stay> = [
  narrate(
    'Chuckles runs howling through the cat flap. Mr Pym is alive. He thanks you, and his eyes go on searching the room.',
  ),
  (stay) =>
    narrate(
      `The ${hideout(stay).name} floated. So where did it wash up? Under the floor, the huge key starts to turn.`,
    ),
  solution,
  notice('system', 'Charlie is still hiding. Night three can be played again.'),
];

export const gotAway: Script<Stay> = ({ found }) =>
  found
    ? [
        narrate('Charlie picks up the doll. They wink at each other.'),
        say('Charlie', 'I could use a hand on the boat. Can you do nails?'),
        morningAfter,
      ]
    : stillHiding;
