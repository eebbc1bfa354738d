import type { Script } from '../../authoring';
import { moveOn } from './after-school';
import { needing } from './first-journal';
import { kit, type Monday } from './kit';
import { hurt } from './mind';

const { goTo, menu, option, pause, say, scene, set } = kit;

const she = (line: string): Script<Monday> => say('Mum', line);

const lost: Script<Monday> = [set({ mum: 'lost' }), hurt, moveOn];

const stirredIn: Script<Monday> = [
  'Back in the kitchen she stands over the pot a moment. Then she tips the little heap of sultanas back in, and stirs until there isn’t a corner.',
  lost,
];

export const table = scene({
  enter: [
    'Six o’clock. Mum’s put the porch light on, in broad daylight, and she keeps drifting up the hall with the spoon and coming back. Dad lifts the lid.',
    say('Dad', 'Who’s the plain bit for?'),
    'Mum looks at you. She really wants to know.',
  ],
  look: 'Your kitchen, six o’clock. Mum’s made a corner of the rice with no sultanas, and keeps going to look up the hall. Dad wants to know who it’s for.',
  hint: 'Mum believes whatever you tell her, and keeps none of it. Her feet remember how Monday goes, and it doesn’t start in the kitchen.',
  ask: menu('Well?', [
    option('nobody', 'Say ‘Nobody’, so she’ll correct you', [
      'It’s got lovely timing. Dad laughs. The twins laugh because Dad did. It took no effort at ALL, it was just lying there, and for one second you feel wonderful.',
      she('No. Of course. Silly me.'),
      'She’s never once thought you’d tell her something that wasn’t so. She stirs the sultanas through, and goes and turns off the porch light.',
      'So that’s what it was like, from that side.',
      lost,
    ]),
    option('name', 'Tell her who it’s for', { once: true }, ({ friend }) => [
      she(`${friend}. That’s nice. Is that someone from a book?`),
      'It’s gone before she’s put the lid back. She drifts off up the hall again.',
    ]),
    option('outside', 'Slip out the back, and go round to the front', goTo('step')),
    option('page', 'Ask about the visitor in the journal', needing('house'), [
      she(
        'Last Monday? Poor little thing. I only went to the door because I felt someone being no trouble on the other side of it. And the work I had, to get one bottle of water into that child! You’d think I was offering a car.',
      ),
    ]),
  ]),
});

export const step = scene({
  enter:
    'You stand on your own front step, with the sun behind you. Through the flyscreen you’ll just be a shape, about Year 9 size.',
  look: ({ friend }) =>
    `Your own front step, at the time ${friend} comes on Mondays. Through the flyscreen you’re just a shape.`,
  hint: 'She can’t see who you are. She can only tell by what you do.',
  ask: menu('What does the shape do?', [
    option('bell', 'Rings the bell, once, politely', [
      'Her steps come down the hall quite differently. It’s her walk for parcels.',
      she('Oh, it’s you. For a moment, before the bell went, I thought it was going to be someone.'),
      stirredIn,
    ]),
    option('call', 'Calls out ‘It’s only me!’', [
      she('I can hear it’s you, they can hear it in Belmont. Who else would it be?'),
      'She waits a second, in case you know.',
      stirredIn,
    ]),
    option('stand', 'Stands there', [
      'It’s agony. A fly walks right across your face. How does anybody LIVE like this?',
      'And then there she is, behind the mesh, wiping her hands, not surprised at all.',
      she('There you are. How long have you been standing there? Come in and have some dinner.'),
      goTo('offer'),
    ]),
  ]),
});

export const offer = scene({
  look: 'Your front step. Mum’s taken you for somebody else, through the flyscreen, and has asked you in to dinner.',
  hint: 'Answer the way she’s used to. It isn’t the way you would, and it needn’t be true.',
  ask: menu('What does the shape say?', [
    option('yes', '‘Yes please, Aunty.’', [
      'She’s got the door open before she’s had time to wonder, and it’s only you.',
      she('That was too easy. Why was that too easy?'),
      stirredIn,
    ]),
    option('sultanas', '‘No thanks, Aunty. I can’t stand sultanas.’', [
      she(
        'No. That’s wrong. That never got SAID. A whole year of them, swallowed like tablets, and I only knew because of the eyes watering, and I never let on I...',
      ),
      'She opens the door to see who she’s talking about, and it’s you. You’ve just told on someone who isn’t there to be mortified.',
      stirredIn,
    ]),
    option('eaten', '‘No thanks, Aunty. I’ve already eaten.’', [
      she('You have not. Just a little bit, it’s all made.'),
      'It came back quick as table tennis. Her hand’s on the latch.',
      goTo('second-offer'),
    ]),
  ]),
});

export const secondOffer = scene({
  look: 'Your front step. You’ve turned dinner down once, in somebody else’s voice, and Mum’s offered again.',
  hint: 'Think how it went with the cake.',
  ask: menu('And?', [
    option('yes', '‘Oh, all right. Just a little bit.’', [
      'She’d drawn a big breath, for the next part. You can see she’s got a whole sentence ready, with a name at the front. She lets it out again, unused, and opens the door, and it’s you.',
      stirredIn,
    ]),
    option('trouble', '‘Really, I don’t want to be any trouble.’', ({ friend }) => [
      she(
        `${friend}, you have been no trouble in this house every Monday for six years, and I am SICK of it. Get in here and sit—`,
      ),
      pause(1500),
      'She’s got the door open. She looks at you, and then round you, up the street and down it.',
      she('I did this to you too. Didn’t I? I laid the table, and you were standing right there.'),
      'You go to say it was no big deal. She gets hold of you before you can, spoon and all. When she lets go she wants to know what time, and whether to bring the rice.',
      set({ mum: 'ready' }),
      moveOn,
    ]),
    option('home', '‘I’d better go home.’', [
      she('Oh. Well, if you’re sure.'),
      'She sounds about six. In all those Mondays, that’s one thing she’s never heard. Whoever it was always wanted to stay.',
      stirredIn,
    ]),
  ]),
});
