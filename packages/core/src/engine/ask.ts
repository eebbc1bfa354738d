import type { GameWords } from '../messages/game-words';
import type { Output, Prompt } from './contract';
import { StoryError } from './errors';
import type { PromptOutput } from './index-story';
import { deepFreeze } from './json';
import { promptText } from './read-choice';
import { type Run, resolve, visible } from './run';
import type { Menu, Option, Question, Scene, Values } from './story';

export const noQuestion = (): StoryError =>
  new StoryError('empty-menu', 'it asks nothing, is not an ending and goes to no other scene.');
export const emptyMenu = (): StoryError => new StoryError('empty-menu', 'its menu has no options left.');

/** The question that a function or a minigame gives. */
export function computedQuestion(
  ask: Exclude<NonNullable<Scene['ask']>, Question>,
  { puzzle, variables, seed, words }: { puzzle: unknown; variables: Values; seed: string; words: GameWords },
): Question {
  const question = typeof ask === 'function' ? ask(variables, seed) : ask.ask(puzzle, variables, seed, words);
  const mistake = question?.kind ? question.mistake : '"ask" must give a menu(), askText() or askNumber().';
  if (mistake) throw new StoryError('malformed', mistake);
  return question;
}

/** The question that the current scene is asking. */
export function currentQuestion(run: Run): Question {
  const { ask } = run.scene.script;
  if (!ask) throw noQuestion();
  if (typeof ask === 'object' && ask.kind !== 'puzzle') return ask;
  return computedQuestion(ask, { puzzle: run.puzzle, variables: visible(run), seed: run.seed, words: run.story.words });
}

/** How a used once-only option is recorded in the state. */
export function spentId(run: Run, option: Option): string {
  return `${run.scene.id}/${option.id}`;
}

/** Whether an option is on the menu now. */
export function isOffered(run: Run, option: Option): boolean {
  if (option.once && run.spent.includes(spentId(run, option))) return false;
  return !option.when || option.when(visible(run), run.seed);
}

const isLocked = (run: Run, option: Option): boolean =>
  option.locked !== undefined && !run.spent.includes(spentId(run, option)) && !isOffered(run, option);

/** The options that have numbers, in order. */
export function numbered(run: Run, { options, renumber }: Menu): readonly Option[] {
  return renumber ? options.filter((option) => isOffered(run, option) || isLocked(run, option)) : options;
}

/** The options on offer, with their keys and labels. */
export function choicesOf(run: Run, menu: Menu): { key: string; id: string; label: string }[] {
  const choices = [];
  let key = 0;
  for (const option of numbered(run, menu)) {
    key++;
    if (isOffered(run, option)) choices.push({ key: String(key), id: option.id, label: resolve(run, option.label) });
  }
  return choices;
}

/** The options that are shown and cannot be chosen. */
export function lockedOf(run: Run, menu: Menu): { key: string; label: string; reason: string }[] {
  return numbered(run, menu).flatMap((option, index) =>
    option.locked && isLocked(run, option)
      ? { key: String(index + 1), label: resolve(run, option.label), reason: resolve(run, option.locked) }
      : [],
  );
}

function buildPrompt(run: Run, question: Question): Prompt {
  const { id } = run.scene;
  const label = resolve(run, question.label);
  if (question.kind === 'choice') {
    const options = choicesOf(run, question);
    if (options.length === 0) throw emptyMenu();
    const locked = lockedOf(run, question);
    return { id, label, kind: 'choice', options, ...(locked.length > 0 && { locked }) };
  }
  if (question.kind === 'text') {
    const { maxLength, entry, board } = question;
    return { id, label, kind: 'text', maxLength, entry, ...(board && { board }) };
  }
  const { decimals, min, max } = question;
  const integer = decimals === 0;
  return { id, label, kind: 'number', integer, ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}

function buildPromptOutput(run: Run, question: Question): PromptOutput {
  const { seconds } = run.scene.script;
  const untimed = buildPrompt(run, question);
  const prompt = seconds === undefined ? untimed : { ...untimed, seconds };
  const text = promptText(prompt);
  return { type: 'prompt', text, prompt };
}

function offeredBits(run: Run, { options }: Menu): number {
  let bits = 0;
  for (const option of options) bits = bits * 2 + (isOffered(run, option) ? 1 : 0);
  return bits;
}

/** The `prompt` output for a question. A menu with fixed words is built once for each set of options. */
function promptOutput(run: Run, question: Question): PromptOutput {
  const { prompts } = run.scene;
  if (!prompts || question.kind !== 'choice') return buildPromptOutput(run, question);
  const bits = offeredBits(run, question);
  let output = prompts.get(bits);
  if (!output) {
    output = deepFreeze(buildPromptOutput(run, question));
    prompts.set(bits, output);
  }
  return output;
}

/** The output that ends every turn: the prompt, or the ending. */
export function lastOutput(run: Run, question?: Question): Extract<Output, { type: 'prompt' | 'ending' }> {
  const title = run.scene.script.ending;
  if (title === undefined) return promptOutput(run, question ?? currentQuestion(run));
  return { type: 'ending', text: run.story.words.ending(title), id: run.scene.id, title };
}
