import type { Script } from '../../authoring';
import { rollCall } from '../kewdale/roll';
import { throughTheLocker } from './first-journal';
import { kit, type Monday, system } from './kit';

const { goTo, heading, menu, notice, option, pause, scene, set, title } = kit;

const ART = [
  '          S E C O N D',
  ' __  __  ___  _  _ ___   ___   __',
  '|  \\/  |/ _ \\| \\| |   \\ /_\\ \\ / /',
  '| |\\/| | (_) | .` | |) / _ \\ V /',
  '|_|  |_|\\___/|_|\\_|___/_/ \\_\\_|',
  '',
  '   o                    \\o/',
  ' _/|\\_      _____      __|__',
  '|_____|    |_____|    |_____|',
  '|     |    |     |    |     |',
];

/** How you come to be at your desk, and your friend not at theirs, after each ending of The Empty Desk. */
const FIRST_SCENES: Readonly<Record<Monday['before'], Script<Monday>>> = {
  exchange: ({ you, friend }) => [
    `Good news first: you exist! You’re ${you}, you’re in Year 9, and you’ve been real for six days running. Buses stop for you. Automatic doors, which you’ll never take for granted again, OPEN.`,
    `The bad news is on your left. It’s a desk. Everyone says it’s the spare, and everyone’s wrong, because it’s ${friend}’s. Two Fridays ago you got rubbed off the roll and out of everybody’s heads. Last Monday ${friend} got asked, do you really want that back, it’ll cost you your place, and the great galah said YES.`,
    'You’ve written to the principal. You’ve left half a sandwich on that desk every day, and eaten it yourself at ten past three, as a mark of respect. Nothing. Then this morning, in the middle of the roll, something leans on your sleeve. About one elbow’s worth.',
  ],
  copy: ({ you, friend }) => [
    `There’s a kid in your seat with your face on, answering to ${you}, and honestly? They’re doing it wrong. Blue pen. RIGHT hand. On time all week. Your own mother says you’ve turned a corner.`,
    'You’ve spent the week by the bin, being nobody, heckling. But this morning Ms Rahman slows down before your name, out of habit, and the copy’s too polite to interrupt a pause, and you’ve never left one alone in your life.',
    '‘HERE,’ you say. The windows buzz. The copy whispers, ‘Sorry, is this yours?’ and goes to stand in the stationery cupboard, where there turns out to be nothing but a blue pen.',
    `So you’re back! You turn left to say did you SEE that. And there’s ${friend}’s desk, with no one at it. Full price, ${friend} paid, for that thing.`,
  ],
  keeper: ({ you, friend }) => [
    `Ten days you’ve been rubbed off the roll, seven of them in a hospital visitor’s chair, and you can report that vinyl sticks to you whether you exist or not. You’d have blown away by now, except that ${friend} keeps saying ‘${you}’. It’s like having someone stand on your foot. You’ve never been so grateful.`,
    'This morning you pop over to 9B to check on your desk. And the computer notices it’s got one student who’s been away all week, and one who’s right here at the door, and it does the tidy thing.',
    `The foot comes off. You fall into the room. ‘Late again,’ says Ms Rahman, and ticks you, and doesn’t call ${friend} at all. Somewhere near Kings Park, a nurse is wondering why she made up that bed.`,
  ],
  bliss: ({ you, friend }) => [
    'In your defence, all you did was lend someone a ruler.',
    `Ten days you’ve been standing in four dents in the carpet, being nobody. ${friend}’s been fine. ${friend}’s been GREAT, actually, sleeping well, lovely skin. Except whenever there’s a line to rule, out comes that hand, sideways, open, and it just waits there like a dog outside a shop.`,
    `This morning you can’t stand it. You put your fourteen centimetres in it. And ${friend}, not even looking up, says, ‘Thanks, ${you}.’`,
    'Turns out that counts. Turns out there are 27 places and the computer isn’t fussy. There’s a chair under you, and a tick by your name, and a ruler hitting the carpet, because there isn’t a hand.',
  ],
};

const ROLL_CALL = rollCall({ witness: 'empty', friend: 'taken', witnesses: 1 }, 'One deleted record is waiting.');

const summons: Script<Monday> = ({ friend }) =>
  system(
    `This is the attendance system. I have run out of room, so at midnight I will erase my deleted records for good. There is one: ${friend}. Do you object?`,
  );

const POCKETS: Readonly<Record<Monday['photos'], string>> = {
  no: 'a photo of you getting a piggyback from some air',
  studied: 'a photo of you getting a piggyback from some air, in which, since last Monday night, you seem to be waving',
  deleted: 'a shared album that had 212 photos in it until the other owner deleted them, thanks very much',
};

const terms: Script<Monday> = [
  system('Objections are heard in 9B at 11.51 tonight. I will make three claims, and you will answer them.'),
  system(
    'To restore a record takes at least one other witness, who must arrive at the name unaided. Telling them does not take. Bring as many as you like. There is a charge.',
  ),
  'In front of you, Idris is telling a story, and Abdullah’s correcting it. Abdullah can’t hear a story told wrong. It’s medical. That’s one to try.',
  system('Describe the student.'),
  ({ friend }) =>
    `Easy. Take you, and do the opposite. You’re left-handed, late and covered in lunch. ${friend} is fourth on the roll, has never spilt anything or knowingly sat on grass, and had to be offered a slice of cake three times, at ${friend}’s own birthday. ${friend} is the best friend in the world, as long as nobody’s looking.`,
  ({ photos, heard }) =>
    `Now, evidence. You’ve got half a ruler, and so, somewhere, has your friend; those broken ends have been eating your sleeves since Year 3. You’ve got ${POCKETS[photos]}. You’ve got the voice message you left on the night you disappeared, being a really good sport about it, ${heard ? 'and that says Played. It says Played forty times.' : 'and that still says Delivered.'}`,
  pause(),
  throughTheLocker,
  set({ stage: 'pockets' }),
  ({ friend }) =>
    `MEMORY is how much ${friend} you’ve still got. SANITY is how well you’re keeping the lid on. Digging buys one with the other, letting go buys it back, and tonight you’re going to need some of each.`,
  system('First, your statement. Where were you on that Friday, at 8.34?'),
  goTo('door'),
];

export const monday = scene({
  enter: [
    title('SECOND MONDAY', ART),
    heading('PART TWO'),
    pause(1200),
    notice(
      'warning',
      'Content note: a missing friend, feeling unwanted and memory loss. No gore. It gives away The Empty Desk.',
    ),
    ({ before }) => FIRST_SCENES[before],
    pause(),
    ROLL_CALL,
    'Your phone goes off in your sock.',
    summons,
  ],
  look: ['Monday, first thing. The desk on your left is empty, and your phone has a question.', summons],
  hint: 'You object. The only question is how loudly.',
  ask: menu('Do you?', [
    option('aloud', 'Stand on your chair and shout OBJECTION', [
      'You’ve waited your whole life. It’s everything you hoped. Ms Rahman, without looking up, writes your name on the board.',
      terms,
    ]),
    option('in-writing', 'Object in writing, with nineteen exclamation marks', [system('One would have done.'), terms]),
  ]),
});
