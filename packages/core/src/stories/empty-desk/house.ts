import { type Script, wordle } from '../../authoring';
import { newPage } from '../kewdale/roll';
import { about, isNamed, who } from './classmate';
import { type Day, kit } from './kit';
import { limitWarning, thought } from './mind';
import { passcode } from './passcode';
import { DOORSTEP } from './pictures';

const { change, goTo, menu, narrate, notice, option, pause, say, scene, set, think } = kit;

const WORD_SURFACES_OVER_MEMORY = 90;
const ARGUING_COSTS = 20;
const UNLOCKING_COSTS = 5;
const LISTENING_COSTS = 20;

const warning = limitWarning(({ house }) => ({
  'an argument': house !== 'argued' && ARGUING_COSTS,
  'what is on the phone': UNLOCKING_COSTS + LISTENING_COSTS,
}));

const argue = about(({ his }, day) => [
  narrate(
    `You tell her. You tell her that ${who(day)} is allergic to bandaids and scared of geese, and that ${his} room is the second on the left.`,
  ),
  say('Aunty', 'That’s the linen cupboard.'),
  narrate(
    'She lets you in, to show you. It is as big as a bedroom. It has a window, and glow-in-the-dark stars, and in the middle of the carpet there are four folded towels.',
  ),
  say('Aunty', 'I go in and sit, sometimes. Since Friday. I don’t know why I told you that.'),
  narrate('She walks you back to the step, wiping her eyes with the end of her scarf.'),
  change({ memory: +5, sanity: -ARGUING_COSTS }),
  set({ house: 'argued' }),
  narrate(
    `You have made her cry, and she does not know what for. It is the one thing ${who(day)} would never forgive.`,
  ),
  narrate('‘Sorry,’ you say, to the flyscreen.'),
  warning,
]);

export const house = scene({
  enter: about(({ son }, day) => [
    newPage('THE HOUSE', DOORSTEP),
    narrate('You open your eyes at number 28. Beside the door is a rack with five shelves and four pairs of shoes.'),
    narrate(
      'You do not knock. You never have; you stand on the step until you are noticed. Then you give salaam through the flyscreen, to a woman who has fed you three hundred dinners. You have always called her Aunty.',
    ),
    say('Aunty', 'Wa alaikum assalam. Are you lost, sweetheart? You shouldn’t be out in this.'),
    narrate(`You ask if ${who(day)} is home. You say: your ${son}.`),
    say('Aunty', 'We have the twins, and they’re six. We waited a long time for children.'),
    narrate('She is holding a lunchbox that she has just washed. It is too big for a six-year-old.'),
    set({ house: 'visited' }),
    thought(
      'She doesn’t know me. Of course she doesn’t. There’s no reason I’d ever have come here.',
      'She doesn’t know me.',
    ),
    narrate('Your phone is hot in your pocket. There is a locked chat on it that you have not opened since Friday.'),
    warning,
  ]),
  look: [
    narrate('The doorstep of number 28. Aunty is waiting behind the flyscreen. There is a locked chat on your phone.'),
    thought('She’s being so kind. It’d be easier if she slammed the door.', 'She’s being so kind.'),
    warning,
  ],
  hint: 'The phone holds the truth, behind a five-letter word. Arguing digs, at a steep price. Leaving lets go.',
  ask: menu('What do you do?', [
    option('argue', 'Argue', { once: true }, argue),
    option('phone', 'Show phone (Hack)', [goTo('wordle')]),
    option('leave', 'Leave', [
      narrate(
        'You say that you have the wrong house. She makes you wait while she fetches a bottle of cold water, and two date biscuits in a serviette. You say no twice, and take them.',
      ),
      say('Aunty', 'One for your friend.'),
      narrate('Neither of you mentions it. You eat both on the way home.'),
      change({ memory: -5, sanity: +5 }),
      thought('They’re happy enough. Who am I to bring them something like this?', 'They’re happy. Leave them.'),
      goTo('night'),
    ]),
  ]),
});

