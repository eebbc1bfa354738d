import type { Script } from '../../../authoring';
import { bitOf, eitherOrder, inTheDock } from '../case';
import { dayHeading } from '../day';
import { kit, type Stay } from '../kit';
import { COCOA_PRICE } from '../second/lies';
import type { ForEach } from '../suspects';
import { testimony } from './case';

const { change, goTo, menu, narrate, option, say, scene, set } = kit;

interface Approach {
  /** Shows what will get through to them. */
  readonly seen: string;
  readonly right: string;
  readonly wrong: string;
  readonly opens: string;
  readonly shuts: string;
}

const APPROACHES: ForEach<Approach> = {
  moss: {
    seen: 'Captain Moss has a postcard of his statue. He is slowly scratching out its face.',
    right: '‘You were only fourteen.’',
    wrong: '‘You saved four lives.’',
    opens: 'The oars were taller than me. Nobody ever says that.',
    shuts: 'So they tell me. Every day. Good morning.',
  },
  quill: {
    seen: 'Miss Quill answers no questions. She is going round the labels with a red pen. She can’t walk past a mistake.',
    right: '‘Charlie was nine, and hated games.’',
    wrong: '‘Charlie was four, and loved games.’',
    opens: 'Four! He was four, and he never stopped playing, and… Oh. You horrid, clever child.',
    shuts: 'Then you need nothing from me.',
  },
  bell: {
    seen: 'Nan Bell is brushing the doll’s hair. She could talk about him all day. When Mr Pym says ‘my brother’, she goes deaf.',
    right: '‘Where would Chuckles like to hide?’',
    wrong: '‘Where did Charlie like to hide?’',
    opens: 'Oh, he’s a terror for hiding. There was one wet day…',
    shuts: 'Who, dear? I don’t know any Charlie.',
  },
  fig: {
    seen: 'Doctor Fig sits under a failing bulb. Each time it blinks, he loses his words.',
    right: 'Strike a match',
    wrong: 'Make it just like that night',
    opens: 'Thank you. Keep it there, and I’ll try.',
    shuts: 'Put it on. Put it on! PUT IT ON!',
  },
};

const approachTo = (stay: Stay): Approach => APPROACHES[inTheDock(stay).id];

const tell: Script<Stay> = [
  (stay) => change({ confessed: bitOf(inTheDock(stay)) }),
  (stay) => say(inTheDock(stay).name, testimony(stay, inTheDock(stay))),
];

const makeUp: Script<Stay> = ({ gold }) =>
  gold >= COCOA_PRICE
    ? [narrate('It takes a whole pot of cocoa to put that right.'), change({ gold: -COCOA_PRICE }), tell]
    : narrate('You can’t afford more cocoa. That is all you will get.');

const sleep = (words: string): Script<Stay> => [narrate(words), change({ days: -1 }), dayHeading];

/** There are two witnesses a day, and the third day is the vote. */
const moveOn: Script<Stay> = ({ turn }) =>
  turn === 3
    ? [
        sleep('Mr Pym sits up all night, labelling toys. He wants them to go to good homes.'),
        narrate('It is ten to nine. The doll’s shelf is empty.'),
        set({ turn: 0 }),
        goTo('third-vote'),
      ]
    : [
        turn === 1 && sleep('At dinner, Mr Pym asks if it hurt. You say you weren’t there. He gives you his pudding.'),
        change({ turn: +1 }),
        goTo('witness'),
      ];

const sight: Script<Stay> = (stay) => narrate(approachTo(stay).seen);

export const witness = scene({
  enter: sight,
  look: sight,
  hint: 'Look at what they are doing. What can’t they stand, or can’t they resist?',
  ask: (stay, seed) => {
    const { name } = inTheDock(stay);
    const { right, wrong, opens, shuts } = approachTo(stay);
    return menu(
      'How do you begin?',
      eitherOrder(seed, name, right, wrong).map((label, index) =>
        option(`opening-${index + 1}`, label, [
          label === right ? [say(name, opens), tell] : [say(name, shuts), makeUp],
          moveOn,
        ]),
      ),
    );
  },
});
