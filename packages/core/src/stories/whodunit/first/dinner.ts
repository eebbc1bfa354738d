import type { Script } from '../../authoring';
import { type ClueId, kit, type Stay } from './kit';

const { narrate, say, set } = kit;

/** By the days left. Each shows some traits again, and is the same whoever the killer is. */
const NIGHTS = [
  'It is the last night. Captain Moss has put on two life jackets. Miss Quill counts the knives. Nan Bell knits in the dark. Doctor Fig bandages a teddy’s eyes.',
  'Dinner is by one candle. Doctor Fig sits on three cushions. Miss Quill’s knees lift the table. Captain Moss eats with his cap on. Nan Bell is knitting a very small coat.',
  'Dinner is cold beans. Captain Moss bangs his head on the lamp. Nan Bell walks right under it. Miss Quill picks goo from her teeth. Doctor Fig sniffs every bean for poison.',
];

const REACTIONS: Readonly<Record<ClueId, Script<Stay>>> = {
  trace: [
    narrate('You lay the wrapper on the table. Four jaws stop moving.'),
    say('Nan Bell', 'We all like a sweetie, dear.'),
  ],
  tape: [narrate('You mention the tape. Somebody drops a fork.'), say('Captain Moss', 'There’s a camera? Since when?')],
  stories: [say('Miss Quill', 'You ask a lot of questions. So did Mr Pym.')],
  book: [
    narrate('You take out the repair book. Four chairs creak.'),
    say('Doctor Fig', 'He wrote it all down? Everything?'),
  ],
};

/** What the four do tonight, and what they make of today's clue. */
export const dinner: Script<Stay> = ({ days, news }) => [
  narrate(NIGHTS[days - 1] ?? ''),
  news !== 'none' && REACTIONS[news],
  set({ news: 'none' }),
];

const LATER_NIGHTS = [
  'It is the last night. Nobody eats. Everybody watches the cat flap.',
  'Miss Quill has pushed the piano against her door. Doctor Fig asks who moved the oil can.',
  'It is beans again. Captain Moss feels he has eaten these ones before. Nan Bell drops a stitch.',
];

/** The same for a later night, where what you have found is their secrets. */
export const laterDinner: Script<Stay> = ({ days, confessed }) => [
  narrate(LATER_NIGHTS[days - 1] ?? ''),
  days > 1 &&
    narrate(confessed > 0 ? 'Nobody will sit next to you. You know too much.' : 'They all stick to their stories.'),
];
