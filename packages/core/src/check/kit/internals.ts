import { currentQuestion } from '../../engine/ask';
import type { Action, Engine, State } from '../../engine/contract';
import { gameState, INTERNALS, type Internals } from '../../engine/create-engine';
import { blameScene, StoryError } from '../../engine/errors';
import { openRun, resolve } from '../../engine/run';
import { stateKeyOf } from '../../engine/state-key';
import type { NumberQuestion, TextQuestion } from '../../engine/story';
import type { Problem } from '../faults';
import { movesAt } from '../play/moves';
import { Impure } from './purity';

/** The story behind an engine. One that `createEngine` did not make has none to give. */
export function internalsOf(engine: Engine, story: string): Internals | undefined {
  const info = engine.stories.find(({ id }) => id === story);
  return info && Reflect.get(info, INTERNALS);
}

interface Declared {
  /** Every option of a menu, on offer or not. */
  readonly options: readonly string[];
  /** A typed question, and its author's sample answers. */
  readonly typed?: TextQuestion | NumberQuestion;
  readonly samples: readonly string[];
}

/** What the question of a state declares. */
export function declared({ story }: Internals, state: State): Declared {
  const run = openRun(story, gameState(state));
  try {
    const question = currentQuestion(run);
    if (question.kind === 'choice') return { options: question.options.map(({ id }) => id), samples: [] };
    const samples = resolve<readonly (string | number)[]>(run, question.samples).map(String);
    return { options: [], typed: question, samples };
  } catch (error) {
    throw blameScene(error, run.scene.id);
  }
}

/** Gives a key that is equal for two states if they differ only in variables marked `wording`, unless it `keepsWording`. */
export function stateKeys(engine: Engine, story: string, keepsWording = false): (state: State) => string {
  const variables = internalsOf(engine, story)?.story.variables;
  if (!variables) return stateKeyOf(engine, story);
  const names = [...variables].flatMap(([id, { wording }]) => (wording && !keepsWording ? [] : id));
  return (state) => {
    const { scene, variables, spent, puzzle, callers, counts } = gameState(state);
    // No value can hold a line break, so the parts cannot run together.
    let key = `${scene}\n${spent.length > 0 ? spent : ''}\n${puzzle === null ? '' : JSON.stringify(puzzle)}`;
    for (const name of names) key += `\n${variables[name]}`;
    if (callers) key += `\n${callers}`;
    const counted = counts && Object.entries(counts).filter(([name]) => !name.startsWith('~'));
    if (counted?.length) key += `\n${counted.sort()}`;
    return key;
  };
}

/** The moves of a state: each option or sample answer, and a timeout where there is a clock. */
export function moves(state: State, engine: Engine): Action[] {
  const { story, prompt } = engine.view(state);
  if (!prompt) return [];
  const internals = prompt.kind === 'choice' ? undefined : internalsOf(engine, story);
  return movesAt(prompt, internals && declared(internals, state).samples);
}

/** The fault for something that a story threw. */
export function describeError(error: unknown, scene: string | null): Problem {
  if (error instanceof Impure)
    return {
      kind: 'impure',
      scene,
      message: `${scene === null ? 'The opening' : `Scene "${scene}"`}: ${error.message}`,
    };
  if (error instanceof StoryError) return { kind: error.code, scene: error.scene ?? scene, message: error.message };
  return { kind: 'threw', scene, message: String(error) };
}
