import type { Script } from '../../../authoring';
import { nightfall } from '../ballot';
import { type ClueId, kit, type Stay } from '../kit';
import { SUSPECTS } from '../suspects';
import { isSolvable, nudges } from './clues';
import { LIST, MOTIVES } from './motives';

const { goTo, narrate, notice, say, set } = kit;

/** What the showdown turns on. */
export const IN_THE_WALL =
  'Something scratches in the wall. Nan Bell hums a lullaby. A hammer beats time, closer and closer. Doctor Fig takes his pulse. ‘One, two, three…’ Little shoes run off, and all is still.';

/** By the days left. They are the same whoever the killer is. */
const DINNERS: readonly Script<Stay>[] = [
  narrate('It is the last night. Nobody eats. Doctor Fig opens each cupboard, looks in, and says sorry.'),
  [
    narrate('Dinner is by one candle. You ask how they all met.'),
    say('Miss Quill', 'We grew up here, with Mr Pym. It was a children’s home. There were five of us.'),
    say('Nan Bell', 'Six bowls, though. I always put out six.'),
    say('Captain Moss', 'Five, Nan.'),
  ],
  [
    narrate('Dinner is cold beans. Everyone tries to be normal.'),
    SUSPECTS.map(({ id, name }) => say(name, MOTIVES[id].smallTalk)),
    narrate(IN_THE_WALL),
    narrate('You clear Mr Pym’s place. There is some paper under his plate.'),
    notice('success', LIST),
    set({ list: true }),
  ],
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

export const evening = nightfall({
  words: [({ days }) => DINNERS[days - 1], ({ news }) => news !== 'none' && REACTIONS[news], set({ news: 'none' })],
  rule: 'You can accuse only once.',
  toVote: goTo('vote'),
  morning: 'morning',
  hint: (stay) =>
    [...nudges(stay), isSolvable(stay) ? 'You have enough to vote.' : 'You still need another clue.'].join(' '),
});
