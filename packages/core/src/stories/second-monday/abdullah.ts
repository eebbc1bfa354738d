import type { Script } from '../../authoring';
import { newPage } from '../kewdale/roll';
import { needing } from './first-journal';
import { kit, type Monday, system } from './kit';
import { ENOUGH } from './mind';
import { ICY_POLES } from './pictures';

const { change, goTo, menu, option, pause, say, scene, set, think } = kit;

/** Of the three chances that he gets. */
const THREADS_NEEDED = 2;

const he = (line: string): Script<Monday> => say('Abdullah', line);
const thread = change({ threads: +1 });

export const raspberry = scene({
  enter: [
    newPage('AFTER ISHA', ICY_POLES),
    'The dads stand round the masjid car park saying goodbye, which gives you about an hour. Abdullah’s on the wall with a bag from the servo. He keeps the cola and gives you the lime. Then he takes out a raspberry, and looks at it.',
    he('Why do I always get three? It’s costing me a fortune.'),
    'It’s in there somewhere. But anything you TELL him slides straight off. It’s got to come out of him.',
    think('He’ll get there. He’s known us for six years.'),
  ],
  look: 'The masjid car park. Abdullah’s holding a raspberry icy pole, and doesn’t know who it’s for.',
  hint: 'What he’s told slides off. Get him talking about the thing in his hand.',
  ask: menu('How do you start?', [
    option('explain', 'Explain everything, from the top', [
      'You give him the lot, with gestures. You watch it go in one ear and not even reach the other.',
      he('Is this like when you thought the canteen lady was two people?'),
      goTo('zoo'),
    ]),
    option('best', 'Say raspberry’s the best flavour anyway', [
      he(
        'It is NOT. It’s what you pick if you want to look like you haven’t thought about it. And then you check your tongue in every window, all the way to the bus, and you think we can’t see you doing it, and—',
      ),
      'He stops. He’s annoyed with somebody, and it isn’t you.',
      thread,
      goTo('zoo'),
    ]),
    option('eat', 'Offer to eat it for him', [
      he('Nah. It’s not yours.'),
      'He puts it behind him on the wall, where you can’t get it and he can’t see it.',
      goTo('zoo'),
    ]),
    option('page', 'Read him the journal’s page about Friday’s joke, badly', needing('joke'), [
      he(
        'No, no, you’re wrecking it. There’s a PAUSE first. And you have to look like you hate yourself a bit, the way—',
      ),
      'He’s doing the face. It’s a very good likeness, and he can feel that it isn’t his.',
      thread,
      goTo('zoo'),
    ]),
  ]),
});

const theZoo: Script<Monday> = ({ friend }) =>
  `The zoo! Year 6. Abdullah was sick on the bus, into your hat, and ${friend} held the hat. All the way to South Perth, at arm’s length, without a word. It’s the finest thing you ever saw a person do.`;

export const zoo = scene({
  enter: [he('You’ve gone a weird colour. You look like me at the zoo.'), theZoo],
  look: [
    'The masjid car park. You’re trying to get Abdullah to remember your friend, and he’s brought up the zoo.',
    theZoo,
  ],
  hint: 'Remember him with Idris this morning. There’s one thing that he can’t let pass.',
  ask: menu('What do you do with the zoo?', [
    option('true', 'Tell the story exactly as it happened', [
      'You tell it beautifully. He nods along, like it’s a film.',
      he('Good one. Who’s the hat person meant to be?'),
      goTo('was-it-bad'),
    ]),
    option('demand', 'Demand to know who held the hat', [
      he('I dunno, I had my head in it. Stop looking at me like a teacher.'),
      goTo('was-it-bad'),
    ]),
    option('wrong', 'Say how well he held that hat', [
      he(
        'I didn’t HOLD it. I had both hands on the seat. You were on the window side, screaming, and the hat was on the aisle side, dead level, the whole way, like this—',
      ),
      'He’s got his arm out, to show you. He looks along it to the end.',
      he('There were three of us on that seat.'),
      thread,
      goTo('was-it-bad'),
    ]),
  ]),
});

