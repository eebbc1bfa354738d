type Mark = 'correct' | 'present' | 'absent';

function rangeOf(min?: number, max?: number): string {
  if (min === undefined) return max === undefined ? '' : ` up to ${max}`;
  return max === undefined ? ` of ${min} or more` : ` from ${min} to ${max}`;
}

/** The part of the catalogue that the engine and the minigames say. A program that uses only `step` needs no more. */
export const GAME_WORDS = {
  ending: (title: string) => `ENDING: ${title.toUpperCase()}`,
  statChange: (delta: number, label: string) => `[${delta > 0 ? '+' : ''}${delta} ${label.toUpperCase()}]`,
  journalGain: (label: string) => `[JOURNAL: ${label}]`,
  instantText: (isOn: boolean) => `[INSTANT TEXT ${isOn ? 'ON' : 'OFF'}]`,
  talkQuestion: 'What do you say?',
  dropped: (names: readonly string[]) => `The story has changed. Lost or changed: ${names.join(', ')}.`,
  lostPlace: 'your place in the conversation',
  unsurePlace: 'possibly your place in the conversation',
  lostChoice: 'a choice that you made',
  lostDetail: 'a detail of your game',
  noHint: 'There is no hint for this one.',

  badAction: 'That is not an action. Send input, choose, timeout, look or hint.',
  ended: 'The story has ended.',
  stalePrompt: 'That choice belongs to another question. Answer this one.',
  notTimed: 'This question has no clock. Take your time.',
  noMenu: 'There is no menu here. Type your answer.',
  notAnOption: 'That is not an option.',
  wantedKeys: (keys: readonly string[]) => `Type ${keys.join(', ').replace(/, (\d+)$/, ' or $1')}.`,
  farTooLong: 'That is too long. An answer has at most 1,000 characters.',
  tooLong: (most: number) => `That is too long. Use at most ${most} characters.`,
  ambiguousComma: 'That comma is ambiguous: it could mark thousands or decimals.',
  tooManyDigits: 'That is too many digits.',
  wantedNumber: (decimals: number, min?: number, max?: number) =>
    decimals === 0
      ? `Type a whole number${rangeOf(min, max)}, in digits.`
      : `Type a number${rangeOf(min, max)}, with at most ${decimals} decimal place${decimals === 1 ? '' : 's'}.`,

  attack: 'Attack',
  guard: 'Guard',
  opponent: (name: string, strength: number, full: number) => `${name}: strength ${strength} of ${full}`,
  sum: (round: number, rounds: number, sum: string) => `Question ${round} of ${rounds}: ${sum} = ?`,
  additionHint: (a: number, b: number) => `Add ten first: that makes ${a + 10}, with ${b - 10} to go.`,
  productHint: (a: number, b: number) => `5 × ${b} is ${5 * b}. Add ${a - 5} × ${b} to that.`,
  bracketsHint: (a: number, b: number) => `Brackets first: they come to ${a + b}.`,
  guessNumber: (label: string, guess: number, tries: number) => `${label} (try ${guess} of ${tries})`,
  notAWord: 'Type exactly five letters, A to Z. That did not cost a try.',
  repeatedGuess: 'You have tried that one. Type a different word.',
  mark: (mark: Mark): string => mark,
};

export type GameWords = Readonly<typeof GAME_WORDS>;
