import type { Script } from '../../authoring';
import { alibi, figure, killer, SUSPECTS, type Suspect } from './case';
import { kit, type Stay } from './kit';

const { narrate, notice } = kit;

/** The trace and the tape name the killer together, and so do the stories and the book. Any three hold a pair. */
export const CLUES = {
  trace: { label: 'The wrapper', text: (stay: Stay) => `The killer dropped a ${killer(stay).sweet} wrapper.` },
  tape: { label: 'The camera tape', text: (stay: Stay) => `The tape shows ${figure(stay)} winding up Chuckles.` },
  stories: {
    label: 'What they say',
    text: (stay: Stay) => SUSPECTS.map((suspect) => `${suspect.name}: ‘${alibi(stay, suspect).claim}’`).join(' '),
  },
  book: {
    label: 'The repair book',
    text: (stay: Stay) => `The ${alibi(stay, killer(stay)).thing} was broken all that night.`,
  },
} as const;

export type ClueId = keyof typeof CLUES;

export const CLUE_IDS: readonly ClueId[] = ['trace', 'tape', 'stories', 'book'];

/** What anyone can see of a suspect. */
export function looks({ height, head, sweet }: Suspect): string {
  return `is ${height}, wears ${head} and eats ${sweet}s.`;
}

/** Says the clues that have been found. */
export const recap: Script<Stay> = (stay) => {
  const found = CLUE_IDS.filter((id) => stay[id]);
  if (found.length === 0) return notice('warning', 'You have no clues. This would be a guess.');
  return found.map((id) => notice('system', CLUES[id].text(stay)));
};

/** Whether the clues in hand leave one suspect. */
export function isSolvable({ trace, tape, stories, book }: Stay): boolean {
  return (trace && tape) || (stories && book);
}

/** Names the killer and shows how the clues pointed there, found or not. */
export const solution: Script<Stay> = (stay) => {
  const { name, sweet } = killer(stay);
  const told = (id: ClueId, clue: string, news: string): string =>
    stay[id] ? `The ${clue} ${news}.` : `You missed the ${clue}. It ${news}.`;
  const { thing } = alibi(stay, killer(stay));
  return [
    notice('system', `The killer was ${name}.`),
    narrate(
      `${told('tape', 'tape', `showed ${figure(stay)}`)} ${told('trace', 'wrapper', `came from a ${sweet}`)} Only ${name} fits both.`,
    ),
    narrate(
      `${told('book', 'repair book', `said the ${thing} was broken`)} ${name} ${stay.stories ? 'claimed' : 'would have claimed'} to be using it.`,
    ),
  ];
};
