import { answer } from './answer';
import { currentQuestion, isOffered, lastOutput } from './ask';
import { quote } from './clean-text';
import type { Action, Turn } from './contract';
import { blameScene, StoryError } from './errors';
import { type IndexedStory, startValues } from './index-story';
import { look } from './look';
import { goToScene, perform } from './perform';
import { readAction } from './read-action';
import type { Refusal } from './refusal';
import { type GameState, openRun, type Run, resolve, stateOf, visible } from './run';
import type { Question, Values } from './story';
import { setVariables } from './variables';

/** While the scene's menu has no option left, plays its way out. Gives the question, if it had to be worked out. */
export function leaveEmptyMenus(run: Run): Question | undefined {
  while (!run.refusal && run.scene.mayRunOut) {
    const question = currentQuestion(run);
    const isEmpty =
      question.kind === 'choice' && question.otherwise && !question.options.some((option) => isOffered(run, option));
    if (!isEmpty) return question;
    if (perform(run, question.otherwise)) break;
  }
  return undefined;
}

function finish(run: Run, state: GameState, question?: Question): Turn {
  run.output.push(lastOutput(run, question));
  return [state, run.output];
}

function hint(run: Run): void {
  const { script, puzzle } = run.scene;
  const { words } = run.story;
  const text = puzzle?.hint?.(run.puzzle, visible(run), run.seed, words) ?? resolve(run, script.hint ?? words.noHint);
  run.output.push({ type: 'say', text, tone: 'system', plain: text });
}

function act(run: Run, action: Action | undefined): Refusal | undefined {
  const { ending, seconds, timeout } = run.scene.script;
  const { words } = run.story;
  if (!action) return { reason: 'bad-action', text: words.badAction };
  if (action.type === 'look') look(run);
  else if (ending !== undefined) return { reason: 'ended', text: words.ended };
  else if (action.type === 'hint') hint(run);
  else if (action.type !== 'timeout') return answer(run, action);
  else if (seconds === undefined) return { reason: 'not-timed', text: words.notTimed };
  else perform(run, timeout);
  return run.refusal;
}

/** The variables that a story starts with, after a finished game if there is one. */
export function startVariables(story: IndexedStory, seed: string, after?: GameState): Values {
  const { start: scene, follows, carry } = story.source;
  const variables = startValues(story);
  if (!carry || !after || after.story !== follows) return variables;
  const run = openRun(story, { seed, scene, variables, spent: [], puzzle: null });
  try {
    setVariables(run, carry({ ending: after.scene, variables: visible(run, after.variables), seed: after.seed }));
  } catch (error) {
    throw blameScene(error, scene);
  }
  return run.variables;
}

/** Plays a story's opening. */
export function firstTurn(story: IndexedStory, seed: string, after?: GameState): Turn {
  const variables = startVariables(story, seed, after);
  const run = openRun(story, { seed, scene: story.source.start, variables, spent: [], puzzle: null });
  try {
    goToScene(run, run.scene.id, true);
    const question = leaveEmptyMenus(run);
    if (run.refusal) throw new StoryError('malformed', 'refuse() needs an answer to refuse.');
    return finish(run, stateOf(run), question);
  } catch (error) {
    throw blameScene(error, run.scene.id);
  }
}

/** Plays one action. A refusal throws away the run, and with it any change made before the refusal. */
export function nextTurn(story: IndexedStory, state: GameState, untrusted: Action): Turn {
  const run = openRun(story, state);
  const action = readAction(untrusted);
  try {
    if (action?.type === 'look' && state.dropped)
      perform(run, { do: 'say', tone: 'warning', text: story.words.dropped(state.dropped.map(quote)) });
    run.refusal = act(run, action);
    const question = leaveEmptyMenus(run);
    const { refusal } = run;
    if (refusal) return [state, [{ type: 'rejected', ...refusal }, lastOutput(openRun(story, state))]];
    return finish(run, action?.type === 'look' || action?.type === 'hint' ? state : stateOf(run), question);
  } catch (error) {
    throw blameScene(error, run.scene.id);
  }
}
