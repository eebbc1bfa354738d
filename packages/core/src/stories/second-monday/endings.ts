import type { Script } from '../../authoring';
import { newPage, rollCall } from '../kewdale/roll';
import { kit, type Monday, system } from './kit';
import { BOATS, FRIDAY_AGAIN, ONE_CHAIR, SPARE_DESK, TWO_HALVES } from './pictures';

const { change, clear, ending, narrate, pause, say, set } = kit;

const ROLL_CALLS = {
  both: rollCall({ witness: 'taken', friend: 'taken', witnesses: 1 }, 'All present.'),
  open: rollCall({ witness: 'empty', friend: 'taken', witnesses: 1 }, 'The record stays open.'),
  swapped: rollCall({ witness: 'taken', friend: 'empty', witnesses: 1 }, 'Objections are heard on Mondays.'),
  again: rollCall({ witness: 'taken', friend: 'empty', witnesses: 0 }, 'Friday. Attempt 412.'),
  emptied: rollCall({ witness: 'empty', friend: 'taken', witnesses: 0 }, 'Record erased.'),
};

/** What those who kept the record make of two strangers. */
const watching: readonly Script<Monday>[] = [
  ({ abdullah }) =>
    abdullah === 'heard' &&
    'Abdullah takes one look at the two of you and has to go and stand in the corridor. At recess he buys you a lime and the kid a raspberry, and won’t say why. He keeps starting a story about a hat.',
  ({ teacher }) =>
    teacher === 'heard' && 'Ms Rahman has redone the whole seating plan, and moved everybody except you two.',
  ({ aunty }) =>
    aunty === 'heard' &&
    'The kid’s mum was at the gate this morning. She gave you a packed lunch and a long look, and you’ve never seen her before in your life.',
  ({ mum }) =>
    mum === 'heard' &&
    'Your own mum’s gone strange as well. She says if you happen to meet anybody, they can come on Monday.',
];

export const allPresent = ending('All Present', ({ friend, corner }) => [
  'You say it in your own voice, the one you don’t do. The green lifts off the slip and goes back up the pen.',
  system('The slip is void. I will now collect the six years. I am sorry: they look like good ones.'),
  `It starts from the top. That Friday goes, ${corner === 'dug' ? 'and the sixty-three hellos, ' : ''}good riddance, and every bus you ever caught together, and then the zoo. Oh, not the zoo. Year 5, Year 4, like lights going off down a corridor.`,
  'You hang on to Year 3 right to the end, the crack of it, and the wet astonished face at the next desk, and you think, well, at least I’ll never forget THAT, nobody could forget a thing like',
  set({ stage: 'paid', memory: 0 }),
  pause(),
  clear(),
  ROLL_CALLS.both,
  'Tuesday! You’re four minutes late. There’s some kid at the desk next to yours, been there all year apparently. Quiet. Bit stuck-up, you’d have said. Very well-ironed shirt.',
  watching,
  'In maths there’s a test, and Mr Daud says you’ll need a ruler. Next door there’s some rummaging. Then there’s some more rummaging. Then it goes very quiet.',
  'You’ve got a new one. Thirty centimetres, not a mark on it, four dollars. You don’t even know this person.',
  pause(),
  TWO_HALVES,
  'The whole class turns round. The kid looks at the piece you’re holding out, the long piece, and doesn’t check who’s watching.',
  say(friend, `Thanks. I’m ${friend}.`, { pace: 2 }),
  change({ memory: +1 }),
]);

export const noRush = ending('No Rush', [
  '‘We’ll think of something,’ you tell the desk. ‘No rush.’',
  system('An upheld record cannot be erased. I will ask again next Monday.'),
  newPage(undefined, BOATS),
  'And it works, sort of! You save a seat on the bus. You do both halves of the conversation, which isn’t much of a change. You post a boat into the lockers every morning, and one comes back, and every Monday at 11.51 you say not this week, thanks.',
  'You’ve still got all of it. The zoo, the buses, the ruler. You get them out at night and they’re as good as new.',
  ROLL_CALLS.open,
  'In Year 11 you get tall, and make the debating team, and meet some people. The boats are still in Year 9 handwriting. They say things like ‘How was camp?’ and ‘Who was that you were sitting with?’ and ‘It’s OK if you were busy.’',
  pause(),
  narrate('There’s one in your blazer right now. You’re definitely going to read it.', { pace: 1.5 }),
]);

export const yourTurn = ending('Your Turn', ({ friend }) => [
  '‘Go on, then,’ you say. ‘Shove over.’',
  system('Thank you. Your place will be used.'),
  `You get about a second, on the way past. It’s like two people in a doorway with a couch. There’s ${friend}’s whole face, going no, you IDIOT, and then you’re the one the draught blows through.`,
  newPage(undefined, ONE_CHAIR),
  `${friend} objects the next Monday, naturally, and swaps back. You object the Monday after. It’s turned into a sort of roster. Your mum has three children one week and a big linen cupboard the next, and she’s started getting headaches.`,
  ROLL_CALLS.swapped,
  'You’re both being incredibly good about it. Neither of you is ever going to be the one who stops.',
  pause(),
  narrate(
    'One second a week, in the doorway. You’re telling the goose joke a word at a time. You should get to the end by June.',
    {
      pace: 1.5,
    },
  ),
]);

export const fridayAgain = ending('Friday Again', ({ friend }) => [
  '‘Easy,’ you say. ‘I’ll just go in and sit down. Now that I know.’',
  system('As you wish. You will not know.'),
  newPage('FRIDAY', FRIDAY_AGAIN),
  'Friday! You’re four minutes late, which for you is showing off. You’ve run the whole way with a joke about geese.',
  'Your legs are weirdly tired. Somebody should do something about this corridor, too. There’s a groove worn in the lino, exactly your width, all the way to the door.',
  ROLL_CALLS.again,
  `It’s open a crack. Relief teacher, pointing her pen. And ${friend} looks up and sees you, and you get this lovely feeling that today’s going to go really well.`,
  pause(),
  narrate('You put your hand up, to wave.', { pace: 2 }),
]);

export const theSpare = ending('The Spare', [
  system('The witness is not fit to continue. Objection dismissed.'),
  '‘Hang on,’ you say, ‘hang on, I’ve got a better one,’ and you’re going through your socks for it when the clock ticks over. Then you’re standing in a dark classroom with one shoe off. Classic you! No idea.',
  newPage(undefined, SPARE_DESK),
  'Tuesday’s great. You’ve got a spare desk to keep your bag on. You’ve been asked up the back of the bus, because it turns out that when you’re not trying to make one particular person laugh, you’re hilarious.',
  ROLL_CALLS.emptied,
  'There’s a relief teacher after lunch. She points her pen at your bag and asks who sits there.',
  'And oh, it’s right there. It’s PERFECT. One word. You don’t know where you get them from.',
  pause(),
  narrate('You wait for quiet. Your left elbow’s gone cold.', { pace: 1.5 }),
]);
