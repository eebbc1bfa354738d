import { plainForm } from '../engine/clean-text';
import type { Board } from '../engine/contract';
import type { Puzzle, Script, Step } from '../engine/story';
import { show } from '../kit/lines';
import { badParts, FUNCTION, optional, TEXT } from '../kit/mistakes';
import type { GameWords } from '../messages/game-words';
import { markGuess } from './mark-guess';
import { keep } from './progress';

export interface WordleResult {
  readonly solved: boolean;
  /** In capitals. */
  readonly word: string;
  readonly guesses: number;
}

export interface WordleRules<V> {
  readonly label: string;
  /** The secret: five letters from A to Z. */
  readonly word: (variables: Readonly<V>, seed: string) => string;
  /** Comes before the first guess, and before the board for `look`. It gets the word in capitals. */
  readonly introduce?: (word: string) => Script<V>;
  /** Follows each wrong guess but the last. */
  readonly onMiss?: (triesLeft: number) => Script<V>;
  /** It should leave the scene. */
  readonly onResult: (result: WordleResult) => Script<V>;
  readonly hint?: (word: string, guesses: number) => string;
}

interface Progress {
  readonly word: string;
  readonly guesses: readonly string[];
}

const LENGTH = 5;
const TRIES = 6;
/** Enough that one is always neither the answer nor an earlier guess. */
const SAMPLE_MISSES = ['CRANE', 'MOIST', 'PLUMB', 'FUDGE', 'WALTZ', 'JERKY', 'VIXEN'];

function isWord(value: unknown): value is string {
  return typeof value === 'string' && /^[A-Z]{5}$/.test(value);
}

/** Capitalises A to Z only: `toUpperCase` alone would let "ß" in as "SS". */
function capitals(text: string): string {
  return plainForm(text).replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

function rows({ word, guesses }: Progress): Board['rows'] {
  return guesses.map((guess) => ({ guess, marks: markGuess(word, guess) }));
}

function tiles(word: string, guess: string, words: GameWords): Step {
  const marks = markGuess(word, guess);
  const text = `${guess}: ${marks.map((mark, index) => `${guess[index]} ${words.mark(mark)}`).join(', ')}`;
  return show({ type: 'tiles', text, guess, marks });
}

function play<V>(
  rules: WordleRules<V>,
  { word, guesses: earlier }: Progress,
  guess: string,
  words: GameWords,
): Script<V> {
  if (!isWord(guess)) return { do: 'refuse', refusal: { reason: 'not-a-word', text: words.notAWord } };
  if (earlier.includes(guess)) return { do: 'refuse', refusal: { reason: 'repeated', text: words.repeatedGuess } };
  const guesses = [...earlier, guess];
  const solved = guess === word;
  if (solved || guesses.length === TRIES) {
    return [tiles(word, guess, words), rules.onResult({ solved, word, guesses: guesses.length })];
  }
  return [tiles(word, guess, words), keep({ word, guesses }), rules.onMiss?.(TRIES - guesses.length)];
}

/** Six guesses at a five-letter word. */
export function wordle<V>(rules: WordleRules<V>): Puzzle<V, Progress> {
  const { hint } = { ...rules };
  return {
    kind: 'puzzle',
    mistake: badParts('wordle', rules, {
      label: TEXT,
      word: FUNCTION,
      introduce: optional(FUNCTION),
      onMiss: optional(FUNCTION),
      onResult: FUNCTION,
      hint: optional(FUNCTION),
    }),
    deal: (variables, seed) => {
      const word = capitals(rules.word(variables, seed));
      if (!isWord(word)) throw new RangeError(`wordle() needs a word of five letters, not "${word}".`);
      return { word, guesses: [] };
    },
    restore: ({ word, guesses }) =>
      isWord(word) &&
      Array.isArray(guesses) &&
      guesses.length < TRIES &&
      guesses.every(isWord) &&
      new Set([word, ...guesses]).size === guesses.length + 1
        ? { word, guesses }
        : undefined,
    show: ({ word, guesses }, words) => [rules.introduce?.(word), guesses.map((guess) => tiles(word, guess, words))],
    hint: hint && (({ word, guesses }) => hint(word, guesses.length)),
    ask: (progress, _variables, _seed, words) => {
      const { word, guesses } = progress;
      return {
        kind: 'text',
        label: words.guessNumber(rules.label, guesses.length + 1, TRIES),
        entry: 'letters',
        maxLength: LENGTH,
        tooLong: { reason: 'not-a-word', text: words.notAWord },
        board: { length: LENGTH, tries: TRIES, rows: rows(progress) },
        samples: () => [word, ...SAMPLE_MISSES.filter((miss) => miss !== word && !guesses.includes(miss)).slice(0, 1)],
        answer: (typed) => play(rules, progress, capitals(typed), words),
      };
    },
  };
}
