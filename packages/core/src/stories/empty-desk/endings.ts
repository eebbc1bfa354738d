import { SWAPPED_DESKS } from '../kewdale/desks';
import { newPage, rollCall } from '../kewdale/roll';
import { about, isNamed, NAME_LOST_BELOW_MEMORY, who } from './classmate';
import { type Day, kit } from './kit';
import { thought } from './mind';
import { SHORT_RULER, WARD } from './pictures';

const { ending, message, narrate, notice, pause, say, think } = kit;

/** Each ending says that there is more, and what has been handed on. */
const endOfPartOne = [
  pause(),
  notice('system', 'End of Part One. One record has been kept past midnight: your journal, as you have left it.'),
  notice('system', 'In Part Two, Second Monday, somebody else opens it.'),
];

const CLOSED = { witness: 'taken', friend: 'removed', witnesses: 0 } as const;
const ROLL_CALLS = {
  signed: rollCall(CLOSED, 'Signature on file. Record closed.'),
  unopposed: rollCall(CLOSED, 'No objections. Record closed.'),
  kept: rollCall({ witness: 'empty', friend: 'empty', witnesses: 1 }, 'Objection noted. The record stays open.'),
  swapped: rollCall(
    { witness: 'empty', friend: 'taken', witnesses: 1 },
    'The record stays open until Monday midnight.',
  ),
  copied: rollCall({ witness: 'empty', friend: 'taken', witnesses: 0 }, 'Replacement accepted. Record closed.'),
};

/** The first way into Ignorance is Bliss. */
export const sayingNo = about((_, { truth }) => [
  narrate('You type two letters. It is the easiest thing you have done all day.'),
  message('UNKNOWN ID', 'Thank you. That is what you said on Friday.'),
  truth
    ? narrate(
        'You have heard the message. You know who was at the door, and what you were asked to do. You go on knowing for about as long as it takes to find the charger.',
      )
    : narrate(
        'You wonder what you said on Friday. Then something is lifted out of your arms, carefully, the way a sleeping child is taken from a car.',
      ),
  thought(
    'There was a thing I was going to do. It can’t have been much. If it matters, it’ll come back to me.',
    'There was a thing.',
  ),
]);

/** The second way: you ask for someone whom you can no longer remember. */
export const sayingYesTooLate = [
  narrate('You type YES. You mean it, too. You can feel yourself meaning it.'),
  message('UNKNOWN ID', 'Name?'),
  narrate(
    'Your thumb waits over the keys. You try an A, and take it out. You try an M. The phone suggests ‘Mum’, ‘Monday’ and ‘maybe’.',
  ),
  think('It’s someone. It’s someone from school. We were quite close, I think, or I was going to get to know them.'),
  narrate('At 11.59 you send ‘sorry wrong number’, because it seems rude to keep a stranger waiting.'),
];

export const ignoranceIsBliss = ending(
  'Ignorance is Bliss',
  about((_, { roll, music, photos, truth }) => [
    newPage(undefined, SHORT_RULER),
    narrate(
      'You sleep for nine hours without turning over. You dream that you are in class, and somebody is knocking, very politely.',
    ),
    narrate('‘Someone should get that,’ you say, in your sleep.'),
    ROLL_CALLS[roll === 'signed' ? 'signed' : 'unopposed'],
    narrate(
      'Tuesday is twenty-six degrees and smells of cut grass. The cleaners have taken the spare desk away, so you are next to the window now.',
    ),
    music &&
      narrate(
        'You have a song in your head. You come in too early on the chorus, and cannot think where you picked that up.',
      ),
    photos === 'deleted' && narrate('Your phone has never run so fast.'),
    narrate(
      'Abdullah buys two icy poles and gets the change right. On the gatepost there is a sticky green ring, and a line of ants.',
    ),
    truth &&
      narrate(
        'Somebody asks who has the red whiteboard marker, and you say ‘Nobody’, and have to go and stand by the drink fountain for a while.',
      ),
    narrate('‘I’m lucky, really,’ you tell Abdullah, about nothing. ‘I’ve never lost anyone.’'),
    pause(),
    narrate('In maths you need a line twenty centimetres long. Your ruler stops at sixteen.'),
    narrate(
      'Without looking up, you put out your hand for the rest of it, and it stays there, open, above four dents in the carpet.',
      { pace: 1.5 },
    ),
    endOfPartOne,
  ]),
);

const keeperWhoKnows = about(({ him }, { missing }) => [
  narrate(
    `Every morning you tell the doctor that you take it back. You have chosen this week’s word for ${him}, and you use it until the nurses ask you to stop.`,
  ),
  narrate(`It is not enough to bring ${him} home. It is enough to keep ${him} at the door.`),
  pause(),
  narrate(
    'At visiting hour somebody else’s father puts his hand on the chair beside your bed, and asks if anyone is sitting there.',
  ),
  narrate(`‘Yes,’ you say. ‘${missing} is.’`),
  narrate('He goes to find another. You tuck your elbow in. With a small sigh, the vinyl cushion sinks.', {
    pace: 1.5,
  }),
]);

const keeperWhoDoesNot = about(({ he }) => [
  narrate('There is one blank page, headed Friday. You have every day of six years except that one.'),
  narrate(`Somebody made it so that ${he} was never here. When you find out who, you will never forgive them.`),
  narrate('‘What sort of person would do that?’ you ask the nurse.'),
  pause(),
  narrate(
    'At visiting hour somebody else’s father puts his hand on the chair beside your bed, and asks who sits there.',
  ),
  narrate(
    'An answer jumps into your mouth, quick and funny, and you do not know why it makes you so cold. You keep your teeth shut on it.',
  ),
  narrate(
    'He waits. Then he carries the chair away down the corridor, leaning back a little, as if it were heavier than it looks.',
    { pace: 1.5 },
  ),
]);

