import type { Script } from '../../../authoring';
import { killer } from '../case';
import { kit, type Stay } from '../kit';
import { CLUES, isSolvable } from './clues';
import { MOTIVES } from './motives';

const { narrate, notice, say } = kit;

const byTraits: Script<Stay> = (stay) =>
  notice('system', `${CLUES.trace.meaning(stay)} ${CLUES.tape.meaning(stay)} Only ${killer(stay).name} fits both.`);

const byAlibi: Script<Stay> = (stay) =>
  notice('system', `${CLUES.book.meaning(stay)} Only ${killer(stay).name} claimed to be using it.`);

/** Shows how the clues point to the killer. A player who had enough of them hears only about those. */
export const solution: Script<Stay> = [
  (stay) => notice('system', `The killer was ${killer(stay).name}.`),
  (stay) =>
    isSolvable(stay)
      ? [stay.trace && stay.tape && byTraits, stay.stories && stay.book && byAlibi]
      : [notice('system', 'You were short of clues. Here is what they show.'), byTraits, byAlibi],
];

const goingHome: Script<Stay> = [
  (stay) =>
    narrate(`The others tie up ${killer(stay).name} with a skipping rope. You write down your case for the police.`),
  solution,
  narrate('The boat comes. The boatman won’t set foot indoors. He waits under the window, squinting up at it.'),
  (stay) =>
    narrate(
      stay.understood
        ? MOTIVES[killer(stay).id].farewell
        : `${killer(stay).name} never says why. You read the list all the way over.`,
    ),
  ({ thief }) => thief && narrate('There is a teddy on your seat. You promise to pay back the jar.'),
  narrate('You keep thinking about that name tape. Dolls don’t have ages. Far behind you, a huge key turns.'),
  notice('success', 'Case closed. Night two is waiting.'),
];

const NAME_TAPE = 'A name tape is sewn in the collar. ‘C. Pym, age 4.’';

export const snip: Script<Stay> = [
  narrate('The spring goes boing. Cogs roll all over the floor.'),
  say('Chuckles', 'But... you didn’t... find me...', { pace: 3 }),
  narrate(`You pick him up. His shirt is a real one, cut down. ${NAME_TAPE}`),
  goingHome,
];

export const gotAway: Script<Stay> = [
  narrate(`The cat flap is swinging. His shirt has caught on it. It is a real one, cut down. ${NAME_TAPE}`),
  goingHome,
];
