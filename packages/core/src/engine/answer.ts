import { currentQuestion, promptOutput, spentId } from './ask';
import { cleanText, longerThan } from './clean-text';
import type { Action, Prompt } from './contract';
import { perform } from './perform';
import { pick } from './random';
import { readChoice, wantedChoice } from './read-choice';
import { readNumber } from './read-number';
import type { Refusal } from './refusal';
import { type Run, resolve } from './run';
import type { Menu, Script } from './story';

export const MAX_INPUT_LENGTH = 1000;

type Answer = Extract<Action, { type: 'input' | 'choose' }>;
type Choices = Extract<Prompt, { kind: 'choice' }>['options'];

function accept(run: Run, script: Script): Refusal | undefined {
  perform(run, script);
  return run.refusal;
}

function answerMenu(run: Run, menu: Menu, choices: Choices, action: Answer): Refusal | undefined {
  const { numbersOnly, refusals } = run.story.source;
  const choice =
    action.type === 'input'
      ? readChoice(action.text, choices, !numbersOnly)
      : choices.find(({ id }) => id === action.id);
  const option = choice && menu.options.find(({ id }) => id === choice.id);
  if (!option) {
    const typed = action.type === 'input' ? action.text : action.id.slice(0, MAX_INPUT_LENGTH);
    const opening = refusals ? pick(run.seed, `refusal/${typed}`, resolve(run, refusals)) : 'That is not an option.';
    return { reason: 'not-an-option', text: `${opening} ${wantedChoice(choices)}` };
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
  if (question.kind === 'choice') {
    const { prompt } = promptOutput(run, question);
    return answerMenu(run, question, prompt.kind === 'choice' ? prompt.options : [], action);
  }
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
