import type { Mark } from '../engine/contract';

/**
 * Marks a guess as Wordle does, ignoring case: exact places first, then left to right while unmatched copies of
 * a letter remain. Throws a `RangeError` if the two words differ in length.
 */
export function markGuess(answer: string, guess: string): Mark[] {
  const wanted = [...answer.toLowerCase()];
  const given = [...guess.toLowerCase()];
  if (wanted.length !== given.length) throw new RangeError('A guess must be as long as the answer.');
  const unmatched = wanted.filter((letter, index) => letter !== given[index]);
  return given.map((letter, index) => {
    if (letter === wanted[index]) return 'correct';
    const copy = unmatched.indexOf(letter);
    if (copy < 0) return 'absent';
    unmatched.splice(copy, 1);
    return 'present';
  });
}
