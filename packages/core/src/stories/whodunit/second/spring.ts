import type { Script } from '../../../authoring';
import { killer, nth } from '../case';
import { HIT, hit, lastLegs } from '../doll';
import { kit, type Part, type Stay } from '../kit';
import { confession } from '../vote';
import { detail } from './case';

const { change, goTo, menu, narrate, option } = kit;

/** The opening teaches this, and the journal keeps it. */
export const SPRING = `Chuckles has been oiled, so he won’t tick. Count instead. Each click of his key gives him one move. Then he runs down. He also likes to play dead. His hammer takes ${HIT} health.`;

export const clicks = (count: number): string => 'Click. '.repeat(count).trim();

const countingHint = (wound: number, made: number): string => `His key clicked ${wound} times. Moves so far: ${made}.`;

/**
 * Chuckles is wound, with a `noise` among the clicks. He makes these moves, and stops on what you came for. He has run
 * down, or has one move left. Whoever counts wrongly is hit, and gets the prize anyway.
 */
export function standOff(
  sight: string,
  moves: readonly string[],
  prize: string,
  noise: string,
  then: Script<Stay>,
): Part {
  const spare = (stay: Stay): number => detail(stay, prize, [0, 1]);
  const words: Script<Stay> = (stay) => [
    narrate(`${sight} A glove pokes through a hatch, and winds Chuckles.`),
    narrate(`${clicks(2)} ${noise} ${clicks(moves.length + spare(stay) - 2)}`),
    narrate(`${moves.join(' ')} Then nothing.`),
    narrate(`You need that ${prize}. If he has run down, be quick. The glove will be back.`),
    lastLegs,
  ];
  return {
    enter: words,
    look: words,
    hint: (stay) => countingHint(moves.length + spare(stay), moves.length),
    ask: (stay) =>
      menu('Has he run down?', [
        option('snatch', `Yes. Snatch the ${prize}`, [
          spare(stay) > 0
            ? [narrate('He had one move left.'), hit('Fooled you!')]
            : narrate('He flops over. You counted right.'),
          then,
        ]),
        option('wait', 'No. Stand back', [
          spare(stay) > 0
            ? narrate('He swings at thin air, and flops over. You counted right.')
            : [narrate('He had run down. But now the glove is back. Click. Click.'), hit('Too slow!')],
          then,
        ]),
      ]),
  };
}

const LUNGES: readonly [string, ...string[]] = [
  'He leaps off the shelf.',
  'He swings at your knees.',
  'He smashes a plate.',
  'He dives at your feet.',
  'He splits a chair.',
];
export const MOST_MOVES = LUNGES.length;

const woundFor = (stay: Stay): number => detail(stay, 'showdown', [3, 4, MOST_MOVES]);

const winding: Script<Stay> = (stay) =>
  narrate(`${killer(stay).name} turns the key. ${clicks(woundFor(stay))} The cat flap is open. You’ll get one chance.`);

const lunge: Script<Stay> = ({ moves }) => [narrate(`${nth(LUNGES, moves)} Then nothing.`), change({ moves: +1 })];

export const showdown: Part = {
  enter: [confession, winding, lunge, lastLegs],
  look: ({ moves }) => [winding, narrate(`${LUNGES.slice(0, moves).join(' ')} Then nothing.`), lastLegs],
  hint: (stay) => countingHint(woundFor(stay), stay.moves),
  ask: (stay) => {
    const isRunDown = stay.moves >= woundFor(stay);
    const pounce = (win: Script<Stay>): Script<Stay> =>
      isRunDown ? win : [narrate('Too soon.'), hit('Fooled you!'), goTo('killer-caught')];
    const kicked = [narrate(`He has run down. But ${killer(stay).name} gives him a kick.`), goTo('killer-caught')];
    return menu('Has he run down?', [
      stay.scissors
        ? option('stab', 'Yes. Stab the doll', pounce(goTo('doll-destroyed')))
        : option('grab', 'Yes. Grab the doll', pounce(kicked)),
      option('dodge', 'No. Dodge', isRunDown ? kicked : [lunge, lastLegs]),
    ]);
  },
};
