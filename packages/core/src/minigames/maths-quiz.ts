import { random } from '../engine/random';
import type { Puzzle, Script } from '../engine/story';
import { badParts, FUNCTION, optional } from '../kit/mistakes';
import { askNumber } from '../kit/questions';
import type { GameWords } from '../messages/game-words';
import { isBetween, keep } from './progress';

export interface MathsQuestion {
  /** 1 is a sum, 2 a product and 3 a sum and then a product. */
  readonly round: number;
  /** The numbers in the question, from left to right. */
  readonly terms: readonly number[];
  readonly answer: number;
}

export interface MathsRules<V> {
  /** Leads into each question. */
  readonly introduce?: (question: MathsQuestion) => Script<V>;
  readonly onAnswer: (isRight: boolean, question: MathsQuestion) => Script<V>;
  /** Runs after the last round's `onAnswer`. It should leave the scene. */
  readonly onFinish: (right: number, rounds: number) => Script<V>;
}

interface Progress {
  readonly round: number;
  readonly right: number;
  readonly terms: readonly number[];
}

type Range = readonly [min: number, max: number];

/** The range of each term, by round. They keep every answer within reach of mental arithmetic. */
// biome-ignore format: a row for each round
const TERM_RANGES: readonly (readonly Range[])[] = [
  [[12, 29], [11, 19]],
  [[6, 9], [4, 12]],
  [[4, 9], [3, 8], [3, 5]],
];
const MAX_SAVED_TERM = 99;

function deal(seed: string, round: number, right: number): Progress {
  const draw = random(seed, `maths/${round}`);
  const terms = (TERM_RANGES[round - 1] ?? []).map(([min, max]) => min + Math.floor(draw() * (max - min + 1)));
  return { round, right, terms };
}

function work({ round, terms }: Progress, words: GameWords): { question: MathsQuestion; text: string; hint: string } {
  const [a = 0, b = 0, c = 0] = terms;
  const worked = (answer: number, text: string, hint: string): ReturnType<typeof work> => ({
    question: { round, terms, answer },
    text,
    hint,
  });
  if (round === 1) return worked(a + b, `${a} + ${b}`, words.additionHint(a, b));
  if (round === 2) return worked(a * b, `${a} × ${b}`, words.productHint(a, b));
  return worked((a + b) * c, `(${a} + ${b}) × ${c}`, words.bracketsHint(a, b));
}

/** Three questions of rising difficulty, drawn from the seed. */
export function mathsQuiz<V>(rules: MathsRules<V>): Puzzle<V, Progress> {
  const rounds = TERM_RANGES.length;
  const show = (progress: Progress, words: GameWords): Script<V> => rules.introduce?.(work(progress, words).question);
  return {
    kind: 'puzzle',
    mistake: badParts('mathsQuiz', rules, { introduce: optional(FUNCTION), onAnswer: FUNCTION, onFinish: FUNCTION }),
    deal: (_variables, seed) => deal(seed, 1, 0),
    restore: ({ round, right, terms }) =>
      isBetween(round, 1, rounds) &&
      isBetween(right, 0, round - 1) &&
      Array.isArray(terms) &&
      terms.length === TERM_RANGES[round - 1]?.length &&
      terms.every((term) => isBetween(term, 1, MAX_SAVED_TERM))
        ? { round, right, terms }
        : undefined,
    show,
    hint: (progress, _variables, _seed, words) => work(progress, words).hint,
    ask: (progress, _variables, seed, words) => {
      const { question, text } = work(progress, words);
      const { round, answer } = question;
      return askNumber<V>(words.sum(round, rounds, text), { samples: [answer, answer + 1] }, (given) => {
        const right = progress.right + Number(given === answer);
        const marked = rules.onAnswer(given === answer, question);
        if (round === rounds) return [marked, rules.onFinish(right, rounds)];
        const next = deal(seed, round + 1, right);
        return [marked, keep(next), show(next, words)];
      });
    },
  };
}
