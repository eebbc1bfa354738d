import type { Script } from '../../authoring';
import { newPage, rollCall } from '../kewdale/roll';
import { kit, type Monday, system } from './kit';
import { PIECES } from './pictures';

const { change, ending, narrate, pause, say } = kit;

const SHARE_OF_MEMORY = 25;

/** What each holder has lost. */
const losses: readonly Script<Monday>[] = [
  ({ aunty }) =>
    aunty === 'heard' &&
    'Aunty’s got an album out on the ironing board, of a baby she’s never seen. She’s learning it, like spelling. She’s very nice to you, and some days she can’t look at you.',
  ({ mum }) =>
    mum === 'heard' &&
    'Mum’s lost a year and a half of Mondays, and you were in them. She asked last night how you got that scar on your chin. She was the one who held the tea towel on it.',
  ({ teacher }) =>
    teacher === 'heard' &&
    'Ms Rahman once got a silent Year 7 to read a poem out loud, and it’s why she didn’t resign that winter. She knows she had a reason. She’s been looking at the job ads.',
  ({ abdullah }) =>
    abdullah === 'heard' &&
    'You told Abdullah the one about the hat, and got it wrong on purpose, and he just listened.',
  ({ caught }) =>
    caught &&
    'The attendance system has marked all of Year 1 present, every day, including the weekends. It won’t discuss it.',
];

export const longDivision = ending('Long Division', [
  'You say it in your own voice, the one you don’t do. The green lifts off the slip and goes back up the pen.',
  system('The slip is void. Hold still, all of you. This will be a little from each.'),
  'It’s very quick, like a nurse with a bandaid. You check yourself over. Buses: yes. Tooth: yes. Friday, every second of it. You can’t find anything missing, and then you notice you’re holding a broken ruler, and wonder who broke it.',
  change({ memory: -SHARE_OF_MEMORY }),
  newPage(undefined, PIECES),
  rollCall({ witness: 'taken', friend: 'taken', witnesses: 28 }, 'All present. Nobody is quite all there.'),
  losses,
  ({ friend }) => [
    `And there’s ${friend}, on your left, solid as a fridge. It isn’t lovely. You’ve had two fights already, real ones, one of them on the bus in front of everybody. ${friend} says sorry too much and you’ve stopped saying it’s fine. You’ve both got all of Year 9, and neither of you has any idea how you came to be friends.`,
    `On Thursday, in maths, you both get out half a ruler. ${friend}’s has gone sharp again.`,
    pause(),
    'You put the ends together on the join between the desks. They fit, every splinter.',
    say(friend, 'What do you think happened?'),
  ],
  '‘Shark,’ you say.',
  ({ friend }) =>
    narrate(`${friend} laughs, the old awful one, with the snort. People turn round. It keeps going.`, { pace: 1.5 }),
]);
