import type { Script } from '../../../authoring';
import { nth } from '../case';
import { kit, type Part, type Stay } from '../kit';
import { PRIZES } from '../prizes';
import type { Suspect } from '../suspects';
import { bitOf, breaker, describe, LIES, liar, storyOf } from './case';

const { change, goTo, menu, narrate, option, say, set } = kit;

const COCOA_PRICE = 6;

/** In the lounge, `turn` is a place in `LIES`. */
const facing = (stay: Stay): Suspect => liar(stay, stay.turn);

/** A search gives what it takes to break two stories: those at an even turn and the odd one after it. */
const moveOn: Script<Stay> = ({ turn }) =>
  turn % 2 === 0
    ? [set({ turn: turn + 1, stage: 'usual' }), goTo('lounge')]
    : [set({ turn: 0, stage: 'usual' }), goTo('evening')];

const crack: Script<Stay> = [
  (stay) => change({ confessed: bitOf(facing(stay)) }),
  (stay) => say(facing(stay).name, `All right! ${storyOf(stay, facing(stay))}`),
  ({ turn }) => narrate(turn % 2 === 0 ? 'You go and look. This time it is true.' : 'You check that too. It is true.'),
  moveOn,
];

const shrug: Script<Stay> = (stay) => [
  say(facing(stay).name, 'So? That fits my story. I won’t say another word.'),
  stay.gold < COCOA_PRICE ? moveOn : [set({ stage: 'sulk' }), goTo('lounge')],
];

const HIDING = [
  'is in the lounge, behind a newspaper',
  'tries to tiptoe out. You block the door',
  'is pretending to be asleep',
  'is hiding in the curtains. You can see shoes',
] as const;

const corner: Script<Stay> = (stay) => [
  narrate(`${facing(stay).name} ${nth(HIDING, stay.turn)}.`),
  say(facing(stay).name, `I told you. At nine, ${nth(LIES, stay.turn).claim}`),
];

const challenge: Part = {
  enter: corner,
  look: corner,
  hint: (stay) => {
    const lie = nth(LIES, stay.turn);
    return `${lie.things.map((thing) => describe(stay, lie, thing)).join(' ')} One of these makes the story impossible.`;
  },
  ask: (stay) => {
    const lie = nth(LIES, stay.turn);
    return menu(
      'Which clue breaks that story?',
      lie.things.map((thing, index) =>
        option(
          `thing-${index + 1}`,
          `The ${thing[0].replace('only ', '')}`,
          thing === breaker(stay, lie) ? crack : shrug,
        ),
      ),
    );
  },
};

const sulking = narrate(`Cocoa might win you one more try. But scissors will cost ${PRIZES.scissors.price} gold.`);

const sulk: Part = {
  enter: sulking,
  look: sulking,
  hint: () => 'If three of them own up, you can work out the fourth.',
  ask: () =>
    menu('Make up?', [
      option('cocoa', `Buy cocoa (${COCOA_PRICE} gold)`, [
        change({ gold: -COCOA_PRICE }),
        narrate('You wait for the first sip. Then you show the other clue.'),
        crack,
      ]),
      option('leave', 'Keep your gold', moveOn),
    ]),
};

export const lounge = ({ stage }: Stay): Part => (stage === 'sulk' ? sulk : challenge);