const question = he(
  'Something happened, that Friday. I can’t get it. But I know you were at the door, and I know I laughed first, and I’ve felt sick ever since. Was it bad?',
);

export const wasItBad = scene({
  enter: ['A plane goes over. When he talks again, there’s no honk in it.', question],
  look: ['The masjid car park. Abdullah has nearly remembered something.', question],
  hint: 'The sick feeling is the only piece of that day he has left. Don’t take it off him, and don’t make him hide from it.',
  ask: menu('Was it?', [
    option('funny', '‘Nah. It was funny.’', [
      he('Oh, good. Oh, that’s a relief.'),
      'His shoulders come down. You’ve let him off, like you let everyone off, and you can see him putting the whole thing away.',
      goTo('the-name'),
    ]),
    option('bad', '‘Yeah. It was pretty bad.’', [
      'It comes out quite small. You don’t put anything on the end of it.',
      he('Yeah. I thought it was. I’m sorry.'),
      he(
        'It wasn’t my joke, though, was it? It came from behind me. And I turned round, and they looked like they’d swallowed a fly.',
      ),
      thread,
      goTo('the-name'),
    ]),
    option('blame', '‘It was all your fault, actually.’', [
      he('Righto. Sorry I asked.'),
      'He gets very interested in his wrapper.',
      goTo('the-name'),
    ]),
  ]),
});

const howNear: Script<Monday> = ({ threads }) => [
  'His dad’s got the car door open. The raspberry’s dripping on the wall.',
  threads >= THREADS_NEEDED
    ? 'Abdullah’s staring at it with his mouth a bit open. It’s RIGHT there. You can practically see the first letter.'
    : 'Abdullah’s feeling around for his thongs. Whatever he nearly had, there isn’t much of it left.',
];

const alone: Script<Monday> = [
  'The car goes. You eat the raspberry, and it’s not even nice.',
  set({ abdullah: 'lost', threads: 0 }),
  goTo('objection'),
];

const remembering: Script<Monday> = ({ friend }) => [
  'You shut up. It’s not one of your talents. Five seconds. Ten. Eleven separate jokes come up your throat, and you swallow them like a pelican.',
  pause(1500),
  he(`${friend} has raspberry.`),
  he(`Oh, no. Oh, NO. Where’s ${friend}? I tipped my CHAIR on that desk!`),
  'He’s crying, and furious about it. You watch his face to see if it slides off. It stays on.',
  he('What time? Dad’s got a key, he’s on the committee. He won’t understand a word, but he’ll come.'),
  set({ abdullah: 'ready', threads: 0 }),
  goTo('objection'),
];

export const theName = scene({
  enter: howNear,
  look: ['The masjid car park. Abdullah has to say your friend’s name without being told it.', howNear],
  hint: ({ threads }) =>
    threads >= THREADS_NEEDED
      ? 'He has to give the name without being told it.'
      : 'He hasn’t found enough by himself. You can go on without him, or undo and try him another way.',
  ask: menu('Last chance.', [
    option('prompt', 'Give him just the first letter', ({ friend }) => [
      he(`${friend}? Is that it? If you say so.`),
      system('Prompted. Inadmissible.'),
      alone,
    ]),
    option('talk', 'Keep talking, so he doesn’t go', [
      'You do the geese. You do both voices. He honks in all the right places, and when you’ve finished his face is as clean as a plate.',
      alone,
    ]),
    option(
      'wait',
      'Say nothing',
      { when: ({ sanity }) => sanity >= ENOUGH, locked: 'you’re too wound up' },
      ({ threads }) =>
        threads >= THREADS_NEEDED
          ? remembering
          : [
              'You wait. So does he, politely. You haven’t left him enough to go on.',
              he('Must’ve been a special.'),
              alone,
            ],
    ),
  ]),
});
