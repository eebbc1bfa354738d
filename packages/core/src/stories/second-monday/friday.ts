import type { Script } from '../../authoring';
import { newPage } from '../kewdale/roll';
import { kit, type Monday, system } from './kit';
import { dig, LOOSENING, letGo, SHRINKING } from './mind';
import { FRIDAY } from './pictures';

const { goTo, menu, option, pause, rich, say, scene, set, think } = kit;

export const door = scene({
  enter: ({ friend }) => [
    newPage('FRIDAY', FRIDAY),
    `Friday! You’re four minutes late, which for you is showing off. You’ve run the whole way with a joke about geese, carrying it like soup, because ${friend} hasn’t laughed at one of yours since about March.`,
    'The door’s open a crack. Relief teacher, pointing her pen at your desk. ‘Who sits there?’',
    `And ${friend}, who’s been worrying about period two, spits out a damp corner of shirt and looks up and sees you. Definitely sees you. You’ve got your hand up, to wave.`,
    pause(800),
    say(friend, 'Nobody.', { pace: 3 }),
    friend.toLowerCase() === 'nobody' && 'Which, from someone actually called that, is a bit rich.',
    'Oh, it KILLS. Abdullah goes first, that honk he does, and then it’s the whole room.',
    think('Good joke. Really funny. I’m fine.'),
  ],
  look: ({ friend }) =>
    `That Friday, at the classroom door. ${friend} has just said ‘Nobody’, and everyone’s laughing.`,
  hint: 'It’s already happened, and it costs nothing. Pick the one that sounds like you.',
  ask: menu('What do you do?', [
    option('bow', 'Take a bow', [
      'You bow, right down, with a twirl of the wrist. Nobody’s looking, but it gives you three seconds alone with your shoes to fix your face, and you use all three.',
      set({ reaction: 'bowed' }),
      goTo('slip'),
    ]),
    option('speak', 'Say ‘I’m right here’', [
      'You, who’ve been sent out of the library for BREATHING, open your mouth and make a noise like a moth coughing. The fan’s louder.',
      set({ reaction: 'spoke' }),
      goTo('slip'),
    ]),
    option('wait', 'Wait for the ‘just kidding’', ({ friend }) => [
      `It’s coming, obviously. It’s a timing thing. You stand there with your hand up while ${friend} looks round at all those faces like it’s a birthday. It’s a really long set-up.`,
      set({ reaction: 'waited' }),
      goTo('slip'),
    ]),
  ]),
});

export const SMALL_PRINT = rich`Along the bottom, in print for fleas: *Stands until both parties take it back.*`;

const signing: Script<Monday> = [
  'You sign so hard the pen goes through the paper. She gives you a copy, and then she looks at her empty hand, and shuts the door.',
  set({ stage: 'slip' }),
];

export const slip = scene({
  enter: ({ friend }) => [
    'Now here’s the bit you left out of the voice message.',
    'The relief teacher comes to the door with a slip, still warm from the printer. She’s talking to a spot near your ear.',
    say(
      'Relief teacher',
      'It won’t take you off on one student’s word. It needs yours as well. Or you can just come in and sit down.',
    ),
    `The slip says NOBODY SITS THERE, with two boxes. ${friend}’s is already filled in.`,
    SMALL_PRINT,
    'You could just go in and sit down. You get out your green pen.',
    signing,
    system('For the record: why?'),
  ],
  look: ['You signed Friday’s slip, when you could have gone in and sat down.', system('For the record: why?')],
  hint: 'Calling it a joke lets go, and steadies you. The other answer digs.',
  ask: menu('Why did you sign?', [
    option('bit', 'It was a bit. You commit to a bit.', [
      'That’s your story, and it’s a comfy one. Some of that morning slides out of focus, and you let it.',
      letGo,
      SHRINKING,
      goTo('after-school'),
    ]),
    option('spite', ({ friend }) => `To give ${friend} a fright.`, [
      'You wanted that desk to be SO empty. You wanted it to take about ten minutes, and for there to be crying, and then you’d jump out.',
      dig,
      LOOSENING,
      think('It was meant to be funny. I didn’t think it’d work.'),
      goTo('after-school'),
    ]),
  ]),
});
