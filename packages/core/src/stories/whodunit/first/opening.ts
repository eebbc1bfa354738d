import type { Script } from '../../authoring';
import { dealCase } from './case';
import { TICKING } from './doll';
import { kit, type Part, type Stay } from './kit';
import { chuckles, lineUp } from './pictures';
import { SUSPECTS } from './suspects';

const { goTo, menu, narrate, notice, option, pause, set, title } = kit;

const ART = [
  '       .-"""""-.',
  '      /  O   o  \\     W I N D',
  '     |     ^     |',
  '      \\  \\_____/ /    M E',
  "       '-.___.-'   _",
  '        /|   |\\===(_)  U P',
  '         |_|_|',
];

/** The first scene of either kind of night. It deals the case, and tells the story so far. */
export function opening(words: Script<Stay>): Part {
  return {
    enter: [
      (stay, seed) => set({ deal: dealCase(stay, seed), lastKiller: 0 }),
      title('WIND ME UP', ART),
      pause(1000),
      words,
      chuckles,
      narrate('Right now he sits on a shelf, run down. He is smiling at you.'),
    ],
    look: narrate(
      'You are shut in a toy museum with four people. One winds up Chuckles, the killer doll. He is smiling at you.',
    ),
    hint: () => 'He has run down, so both are safe. He will remember, though.',
    ask: () =>
      menu('What do you do?', [
        option('wave', 'Wave', [narrate('You wave. You blink. The shelf is empty.'), goTo('morning')]),
        option('tongue', 'Stick out your tongue', [
          narrate('That felt good. You blink. The shelf is empty.'),
          set({ rude: true }),
          goTo('morning'),
        ]),
      ]),
  };
}

export const doll = opening([
  narrate(
    'A flood has shut you in Pym’s Toy Museum. The boat comes in three days. The only phone is a toy. It says, ‘Moo.’',
  ),
  narrate('Last night at nine, Mr Pym was killed. A doll did it. His name is Chuckles.'),
  narrate('But a doll can’t wind itself up. Four people are here with you. Watch them closely.'),
  lineUp,
  SUSPECTS.map(({ seen }) => narrate(seen)),
  notice('system', `Find clues. Then vote. Your journal keeps what you see. ${TICKING}`),
]);
