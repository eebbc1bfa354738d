import type { Script } from '../../authoring';
import { moveOn } from './after-school';
import { needing } from './first-journal';
import { kit, type Monday } from './kit';
import { hurt } from './mind';

const { askNumber, goTo, menu, option, pause, say, scene, set } = kit;

const she = (line: string): Script<Monday> => say('Ms Rahman', line);

const HEADS = 28;
const PLACE_ON_THE_ROLL = 4;
const BACK_OF_THE_BUS = { first: 13, last: 18 };
const YOU = 23;
/** Your friend is always on your left, and that is the end from which she counts. */
const FRIEND = YOU - 1;

const theLine: Script<Monday> = she(
  `One long line, facing me, with the goalposts on your left. I started from the goalposts. One to twelve were in roll order, as they were told. Then Idris and the back of the bus, ${BACK_OF_THE_BUS.first} to ${BACK_OF_THE_BUS.last}, being cool. Then stragglers. You were ${YOU}, singing. And so on, to ${HEADS}.`,
);

export const staffroom = scene({
  enter: [
    'On your way out you pass 9B. Ms Rahman’s between parents, with her shoes off, adding up the same column.',
    she(
      'Nineteen years, and I have never miscounted a class. I can see every head. But if I go along looking at all of them, it slips. I could stop on one, I think, and look properly. Once.',
    ),
  ],
  look: 'Ms Rahman counted one head too many at the fire drill. She thinks she could stop on one of them and look properly, once.',
  hint: 'She needs telling where to look, and not what she’ll see.',
  ask: menu('What do you say?', [
    option('tell', 'Tell her who it was', { once: true }, [
      she('I’m sure you’re right, dear, but I don’t take answers without the working.'),
    ]),
    option('count', 'Ask her to go along the line', goTo('count')),
    option('page', 'Show her the journal’s page about last term’s roll', needing('roll'), [
      she(
        'Fifty ticks and no name. That was you, wasn’t it? I called that line slowly for a week, and never knew why. So it has happened before, and it isn’t me.',
      ),
      'She puts her shoes back on.',
      she('Twice, then. I can look twice.'),
      set({ isPatient: true }),
      goTo('count'),
    ]),
  ]),
});

function whoIsAt(place: number): Script<Monday> {
  if (place === PLACE_ON_THE_ROLL)
    return she(
      'Four is Bilal. There’s a bit of a gap before him, but there’s no one in it. Whoever it is has stopped doing as they’re told.',
    );
  if (place >= BACK_OF_THE_BUS.first && place <= BACK_OF_THE_BUS.last)
    return [
      she(
        'No. Those six were all looking at each other, as usual. There’s nothing there for a child who can’t be seen.',
      ),
      'You really thought that’s where it would be. You didn’t even stop to mind.',
    ];
  if (place === YOU) return she('That’s you. You are a great deal, but I don’t believe I counted you twice.');
  if (place === YOU + 1)
    return she('That’s Zainab, with her fingers in her ears. It’s warm, though. It’s very near there.');
  return she(`No, I know who ${place} is. I taught the mother.`);
}

const remembering: Script<Monday> = ({ friend }) => [
  she(
    `${FRIEND}. Next to you. Right out of roll order, in front of everyone, with one shoulder against yours. Not looking round at all.`,
  ),
  she(`Singing too, very flat. I didn’t know ${friend} could—`),
  pause(1500),
  'She opens her eyes. She takes the cap off her red pen and writes it on the back of her hand, hard, and then looks at you over it.',
  she('You have been trying to tell me all day, and I gave you a detention.'),
  'You hadn’t felt a thing, on the oval. You’d been singing because you were on your own.',
  set({ teacher: 'ready', isPatient: false }),
  moveOn,
];

const givingUp: Script<Monday> = [
  'She tries to go back along the line, and you watch it come apart like wet tissue.',
  she('So I miscounted. Well. My mother started with little things like that.'),
  'She crosses out 28 and writes 27, and initials it. She takes a long time finding her shoes.',
  set({ teacher: 'lost' }),
  hurt,
  moveOn,
];

function looking(place: number): Script<Monday> {
  if (place === FRIEND) return remembering;
  return [
    whoIsAt(place),
    // The right idea on the wrong side is forgiven.
    place !== YOU + 1 && (({ isPatient }) => (isPatient ? [she('Once more.'), set({ isPatient: false })] : givingUp)),
  ];
}

export const headCount = scene({
  enter: ['She shuts her eyes.', theLine],
  look: [
    'Ms Rahman has her eyes shut, and is back at the fire drill. One head in the line was your friend’s.',
    theLine,
  ],
  hint: 'You know where your friend stands when people are looking. Today nobody could.',
  ask: askNumber(
    'Which number should she stop on?',
    { min: 1, max: HEADS, samples: [FRIEND, PLACE_ON_THE_ROLL] },
    looking,
  ),
});
