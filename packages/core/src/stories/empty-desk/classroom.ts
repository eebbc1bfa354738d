import type { Script } from '../../authoring';
import { DESKS } from '../kewdale/desks';
import { newPage } from '../kewdale/roll';
import { about, isNamed, ON_THE_CHART } from './classmate';
import { type Day, kit } from './kit';
import { passcode } from './passcode';

const { askText, change, goTo, menu, narrate, option, refuse, say, scene, set, think } = kit;

export const desk = scene({
  enter: about((_, { name, missing }, seed) => [
    newPage('CHAPTER 1: THE EMPTY DESK', DESKS),
    narrate(
      'It is thirty-four degrees before the first bell. The easterly has blown all night, and the classroom smells of hot carpet.',
    ),
    narrate(
      `Everything is where it was on Friday. The fan with the tick. The poster of the water cycle. The birthday chart, with stars under November for Idris, ${missing} and Maryam.`,
    ),
    narrate(
      'Ms Rahman calls the roll. Idris is here. Maryam is here. She gets to the end a breath sooner than you expect.',
    ),
    ON_THE_CHART.some((other) => isNamed(name, other)) &&
      narrate(`That was the other ${name}, by the door. You were born in March, and she calls you by your surname.`),
    isNamed(name, 'Nobody') &&
      narrate('When she called ‘Nobody’, you said ‘Here’. So, very faintly, did something on your right.'),
    think('She skipped one. Any second now somebody will put up a hand and tell her.'),
    narrate('You find that you are chewing your collar, and stop.'),
    narrate(
      `The desk on your right is empty. On one corner, very small, in green pen, is the word ‘${passcode(seed)}’. You are sitting with your elbow tucked in, to leave room.`,
    ),
    narrate(
      'In your pencil case is half a wooden ruler. It starts at fourteen centimetres and ends at thirty. The broken end is sharp enough to catch on your sleeve.',
    ),
    think(
      'Year 3. I forgot mine on the day of a test and started to cry, and there was a crack from the next desk, and then we both had one. I can hear the crack. Why can’t I see the face?',
    ),
    set({ ruler: 1 }),
    narrate('In front of you, Abdullah tips his chair back until his head is nearly on your desk.'),
    say('Abdullah', `You keep looking over there, ${name}, and you just said ‘late again’. Who do you mean?`),
  ]),
  look: (_, seed) => [
    narrate('Form room, Monday morning. The desk on your right is empty, and Abdullah wants to know who you mean.'),
    narrate(`On one corner of it, in green pen, is the word ‘${passcode(seed)}’.`),
    think('I could say it out loud. Or I could have a normal day.'),
  ],
  hint: 'Asking digs, and Abdullah will want a name: think about the birthday chart. Never mind lets go.',
  ask: menu('What do you tell him?', [
    option('ask', 'The person who sits there', [
      say('Abdullah', 'There? That’s the spare. It’s been the spare all year. I put my bag on it.'),
      narrate('His bag is on the floor, where it always is. He has never once put it on that desk.'),
      say('Abdullah', 'Go on, then. What’s their name?'),
      goTo('missing-name'),
    ]),
    option('never-mind', 'Never mind', [
      say('Abdullah', 'It’s the heat. My uncle once said salaam to a fridge.'),
      narrate(
        'You laugh, and it is a real laugh. You let your elbow slide out across the join between the desks. There is so much room.',
      ),
      change({ memory: -10, sanity: +5 }),
      about(({ him }, { missing }) => [
        think(`It’s ${missing}, anyway. I know that. I don’t have to go on about ${him} to know it.`),
        set({ remembered: missing }),
      ]),
      goTo('typing'),
    ]),
  ]),
});

const rightName = about((_, { missing }) => [
  narrate('It comes out easily. Your mouth has said it thousands of times.'),
  say('Abdullah', `${missing}. Nah. There’s one in Year 5, I think?`),
  narrate('He isn’t teasing. Abdullah cannot tease without grinning, and he has stopped tipping his chair.'),
  change({ memory: +5, sanity: -5 }),
  set({ remembered: missing }),
  think(`Abdullah came to the zoo with us. He was sick on the bus, and ${missing} lent him a hat to do it in.`),
]);

function hearingIt(typed: string, name: string): Script<Day> {
  if (isNamed(typed, 'Nobody'))
    return [
      say('Abdullah', 'Ha! Yeah. It was better on Friday, though.'),
      narrate('You have no idea what he means. It came out so easily that it might as well be a name.'),
    ];
  if (isNamed(typed, name) || isNamed(typed, 'Abdullah'))
    return [
      say('Abdullah', `That’s ${isNamed(typed, name) ? 'you' : 'me'}. Have you had any water today?`),
      narrate('Then there must have been two. It would explain why the name came so quickly.'),
    ];
  if (ON_THE_CHART.some((other) => isNamed(typed, other)))
    return [
      say('Abdullah', `${typed}’s over there. ${typed} just said ‘here’. You watched it happen.`),
      narrate('So you did. Then there must have been two, and yours was the other one.'),
    ];
  return [
    say('Abdullah', `${typed}? Never heard of them. Good name, though.`),
    narrate('It was the first name that came. It fits like a borrowed shoe, and it is a relief to have one on.'),
  ];
}

/** Words that give up, and are no name. */
const GIVING_UP =
  /^(i )?(do ?n[o'’]?t (know|remember)|dunno|idk|no idea|not sure|can[no'’]*t remember|forg[eo]t)\b|^\?+$/i;
const MADE_UP = { Husain: 'Yusuf', Fatima: 'Layla' } as const;

function wrongName(given: string): Script<Day> {
  const isGivingUp = GIVING_UP.test(given);
  return about(({ him }, { name, missing }) => [
    isGivingUp && [say('Abdullah', 'Have a guess, then.'), narrate(`‘${MADE_UP[missing]},’ you say.`)],
    hearingIt(isGivingUp ? MADE_UP[missing] : given, name),
    change({ memory: -5, sanity: +5 }),
    set({ remembered: isGivingUp ? MADE_UP[missing] : given }),
    think(`That’s it. That must be it. I’d hardly get ${him} wrong, after six years.`),
  ]);
}

export const missingName = scene({
  // It names nobody, so that a wrong guess and an undo do not earn the answer.
  look: narrate(
    'Form room. Abdullah is waiting for a name. The birthday chart is on the wall, and the roll has been called.',
  ),
  hint: ({ missing }) => `The birthday chart has stars for Idris, ${missing} and Maryam. Who answered the roll?`,
  ask: askText('Who sits there?', { samples: ({ missing }) => [missing, 'Layla'] }, (typed) => {
    if (typed === '') return refuse('Abdullah is still waiting. Type a name, even if it is a guess.');
    return [({ missing }) => (isNamed(typed, missing) ? rightName : wrongName(typed)), goTo('typing')];
  }),
});
