import type { Script } from '../../../authoring';
import { killer, nth } from '../case';
import { HIT, hit, lastLegs, plainerIfHurt } from '../hammer';
import { kit, type Scene, type Stay } from '../kit';
import type { ForEach } from '../suspects';

const { change, goTo, menu, narrate, option, pick, say, scene } = kit;

/** The opening teaches this, and the journal keeps it. */
export const SPRING = `Chuckles has been oiled, so he won’t tick. Count instead. Each click of his key gives him one move. Then he runs down. He also likes to play dead. His hammer takes ${HIT} health.`;

export const clicks = (count: number): string => 'Click. '.repeat(count).trim();

const countingHint = plainerIfHurt(
  'Count the clicks, and then his moves.',
  'If there were more clicks, he is only playing dead.',
);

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
): Scene {
  const spare = (seed: string): number => pick(seed, prize, [0, 1]);
  const words: Script<Stay> = [
    narrate(`${sight} A glove pokes through a hatch, and winds Chuckles.`),
    (_, seed) => narrate(`${clicks(2)} ${noise} ${clicks(moves.length + spare(seed) - 2)}`),
    narrate(`${moves.join(' ')} Then nothing.`),
    narrate(`You need that ${prize}. If he has run down, be quick. The glove will be back.`),
    lastLegs,
  ];
  return scene({
    enter: words,
    look: words,
    hint: countingHint,
    ask: menu('Has he run down?', [
      option('snatch', `Yes. Snatch the ${prize}`, [
        (_, seed) =>
          spare(seed) > 0
            ? [narrate('He had one move left.'), hit('Fooled you!')]
            : narrate('He flops over. You counted right.'),
        then,
      ]),
      option('wait', 'No. Stand back', [
        (_, seed) =>
          spare(seed) > 0
            ? narrate('He swings at thin air, and flops over. You counted right.')
            : [narrate('He had run down. But now the glove is back. Click. Click.'), hit('Too slow!')],
        then,
      ]),
    ]),
  });
}

const LUNGES: readonly [string, ...string[]] = [
  'He leaps off the shelf.',
  'He swings at your knees.',
  'He smashes a plate.',
  'He dives at your feet.',
  'He splits a chair.',
];
export const MOST_MOVES = LUNGES.length;
export const FEWEST_MOVES = 3;

const woundFor = (seed: string): number => pick(seed, 'showdown', [FEWEST_MOVES, 4, MOST_MOVES]);

/** Each owns up to their part in the old flood. */
const CONFESSIONS: ForEach<string> = {
  moss: 'I counted heads, that night. I got five, and I knew it was six. But the water was so fast. So I rowed. Pym had no right to ask me why.',
  quill:
    'The policeman asked how many lived here. I had the neatest writing. I put five. So nobody ever looked. And Pym kept the page.',
  bell: 'I was sixteen, and in charge. I said, ‘Go and hide, and give me some peace.’ Albert wanted that on a plaque. In brass.',
  fig: 'I was It. I counted to a hundred. Then the lights went out, and I didn’t look. Not anywhere. Pym asked me why, every single year.',
};

const winding: Script<Stay> = (stay, seed) =>
  narrate(
    `${killer(stay).name} grabs the doll, and turns the key. ${clicks(woundFor(seed))} The cat flap is open. You’ll get one chance.`,
  );

const lunge: Script<Stay> = [
  ({ moves }) => narrate(`${nth(LUNGES, moves)} Then nothing.`),
  change({ moves: +1 }),
  lastLegs,
];

const kicked = (why: string): Script<Stay> => [
  (stay) => narrate(`He has run down. But ${why}. ${killer(stay).name} kicks him across the room.`),
  goTo('killer-caught'),
];

const ifRunDown =
  (yes: Script<Stay>, no: Script<Stay>): Script<Stay> =>
  ({ moves }, seed) =>
    moves >= woundFor(seed) ? yes : no;

const tooSoon = [narrate('Too soon.'), hit('Fooled you!'), goTo('killer-caught')];

export const showdown = scene({
  enter: [
    narrate('There is no answer to that. When the words come, they are about another flood.'),
    (stay) => say(killer(stay).name, CONFESSIONS[killer(stay).id]),
    winding,
    ({ rude }) => say('Chuckles', rude ? 'I remember that tongue!' : 'You waved! So I’ll be quick!'),
    lunge,
  ],
  look: [winding, ({ moves }) => narrate(`${LUNGES.slice(0, moves).join(' ')} Then nothing.`), lastLegs],
  hint: countingHint,
  ask: ({ scissors }) =>
    menu('Has he run down?', [
      scissors
        ? option('stab', 'Yes. Snip the spring', ifRunDown(goTo('doll-destroyed'), tooSoon))
        : option('grab', 'Yes. Grab the doll', ifRunDown(kicked('you left the scissors in the machine'), tooSoon)),
      option('dodge', 'No. Dodge', ifRunDown(kicked('you have jumped back'), lunge)),
    ]),
});
