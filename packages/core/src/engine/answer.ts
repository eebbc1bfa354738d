import { choicesOf, currentQuestion, isOffered, spentId } from './ask';
import { cleanText, longerThan } from './clean-text';
import type { Action } from './contract';
import { perform } from './perform';
import { pick } from './random';
import { readChoice, wantedChoice } from './read-choice';
import { readNumber } from './read-number';
import type { Refusal } from './refusal';
import { type Run, resolve } from './run';
import type { Menu, Option, Script } from './story';

export const MAX_INPUT_LENGTH = 1000;
const BARE_KEY = /^[1-9]$/;

type Answer = Extract<Action, { type: 'input' | 'choose' }>;

function accept(run: Run, script: Script): Refusal | undefined {
  perform(run, script);
  return run.refusal;
}

function pickedOption(run: Run, menu: Menu, action: Answer): Option | undefined {
  if (action.type === 'choose') return menu.options.find(({ id }) => id === action.id);
  // A bare key is the usual answer, and needs no labels to be worked out.
  const key = BARE_KEY.test(action.text)
    ? action.text
    : readChoice(action.text, choicesOf(run, menu), !run.story.source.numbersOnly)?.key;
  return key === undefined ? undefined : menu.options[Number(key) - 1];
}

function answerMenu(run: Run, menu: Menu, action: Answer): Refusal | undefined {
  const option = pickedOption(run, menu, action);
  if (!option || !isOffered(run, option)) {
    const { refusals } = run.story.source;
    const typed = action.type === 'input' ? action.text : action.id.slice(0, MAX_INPUT_LENGTH);
    const opening = refusals ? pick(run.seed, `refusal/${typed}`, resolve(run, refusals)) : 'That is not an option.';
    return { reason: 'not-an-option', text: `${opening} ${wantedChoice(choicesOf(run, menu))}` };
  }
  if (option.once) run.spent = [...run.spent, spentId(run, option)].sort();
  return accept(run, option.script);
}

/** Plays a typed or chosen answer into the run, or says why it is refused. */
export function answer(run: Run, action: Answer): Refusal | undefined {
  if (action.type === 'input' && longerThan(action.text, MAX_INPUT_LENGTH)) {
    return { reason: 'too-long', text: 'That is too long. An answer has at most 1,000 characters.' };
  }
  if (action.type === 'choose' && action.prompt !== undefined && action.prompt !== run.scene.id) {
    return { reason: 'stale-prompt', text: 'That choice belongs to another question. Answer this one.' };
  }
  const question = currentQuestion(run);
  if (question.kind === 'choice') return answerMenu(run, question, action);
  if (action.type === 'choose') return { reason: 'not-an-option', text: 'There is no menu here. Type your answer.' };
  const text = cleanText(action.text);
  if (question.kind === 'number') {
    const value = readNumber(text, question);
    return typeof value === 'number' ? accept(run, question.answer(value)) : value;
  }
  if (longerThan(text, question.maxLength)) {
    return (
      question.tooLong ?? {
        reason: 'too-long',
        text: `That is too long. Use at most ${question.maxLength} characters.`,
      }
    );
  }
  return accept(run, question.answer(text));
}
