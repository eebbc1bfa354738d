import type { Script } from '../../../authoring';
import { bitOf, nth } from '../case';
import { PRIZES } from '../first/prizes';
import { kit, type Stay } from '../kit';
import type { Suspect } from '../suspects';
import { breaker, LIES, liar, storyOf } from './case';

const { change, goTo, menu, narrate, option, say, scene, set } = kit;

export const COCOA_PRICE = 4;

/** While the stories are challenged, `turn` is a place in `LIES`. */
const facing = (stay: Stay): Suspect => liar(stay, stay.turn);

/** A search gives what it takes to break two stories: those at an even turn and the odd one after it. */
const moveOn: Script<Stay> = ({ turn }) =>
  turn % 2 === 0 ? [change({ turn: +1 }), goTo('challenge')] : [set({ turn: 0 }), goTo('second-evening')];

const crack: Script<Stay> = [
  (stay) => change({ confessed: bitOf(facing(stay)) }),
  (stay) => say(facing(stay).name, `All right! ${storyOf(stay, facing(stay))}`),
  narrate('You go and look. It is true.'),
  moveOn,
];

/** Cocoa is never offered at the cost of the scissors. */
const shrug: Script<Stay> = [
  (stay) => say(facing(stay).name, 'So? That fits my story. I won’t say another word.'),
  ({ gold }) => (gold < COCOA_PRICE + PRIZES.scissors.price ? moveOn : goTo('sulk')),
];

const HIDING = [
  'is in the lounge, behind a fern',
  'tries to tiptoe out. You block the door',
  'is pretending to be asleep',
  'is hiding in the curtains. You can see shoes',
] as const;

const corner: Script<Stay> = (stay) => [
  narrate(`${facing(stay).name} ${nth(HIDING, stay.turn)}.`),
  say(facing(stay).name, `At nine, ${nth(LIES, stay.turn).claim}`),
];

export const challenge = scene({
  enter: corner,
  look: corner,
  hint: 'Both are in your journal. One only sounds bad. What was true at nine o’clock?',
  ask: (stay) => {
    const lie = nth(LIES, stay.turn);
    return menu(
      'Which clue breaks that story?',
      lie.things.map((thing, index) =>
        option(`thing-${index + 1}`, `The ${thing[0].replace('only ', '')}`, (now) =>
          thing === breaker(now, lie) ? crack : shrug,
        ),
      ),
    );
  },
});

const sulking = narrate('Cocoa might win you one more try.');

export const sulk = scene({
  enter: sulking,
  look: sulking,
  hint: 'If three of them own up, you can work out the fourth.',
  ask: menu('Make up?', [
    option('cocoa', `Buy cocoa (${COCOA_PRICE} gold)`, [
      change({ gold: -COCOA_PRICE }),
      narrate('You wait for the first sip. Then you show the other clue.'),
      crack,
    ]),
    option('leave', 'Keep your gold', moveOn),
  ]),
});
