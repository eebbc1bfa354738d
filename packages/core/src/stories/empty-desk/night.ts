import { newPage } from '../kewdale/roll';
import { about, NAME_LOST_BELOW_MEMORY, who } from './classmate';
import { sayingNo, sayingYesTooLate } from './endings';
import { type Day, kit } from './kit';
import { KEEPER_BELOW_SANITY, limitWarning, thought } from './mind';
import { NIGHT } from './pictures';

const { change, goTo, menu, message, narrate, option, returnTo, scene, set, think } = kit;

export const BLISS_OVER_SANITY = 60;
const LOOKING_COSTS = 10;

const warning = limitWarning(() => ({ 'a closer look': LOOKING_COSTS }));

/** Where YES leads, what the last text says it will cost, and the hint that spells that out. */
const PRICES = {
  'ignorance-is-bliss': {
    text: 'You will be asked for the name. You may wish to check that you still have it.',
    hint: 'You have let go of too much to ask for anyone by name.',
  },
  'the-keeper': {
    text: 'There is not enough of you left to trade. But you could be allowed to keep it. Nobody would believe you.',
    hint: 'With so little Sanity, YES means that you alone remember.',
  },
  'equivalent-exchange': {
    text: 'There are 27 places on the roll. That number will not be changing.',
    hint: 'You are steady enough for YES to be taken as a trade.',
  },
} as const;

function endingForYes({ memory, sanity }: Day): keyof typeof PRICES {
  if (sanity > BLISS_OVER_SANITY && memory < NAME_LOST_BELOW_MEMORY) return 'ignorance-is-bliss';
  return sanity < KEEPER_BELOW_SANITY ? 'the-keeper' : 'equivalent-exchange';
}

const price = about(({ he }, day) => [
  message('UNKNOWN ID', PRICES[endingForYes(day)].text),
  endingForYes(day) === 'equivalent-exchange' &&
    !day.truth &&
    message(
      'UNKNOWN ID',
      `You have not played your messages, so you do not know where ${he} is. We would do our best.`,
    ),
]);

const lyingAwake = about(({ he }, day) => {
  if (day.truth)
    return [
      narrate(
        'You have said ‘I take it back’ to the bathroom mirror, the class chat and the school’s answering machine. The machine said that your call was important.',
      ),
      narrate(`Monday’s fine, ${he} said. There is not much of it left.`),
    ];
  if (day.house !== 'no')
    return thought(
      'I keep seeing that lunchbox. She’ll wash it again tomorrow, and the day after, and never ask anyone whose it is.',
      'That lunchbox.',
    );
  return thought(
    `I should have gone and knocked. But then I’d know, and right now ${who(day)} could still be at home with a cold.`,
    'I should have knocked.',
  );
});

export const night = scene({
  enter: about(({ him }) => [
    newPage('NIGHT', NIGHT),
    narrate(
      'The bricks are giving back the day’s heat. You lie on top of the sheet and listen to them shunting containers at the freight terminal.',
    ),
    lyingAwake,
    narrate(
      'The ruler is on your chest. You hold it up to the light from the street. Both ends are square now, and the numbers run from nought to sixteen.',
    ),
    set({ ruler: 3 }),
    narrate('Sixteen out of thirty. You were given the bigger half, and it has taken you six years to notice.'),
    narrate('At 11.51 the ceiling turns blue. Your phone has lit up.'),
    message('UNKNOWN ID', 'The record closes at midnight. You are the only objection.'),
    message('UNKNOWN ID', `Do you really want ${him} back?`, { pace: 2 }),
    thought('Really. That’s the word it chose. As if it was there on Friday. As if it knows me.', 'It knows me.'),
    price,
    narrate('Under the message, your phone offers you some memories from this time last year.'),
  ]),
  look: about(({ him }) => [
    narrate('Your bedroom, a few minutes to midnight. The message is still on the screen.'),
    message('UNKNOWN ID', `Do you really want ${him} back?`),
    price,
    think('Three letters or two.'),
  ]),
  hint: (day) =>
    `NO forgets. ${PRICES[endingForYes(day)].hint}${day.photos === 'no' ? ' The photos can still move your stats.' : ''}`,
  ask: menu('Your reply?', [
    option('yes', 'YES', (day) => [
      endingForYes(day) === 'ignorance-is-bliss' && sayingYesTooLate,
      goTo(endingForYes(day)),
    ]),
    option('no', 'NO', [sayingNo, goTo('ignorance-is-bliss')]),
    option('photos', 'Open your photos', { once: true }, [goTo('photos')]),
  ]),
});

const backToTheMessage = [
  narrate('The phone buzzes again. 11.58. It has had another look at you.'),
  price,
  returnTo('night'),
];

export const photos = scene({
  enter: [
    narrate(
      'You at the Royal Show, at one edge of the frame. You on the high end of a seesaw, with nothing on the low end. You with your arm out sideways, resting on nothing, laughing so hard that your eyes are shut.',
    ),
    narrate(
      'There are two hundred and twelve like that. The phone has noticed. It suggests that they are badly framed, and offers to free up some space.',
    ),
    thought('I don’t laugh like that now. I’ve got a better one, that I practised.', 'Look at me laughing.'),
    warning,
  ],
  look: [
    narrate('Your photos. Two hundred and twelve of them have a gap beside you.'),
    thought('I look so happy, for someone standing on their own.', 'I look so happy.'),
    warning,
  ],
  hint: 'Deleting lets go, and looking closer digs. Either may change the price of YES, so read the next message.',
  ask: menu('212 photos selected.', [
    option('delete', 'Delete the ones with a gap', [
      narrate(
        'It asks if you are sure, and then it takes less than a second. What is left is mostly food and sunsets. It looks like a nice life.',
      ),
      change({ memory: -20, sanity: +10 }),
      set({ photos: 'deleted' }),
      think('So much space.'),
      backToTheMessage,
    ]),
    option('look-closer', 'Look closer', [
      narrate(
        'You spread one with your fingers until your own face fills the screen, and then one eye. There is a small bright shape in it, holding the phone.',
      ),
      narrate('It has a chipped tooth. As you watch, it lowers the phone and waves.'),
      change({ memory: +10, sanity: -LOOKING_COSTS }),
      set({ photos: 'studied' }),
      about(({ he }) => [
        narrate(`All this time in there, and ${he} still waves first.`),
        narrate('‘Hello, you,’ you say.'),
      ]),
      backToTheMessage,
    ]),
  ]),
});
