import { Game } from './play';

export const flashed = (game) => game.shown.findLast(({ type }) => type === 'flash').text;

/** Types the flashed sentence with about this share of its characters right. */
export const typeAbout = (percent) => (game) => {
  const sentence = flashed(game);
  return sentence.slice(0, Math.round((sentence.length * percent) / 100)).padEnd(sentence.length, '#');
};

export const rightSum = (game) => {
  const [, question] = /([\d +×()]+) = \?$/.exec(game.view.prompt.label);
  const [a, b, c] = question.match(/\d+/g).map(Number);
  if (c !== undefined) return String((a + b) * c);
  return String(question.includes('×') ? a * b : a + b);
};

export const wrongSum = (game) => String(Number(rightSum(game)) + 1);

export const glimpsedWord = (game) => /is the word ‘(\w+)’/.exec(game.transcript)[1];

export const MISSES = ['qqqqq', 'xxxxx', 'zzzzz', 'jjjjj', 'qxqxq', 'zjzjz'];

/** Rows of: the prompt, the answer, and Memory/Sanity after it. */
// biome-ignore format: a table
export const TRACES = {
  A: { ending: 'the-keeper', rows: [
    ['gender', '1', '100/100'], ['player-name', 'Sam', '100/100'], ['desk', '1', '100/100'],
    ['missing-name', 'Husain', '100/95'], ['typing', typeAbout(85), '100/95'],
    ['maths', rightSum, '100/95'], ['maths', rightSum, '100/95'], ['maths', rightSum, '100/95'],
    ['hallway', '1', '100/90'], ['hallway', '3', '100/90'], ['suburbia', '3', '100/70'], ['suburbia', '2', '100/55'],
    ['house', '2', '100/55'], ['wordle', glimpsedWord, '100/30'], ['night', '1', '100/30'],
  ] },
  B: { ending: 'ignorance-is-bliss', rows: [
    ['gender', '2', '100/100'], ['player-name', 'Sarah', '100/100'], ['desk', '2', '90/100'],
    ['typing', typeAbout(40), '90/85'],
    ['maths', rightSum, '90/85'], ['maths', wrongSum, '90/75'], ['maths', wrongSum, '90/65'],
    ['hallway', '3', '90/65'], ['suburbia', '1', '75/80'], ['night', '2', '75/80'],
  ] },
  C: { ending: 'equivalent-exchange', rows: [
    ['gender', '1', '100/100'], ['player-name', 'Sam', '100/100'], ['desk', '1', '100/100'],
    ['missing-name', 'Husain', '100/95'], ['typing', typeAbout(100), '100/95'],
    ['maths', rightSum, '100/95'], ['maths', rightSum, '100/95'], ['maths', rightSum, '100/95'],
    ['hallway', '1', '100/90'], ['hallway', '3', '100/90'], ['suburbia', '2', '100/75'],
    ['house', '2', '100/75'], ['wordle', glimpsedWord, '100/50'], ['night', '1', '100/50'],
  ] },
  D: { ending: 'ignorance-is-bliss', rows: [
    ['gender', '2', '100/100'], ['player-name', 'Sarah', '100/100'], ['desk', '1', '100/100'],
    ['missing-name', 'Layla', '95/100'], ['typing', typeAbout(65), '95/95'],
    ['maths', rightSum, '95/95'], ['maths', wrongSum, '95/85'], ['maths', rightSum, '95/85'],
    ['hallway', '4', '95/85'], ['office', '1', '70/100'], ['hallway', '3', '70/100'],
    ['suburbia', '4', '50/100'], ['suburbia', '1', '35/100'],
    ['night', '3', '35/100'], ['photos', '1', '15/100'], ['night', '1', '15/100'],
  ] },
};

/** Plays a trace to its ending, or until it first reaches the prompt `until`. */
export function playTrace(name, { seed = 7, until } = {}) {
  const game = new Game({ seed });
  for (const [prompt, answer] of TRACES[name].rows) {
    if (prompt === until) break;
    game.type(answer);
  }
  return game;
}