function solved(word: string): Script<Day> {
  return about(({ he, his }, { name, missing }) => [
    notice('success', 'Unlocked. One voice message, Friday, 6.52 pm. Unplayed.'),
    change({ memory: +10, sanity: -UNLOCKING_COSTS }),
    pause(),
    say(
      missing,
      `Hey, ${name}. So that was funny. No, it was. The relief teacher goes, ‘Who sits there?’ and I’m right there at the door, puffing, and you look at me and go, ‘Nobody.’`,
    ),
    isNamed(name, 'Nobody') &&
      say(missing, 'And I thought, that’s nice, you’re saying you’ll swap desks with me. Took me a second.'),
    say(
      missing,
      'Only she wrote it down. And then the bus didn’t stop. And Mum’s set the table and she’s counted wrong, and I’m standing in the kitchen, and...',
    ),
    narrate('On the recording, cutlery. A family saying bismillah.'),
    say(
      missing,
      `I think they all believed you. You’re the only one who knows it wasn’t true. So could you take it back? No rush. Monday’s fine. The word’s still ‘${word.toLowerCase()}’.`,
      { pace: 1.4 },
    ),
    set({ truth: true }),
    narrate(`You saw it come in. You saw ${his} name, and you thought, ${he}’ll keep, and you turned the phone over.`),
    narrate('‘It was me,’ you say.'),
    say('Aunty', 'There’s no sound, sweetheart. It’s just hissing.'),
    narrate('But she asks you to play it again.'),
    narrate(
      'Six years, and you spent them on about four seconds of people liking you. You had a follow-up ready for today.',
    ),
    // The stats wait until the passage is over, so that no figure interrupts it.
    change({ memory: +20, sanity: -LISTENING_COSTS }),
    goTo('night'),
  ]);
}

/** What holding on to so much earns: the morning that the word was adopted. */
function surfacing(word: string): Script<Day> {
  return about(({ he, his }) => [
    narrate(
      `You have held on to so much today that a whole morning surfaces. Last Monday, at the school gate: ${he} is walking backwards in front of you, with ${his} collar inside out and toast in one hand.`,
    ),
    narrate(
      `‘${word}!’ ${he} is shouting. ‘When did anyone last take it anywhere nice? Say it. Go on, it’s been waiting all weekend.’ People were looking. You said it very quietly, and ${he} cheered.`,
    ),
  ]);
}

function lockedOut(word: string): Script<Day> {
  return [
    notice('error', `Too many tries. The chat has been erased. The passcode was ${word}.`),
    narrate('For a second, before it goes, you see one voice message, from Friday, that was never played.'),
    change({ sanity: -10 }),
    narrate('It was on the desk. It was ten centimetres from your elbow all morning.'),
    narrate('Aunty says that you should get home before Maghrib. She watches you all the way to the corner.'),
    goTo('night'),
  ];
}

export const phone = scene({
  enter: about(({ he, He }) => [
    narrate(
      `The chat wants a passcode. ${He} changed it every Monday, to some word ${he} felt sorry for. Lately you had stopped asking what it was.`,
    ),
    narrate('It was always five letters, and it was always written somewhere you would see it.'),
    think('I’ve seen it. Today.'),
  ]),
  look: [
    narrate('The doorstep of number 28. The locked chat on your phone wants its passcode.'),
    think('I’ve seen it. Today.'),
  ],
  ask: wordle({
    label: 'Passcode',
    word: (_, seed) => passcode(seed),
    introduce: (word) => [
      ({ memory }) => memory > WORD_SURFACES_OVER_MEMORY && surfacing(word),
      notice('system', 'Five letters, six tries. A letter is correct (right place), present (wrong place) or absent.'),
    ],
    onMiss: (triesLeft) => [
      triesLeft === 3 &&
        narrate('Aunty shifts the lunchbox to her other hand. Inside, one of the twins asks who it is.'),
      triesLeft === 1 && notice('warning', 'One try left. After that the chat will be erased.'),
    ],
    hint: (word, guesses) =>
      `It was written on the empty desk this morning. It begins with ${word.slice(0, 1 + Math.floor(guesses / 2))}.`,
    onResult: (result) => (result.solved ? solved(result.word) : lockedOut(result.word)),
  }),
});