export const theKeeper = ending(
  'The Keeper',
  about((_, { missing, truth, house, locker, roll }) => [
    message('UNKNOWN ID', 'Then keep it.'),
    narrate(
      `It all arrives together, every bus ride and every lunch, and on top of it the name: ${missing}. You say it so as not to drop it. You are still saying it when your father turns on the light.`,
    ),
    newPage(undefined, WARD),
    narrate(
      'The ward looks over Kings Park, and everybody is kind. Your parents come each day. Abdullah comes on Saturday, and tells you what you have missed.',
    ),
    ROLL_CALLS.kept,
    roll === 'signed' &&
      narrate('The doctor has a copy of the roll that you signed. She is too tactful to bring it out.'),
    house === 'argued' && narrate('A woman none of them knows has left a lunchbox at the desk, full of date biscuits.'),
    narrate(
      `Now and then they ask, gently, whether there might be no ${missing}. You are on your fourth exercise book, getting it all down. You asked for a green pen.`,
    ),
    narrate(
      'It would be such a small thing to agree to. Your mother would stop ironing your uniform every night, just in case.',
    ),
    narrate('‘No,’ you say, each time. It is getting easier to pronounce.'),
    locker > 0 && narrate('A paper boat marks your place.'),
    truth ? keeperWhoKnows : keeperWhoDoesNot,
    endOfPartOne,
  ]),
);

const exchangeForTheRealOne = about(({ he, He, his, His }, { missing, roll }) => [
  narrate(
    `Four minutes after the bell, ${missing} falls through the door, already talking. Chipped tooth, green finger. You had forgotten how loud ${he} is. You could listen all day.`,
  ),
  roll === 'signed' &&
    narrate(
      `${He} has come by way of the office, and is holding yesterday’s roll, with your signature on it. ${He} has folded it into a boat.`,
    ),
  narrate(
    `‘I take it back,’ you say. ${roll === 'signed' ? '‘The signing too.’ ' : ''}${He} looks round, as if a fridge had stopped humming.`,
  ),
  narrate('‘No rush,’ you say. ‘Any Monday’s fine.’'),
  ROLL_CALLS.swapped,
  say('Abdullah', `You keep looking over there, ${missing}. Who do you mean?`),
  pause(),
  narrate(
    `${He} doesn’t answer. ${He} has found fourteen centimetres of ruler in ${his} pencil case, and is testing the broken end with a thumb.`,
  ),
  narrate(`${His} elbow, you notice, is tucked in.`, { pace: 2 }),
]);

const exchangeForACopy = about(({ he, He, him, his }, { missing, name, roll }) => [
  narrate(
    `Exactly on the bell, ${missing} walks in and sits down. Everyone says hello. ${He} has the right face, and takes out a blue pen, and writes with ${his} right hand.`,
  ),
  narrate(`${He} is quiet and easy and does not embarrass anyone. ${He} is just what you used to wish ${he} would be.`),
  narrate(
    `You never found out where ${he} went. They had to make ${him} out of what you had${roll === 'signed' ? ', less what you signed away' : ''}, and they have corrected the mistakes.`,
  ),
  narrate(`‘That isn’t ${him},’ you say. Nobody turns round.`),
  ROLL_CALLS.copied,
  narrate('A relief teacher points her pen at your desk and asks who sits there.'),
  narrate(`${missing} looks straight at you. ‘Nobody,’ ${he} says, with wonderful timing.`),
  isNamed(name, 'Nobody') && narrate('It is the last time that anyone gets your name right.'),
  pause(),
  narrate(
    `While the class laughs, ${he} rules a margin. The ruler is thirty centimetres long, and it has never been broken.`,
    { pace: 1.5 },
  ),
]);

function findingTheName(day: Day): string {
  if (!day.truth && day.memory < NAME_LOST_BELOW_MEMORY)
    return 'You have only ‘someone’ left. You try one letter after another, until the phone, which has sent it ten thousand times, offers you the rest.';
  if (who(day) !== day.missing) return `You start to type ‘${day.remembered}’. Your thumbs know better.`;
  return day.remembered === day.missing
    ? 'Your thumbs know it.'
    : 'You had it wrong this morning, but your thumbs know it.';
}

export const equivalentExchange = ending(
  'Equivalent Exchange',
  about((_, { truth, curb, photos }) => [
    message('UNKNOWN ID', 'Name?'),
    (day) => narrate(`${findingTheName(day)} ${day.missing}.`),
    message('UNKNOWN ID', 'Thank you. Your place will be used.'),
    newPage(undefined, SWAPPED_DESKS),
    narrate(
      'In the morning your mother makes one lunch too few, and stands looking at the bread. The bus does not stop, so you walk.',
    ),
    curb && narrate('At the corner there is one small handprint in the kerb. It is a left.'),
    photos === 'studied' && narrate('You check your photos on the way. The gap is on the other side now.'),
    narrate(
      'You sit at your desk. When you rest your hand on it, you can read the graffiti underneath. The roll finishes a breath early.',
    ),
    narrate(
      'Abdullah tips his chair back until it goes straight through the place where your hands are, and does not say sorry.',
    ),
    truth && narrate('So this is how Friday felt.'),
    truth ? exchangeForTheRealOne : exchangeForACopy,
    endOfPartOne,
  ]),
);
