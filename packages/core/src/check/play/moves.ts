import { MAX_INPUT_LENGTH } from '../../engine/answer';
import type { Action, Prompt } from '../../engine/contract';

/** How a `timeout` is written in a list of answers. */
const TIMEOUT_ANSWER = '/timeout';

/** Answers to try where the engine declares none. */
function guesses(prompt: Prompt): string[] {
  if (prompt.kind === 'number')
    return [...new Set([prompt.min ?? prompt.max ?? 0, prompt.max ?? prompt.min ?? 1])].map(String);
  const board = prompt.kind === 'text' ? prompt.board : undefined;
  return board
    ? [String.fromCharCode(0x41 + board.rows.length).repeat(board.length)]
    : ['Sam', '', 'x'.repeat(prompt.kind === 'text' ? Math.min(prompt.maxLength, MAX_INPUT_LENGTH) : 1)];
}

/** The moves at a prompt, given its sample answers. */
export function movesAt(prompt: Prompt, samples: readonly string[] = guesses(prompt)): Action[] {
  const answers: Action[] =
    prompt.kind === 'choice'
      ? prompt.options.map(({ id }) => ({ type: 'choose', id }))
      : samples.map((text) => ({ type: 'input', text }));
  return prompt.seconds === undefined ? answers : [...answers, { type: 'timeout' }];
}

/** Tells a move from the others at its prompt. */
export const keyOf = (move: Action): string => ('id' in move ? move.id : 'text' in move ? move.text : '');

/** A move as a player would type it. */
export function answerFor(prompt: Prompt | null, move: Action): string {
  if (move.type === 'input') return move.text;
  if (move.type !== 'choose' || prompt?.kind !== 'choice') return TIMEOUT_ANSWER;
  return prompt.options.find(({ id }) => id === move.id)?.key ?? move.id;
}

const answers = new WeakMap<Action, string>();

/** A copy of a move that remembers how it is typed at this prompt, so that its route need not be played again to tell. */
export function madeAt(prompt: Prompt, move: Action): Action {
  const copy = { ...move };
  answers.set(copy, answerFor(prompt, move));
  return copy;
}

export const knownAnswerFor = (move: Action): string | undefined => answers.get(move);
