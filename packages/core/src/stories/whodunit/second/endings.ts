import type { Script } from '../../../authoring';
import { killer, nth } from '../case';
import { kit, type Stay } from '../kit';
import { SUSPECTS } from '../suspects';
import { wayIn } from './case';

const { narrate, notice, say } = kit;

export const solution: Script<Stay> = (stay) => {
  const { name, prints, hops, room } = wayIn(stay);
  return notice(
    'system',
    `The killer was ${killer(stay).name}. The prints were ${prints === 'wet' ? 'wet' : 'sooty'}. The clicks made ${hops} hops and one swing. Only the ${name} fits both. Only ${killer(stay).name} was in the ${room}.`,
  );
};

const otherSide: Script<Stay> = [
  narrate('You write down your case for the police, again.'),
  solution,
  narrate(
    'You still have the little tape. You turn it over. This side is very old. A small boy is trying to whisper. ‘Ready! Come and find me!’',
  ),
  (stay) =>
    say(
      nth(SUSPECTS, stay.killer + 1).name,
      'That’s Charlie. Mr Pym’s brother. It was hide and seek, and then it was the flood. We all got in the boat. He was such a good hider.',
    ),
  narrate('Nobody speaks until the boat comes. The boatman knocks on the window, three times, and waits.'),
  ({ thief }) => thief && narrate('You leave an IOU in the tip jar.'),
  narrate('Under the floor, the huge key starts to turn.'),
  notice('success', 'Case closed. Night three is waiting.'),
];

export const snip: Script<Stay> = [
  narrate('He can’t move. Only his eyes follow the scissors. You find the spring, and snip.'),
  say('Chuckles', 'Is... anyone... looking?', { pace: 3 }),
  otherSide,
];

export const gotAway: Script<Stay> = [
  (stay) => narrate(`The others sit on ${killer(stay).name}. But the cat flap is swinging. Chuckles has gone.`),
  otherSide,
];
