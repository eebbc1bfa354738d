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
  const byLooks = `The tape showed ${figure(stay)}. The wrapper came from a ${sweet}. Only ${name} fits both.`;
  const byLie = `The repair book said the ${alibi(stay, killer(stay)).thing} was broken. So ${name} lied about it.`;
  return [notice('system', `The killer was ${name}.`), narrate(byLooks), narrate(byLie)];
};
