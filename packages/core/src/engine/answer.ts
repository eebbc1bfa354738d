import type { GameWords } from '../messages/game-words';
import { choicesOf, currentQuestion, isOffered, lockedOf, numbered, spentId } from './ask';
import { cleanText, longerThan } from './clean-text';
import type { Action } from './contract';
import { perform } from './perform';
import { pick } from './random';
import { readChoice } from './read-choice';
import { readNumber } from './read-number';
import type { Refusal } from './refusal';
import { type Run, resolve, visible } from './run';
import type { Menu, NumberQuestion, Option, Script, TextQuestion } from './story';

export const MAX_INPUT_LENGTH = 1000;

type Answer = Extract<Action, { type: 'input' | 'choose' }>;

function accept(run: Run, script: Script): Refusal | undefined {
  perform(run, script);
  return run.refusal;
}

/** The option on offer that an answer names. */
function pickedOption(run: Run, menu: Menu, action: Answer): Option | undefined {
  if (action.type === 'choose') return menu.options.find((option) => option.id === action.id && isOffered(run, option));
  // A bare key is the usual answer. It needs no labels to be worked out, which makes a turn three times as fast.
  const byKey = action.text.length === 1 ? numbered(run, menu)[Number(action.text) - 1] : undefined;
  if (byKey && isOffered(run, byKey)) return byKey;
  const choice = readChoice(action.text, choicesOf(run, menu), !run.story.source.numbersOnly);
  return choice && numbered(run, menu)[Number(choice.key) - 1];
}

function answerMenu(run: Run, menu: Menu, action: Answer): Refusal | undefined {
  const option = pickedOption(run, menu, action);
  if (!option) {
    const { words } = run.story;
    const { refusals, replyTo } = run.story.source;
    const typed = action.type === 'input' ? action.text : action.id.slice(0, MAX_INPUT_LENGTH);
    const locked = action.type === 'input' && readChoice(typed, lockedOf(run, menu), true);
    const usual = refusals ? pick(run.seed, `refusal/${typed}`, resolve(run, refusals)) : words.notAnOption;
    return {
      reason: 'not-an-option',
      text:
        replyTo?.(cleanText(typed), visible(run), run.scene.id) ||
        `${locked ? `${locked.label} (${locked.reason}).` : usual} ${words.wantedKeys(choicesOf(run, menu).map(({ key }) => key))}`,
    };
  }
  if (option.once) run.spent = [...run.spent, spentId(run, option)].sort();
  return accept(run, option.script);
}

/** Plays a typed or chosen answer into the run, or says why it is refused. */
export function answer(run: Run, action: Answer): Refusal | undefined {
  const { words } = run.story;
  if (action.type === 'input' && longerThan(action.text, MAX_INPUT_LENGTH)) {
    return { reason: 'too-long', text: words.farTooLong };
  }
  if (action.type === 'choose' && action.prompt !== undefined && action.prompt !== run.scene.id) {
    return { reason: 'stale-prompt', text: words.stalePrompt };
  }
  const question = currentQuestion(run);
  if (question.kind === 'choice') return answerMenu(run, question, action);
  if (action.type === 'choose') return { reason: 'not-an-option', text: words.noMenu };
  return accept(run, scriptForText(question, action.text, words));
}

/** What a typed answer to a text or number question leads to, which may be its refusal. */
export function scriptForText(question: TextQuestion | NumberQuestion, typed: string, words: GameWords): Script {
  const text = cleanText(typed);
  if (question.kind === 'number') {
    const value = readNumber(text, question, words);
    return typeof value === 'number' ? question.answer(value) : { do: 'refuse', refusal: value };
  }
  if (!longerThan(text, question.maxLength)) return question.answer(text);
  return { do: 'refuse', refusal: question.tooLong ?? { reason: 'too-long', text: words.tooLong(question.maxLength) } };
}
