import { MAX_INPUT_LENGTH } from '../../engine/answer';
import type { NumberQuestion, TextQuestion } from '../../engine/story';
import { type Dictionary, dictionaryOf } from './dictionary';
import type { Sources } from './sources';

/** A question with no more answers than this has each of them tried. */
const SMALL_RANGE = 1001;
/** Stands for a limit that a number does not have. */
const FAR = 1_000_000_000;

type Typed = TextQuestion | NumberQuestion;

/** The numbers that a question takes, as whole multiples of its last decimal place. */
function stepsOf({ min = -Infinity, max = Infinity, decimals }: NumberQuestion) {
  const scale = 10 ** decimals;
  const first = Math.ceil(Number((min * scale).toPrecision(15)));
  return { scale, first, count: Math.floor(Number((max * scale).toPrecision(15))) - first + 1 };
}

function everyNumber(question: NumberQuestion): number[] {
  const { scale, first, count } = stepsOf(question);
  return Array.from({ length: count }, (_, index) => (first + index) / scale);
}

/** Whether `answersTo` gives every answer that a question takes. */
export const isTriedWhole = (question: Typed): boolean =>
  question.kind === 'number' && stepsOf(question).count <= SMALL_RANGE;

/** Boundary values: the limits, and each constant with its neighbours. */
function someNumbers({ min = -FAR, max = FAR, decimals }: NumberQuestion, constants: readonly number[]): number[] {
  const step = 10 ** -decimals;
  const near = [0, ...constants].flatMap((constant) => [constant - step, constant, constant + step]);
  return [min, max, ...near].map((each) => Number(each.toFixed(decimals))).filter((each) => each >= min && each <= max);
}

function someTexts({ maxLength, entry }: TextQuestion, constants: readonly string[]): string[] {
  // A word game refuses both limits, or takes them for one more miss.
  return entry === 'letters' ? [] : ['', 'x'.repeat(Math.min(maxLength, MAX_INPUT_LENGTH)), ...constants];
}

const inOtherCase = (text: string): string =>
  text === text.toLowerCase() ? text.charAt(0).toUpperCase() + text.slice(1) : text.toLowerCase();

const NO_CONSTANTS: Dictionary = { numbers: [], texts: [], foldsCase: false };

/**
 * The answers that a check gives to a typed question, its author's samples first. A minigame's own code reads its
 * answers, so the story's constants mean nothing there.
 */
export function answersTo(
  question: Typed,
  samples: readonly string[],
  { sources, isMinigame }: { readonly sources: Sources; readonly isMinigame: boolean },
): string[] {
  const { numbers, texts, foldsCase } = isMinigame ? NO_CONSTANTS : dictionaryOf(sources, question.answer);
  const more =
    question.kind === 'text'
      ? someTexts(question, foldsCase ? [...texts, ...[...samples, ...texts].map(inOtherCase)] : texts)
      : isMinigame
        ? []
        : (isTriedWhole(question) ? everyNumber(question) : someNumbers(question, numbers)).map(String);
  return [...new Set([...samples, ...more])];
}
