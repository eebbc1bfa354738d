import type { Script } from '../../../authoring';
import { killer } from '../case';
import { type ClueId, kit, type Stay } from '../kit';
import { SUSPECTS } from '../suspects';
import { alibi, onTape } from './case';

const { notice, set } = kit;

const WRAPPERS = {
  mint: 'One sniff makes your nose feel cold.',
  toffee: 'It is sticky, and smells of burnt sugar.',
};

const TAPES = {
  tall: 'Someone lifts Chuckles off the top shelf. The stool stays in the corner.',
  short: 'Chuckles sits on a middle shelf. Someone still fetches the stool.',
  'a hat': 'Someone winds Chuckles, and sneezes. Something drops off their head. They put it back on.',
  'no hat': 'Someone winds Chuckles under a leak. Drips hit their head. They have nothing to keep it dry.',
};

interface Clue {
  readonly label: string;
  /** What was seen. It never says what follows from that. */
  readonly text: (stay: Stay) => string;
  /** The hint: what to compare it with. */
  readonly nudge: string;
  /** The ending's explanation. */
  readonly meaning: (stay: Stay) => string;
}

/** The trace and the tape name the killer together, and so do the stories and the book. Any three hold a pair. */
export const CLUES: Readonly<Record<ClueId, Clue>> = {
  trace: {
    label: 'The wrapper',
    text: (stay) => `The killer dropped a sweet wrapper. ${WRAPPERS[killer(stay).sweet]}`,
    nudge: 'What was each of them eating?',
    meaning: (stay) => `The wrapper came from a ${killer(stay).sweet}.`,
  },
  tape: {
    label: 'The camera tape',
    text: (stay) => `The tape is too fuzzy for faces. ${TAPES[onTape(stay)]}`,
    nudge: 'Picture each of them on the tape.',
    meaning: (stay) => `The tape shows someone ${onTape(stay).endsWith('hat') ? 'with ' : ''}${onTape(stay)}.`,
  },
  stories: {
    label: 'What they say',
    text: (stay) => SUSPECTS.map((suspect) => `${suspect.name}: ‘${alibi(stay, suspect).claim}’`).join(' '),
    nudge: 'Each story needs a toy that works.',
    meaning: () => 'The killer’s story can’t be true.',
  },
  book: {
    label: 'The repair book',
    text: (stay) =>
      `Mr Pym’s last note says, ‘Eight o’clock. ${alibi(stay, killer(stay)).repair} Will finish tomorrow.’`,
    nudge: 'Which toy was Mr Pym mending?',
    meaning: (stay) => `The ${alibi(stay, killer(stay)).thing} was broken at nine.`,
  },
};

export const CLUE_IDS: readonly ClueId[] = ['trace', 'tape', 'stories', 'book'];

/** What to compare each clue in hand with. */
export const nudges = (stay: Stay): string[] => CLUE_IDS.flatMap((id) => (stay[id] ? CLUES[id].nudge : []));

/** Shows a clue, and puts it in the journal. */
export function find(id: ClueId): Script<Stay> {
  return [(stay) => notice('success', CLUES[id].text(stay)), set({ [id]: true, news: id })];
}

/** Whether the clues in hand leave one suspect. */
export function isSolvable({ trace, tape, stories, book }: Stay): boolean {
  return (trace && tape) || (stories && book);
}
