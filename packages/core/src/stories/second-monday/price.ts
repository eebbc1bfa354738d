import type { Script } from '../../authoring';
import { isTakingItBack } from '../kewdale/taking-it-back';
import { SMALL_PRINT } from './friday';
import { HAGGLING_HINTS } from './haggle';
import { kit, type Monday, system } from './kit';
import { ENOUGH } from './mind';
import { hasWitness, heardWitnesses, TESTIMONY } from './testimony';

const { askText, goTo, menu, option, pause, say, scene } = kit;

const canPay = (monday: Monday): boolean => hasWitness(monday) && monday.memory >= ENOUGH;

const offers: Script<Monday> = [
  system(
    'Six years of the student. You have exactly that, from the ruler on. The student’s side of them would go too. You would both be here. You would not have met.',
  ),
  (monday) =>
    hasWitness(monday)
      ? monday.memory < ENOUGH && system('But you have let so much of it go that what is left would not make a place.')
      : system('But that takes another witness, and I have heard none.'),
  system(
    'Otherwise, you may swap. Or I can run Friday again, exactly as it was. Or you can keep your six years, and the student stays as you see.',
  ),
];

export const price = scene({
  enter: ({ friend }) => [
    system('Withdrawn. The objection is upheld. That has not happened before. Please hold.'),
    pause(),
    system(
      'I agree that there are 28 of you. But Friday destroyed a place, and I cannot make another out of nothing. I could make one out of something the same size.',
    ),
    `‘What’s the same size as ${friend}?’`,
    offers,
  ],
  look: ['The objection is upheld. A twenty-eighth place has to be made out of something.', offers],
  hint: (monday) =>
    canPay(monday)
      ? `Paying ends with both of you in the room. ${HAGGLING_HINTS[monday.haggles]}`
      : `Paying takes a witness who has been heard, and ${ENOUGH} Memory. You can undo, or choose another ending.`,
  ask: menu('11.58.', [
    option(
      'pay',
      'Pay the six years',
      {
        when: canPay,
        locked: (monday) => (hasWitness(monday) ? 'too little Memory is left' : 'it takes another witness'),
      },
      goTo('last-word'),
    ),
    option('swap', 'Swap places', goTo('your-turn')),
    option('friday', 'Run Friday again', goTo('friday-again')),
    option('keep', 'Keep the six years', goTo('no-rush')),
    option('haggle', 'Argue', goTo('haggle')),
  ]),
});

const outstanding = system(
  'I cannot open a place while the slip says that nobody sits in it. The slip has two parties. The first has been saying the necessary words all day, to anyone who walks past. Does the second have anything to say?',
);

function hearing(typed: string): Script<Monday> {
  if (isTakingItBack(typed)) return ({ isShared }) => goTo(isShared ? 'long-division' : 'all-present');
  if (/\?|back/i.test(typed))
    return system('I cannot tell whether that is a yes. It has to be said plainly, by you, and meant.');
  if (/sorry|apolog|forgive/i.test(typed))
    return system('So is the student. That is how you feel about it. The slip needs you to do something with it.');
  if (typed === '') return system('Silence will not do, this time.');
  if (/no rush|fine|nothing|^no\W*$/i.test(typed))
    return system('That is more or less what your voice message said. This time there is some rush.');
  return [
    system('So noted. But it still says that nobody sits there, and you still said so.'),
    'You turn the slip to the light.',
    SMALL_PRINT,
  ];
}

/** Whoever is left to remember, if you pay alone. */
const keeper: Script<Monday> = (monday) => {
  const [first = 'abdullah'] = heardWitnesses(monday);
  return [
    say(TESTIMONY[first].name, 'Do I forget too?'),
    system('A witness keeps the record.'),
    say(
      TESTIMONY[first].name,
      first === 'abdullah' ? 'Oh, I’m going to be unbearable.' : 'Then I’ll have to watch you be strangers. All right.',
    ),
  ];
};

const payingAlone: Script<Monday> = [
  '‘They’re not just mine, though,’ you say. ‘I can’t go spending—’ and there’s a tiny scratching noise on your left. It’s on the corner of the desk, so faint you have to tilt your head.',
  say('Pencil', 'Do it. I’ll like you again. I couldn’t help it the first time.'),
  keeper,
];

const payingTogether: Script<Monday> = [
  'There’s a tiny scratching noise on your left, on the corner of the desk.',
  say('Pencil', 'I’ll still know what I said. Good. I’d like to be sorry properly.'),
];

/** The last chance to say what you found out today. One thing is all that there is time for. */
const beforeItGoes: Script<Monday> = ({ theirs, corner, office }) => {
  if (theirs === 'dug')
    return ['‘I found the shoebox,’ you tell the desk.', say('Pencil', 'I was going to get the yoghurt off.')];
  if (corner === 'dug')
    return [
      '‘It was sixty-three,’ you tell the desk. ‘The hellos.’',
      say('Pencil', 'Sixty-four. You missed one. I counted too.'),
    ];
  return (
    office === 'dug' && [
      '‘You cried more than I did,’ you tell the desk. ‘About my tooth.’',
      say('Pencil', 'It was a good tooth.'),
    ]
  );
};

export const lastWord = scene({
  enter: [
    ({ isShared }) => (isShared ? payingTogether : payingAlone),
    beforeItGoes,
    outstanding,
    'Something funny turns up, right on time. You let it go past.',
  ],
  look: ['A minute to midnight. Friday’s slip is on the desk.', SMALL_PRINT, outstanding],
  hint: 'The small print on the slip said what both parties have to do. Say that you do it.',
  ask: askText(
    'What do you say?',
    { entry: 'verbatim', maxLength: 200, samples: ['I take it back', 'Sorry', 'Why should I?', 'No rush', 'Hello'] },
    hearing,
  ),
});

export function replyTo(typed: string, _monday: Monday, scene: string): string | false {
  const isSaid = isTakingItBack(typed);
  if (scene !== 'price') return isSaid && 'Hang on to that. It’s no good till midnight.';
  if (isSaid) return 'UNKNOWN ID: I will ask for that once a place has been paid for.';
  return /\p{L}/u.test(typed) && 'UNKNOWN ID: If you have an idea of your own, choose Argue.';
}
