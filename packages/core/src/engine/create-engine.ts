// A turn copies the state into a scratch `Run`, reads the action against the scene's question, performs the answer's
// script, and asks the next question. A refusal throws the run away, which is why it costs nothing.
// Randomness is drawn from the seed and a name for the draw, never from a running stream. So the state holds no
// generator, undo cannot roll again, and editing prose does not change a puzzle.
import { quote } from './clean-text';
import type { Engine, State, StoryInfo } from './contract';
import { StoryError } from './errors';
import { guardVariables } from './guard-variables';
import { type IndexedStory, type Instrumentation, indexStory } from './index-story';
import { deepFreeze } from './json';
import type { GameState } from './run';
import { readSave, writeSave } from './save';
import { readSeed } from './seed';
import { withStateKey } from './state-key';
import type { Step, Story } from './story';
import { firstTurn, nextTurn } from './turn';
import { viewState } from './view';

/** What the testing tools need and `view` must not show: the story itself, and the `step` that was built for it. */
export interface Internals {
  readonly story: IndexedStory;
  readonly step: Engine['step'];
}

/** Each entry of `stories` keeps its `Internals` here, so it follows the six members into any object made of them. */
export const INTERNALS = Symbol.for('emptydesk.backstage');

/** Opens the opaque type. Only the engine and the testing tools may. */
export function gameState(state: State): GameState {
  return state as GameState;
}

/** `entered` serves only `look`, and a save may lack it. */
const stateKey = (state: State): string => JSON.stringify({ ...gameState(state), entered: undefined });

const pictureIn = (step: Step) => (step.do === 'show' && step.output.type === 'picture' ? step.output : undefined);

function describe(internals: Internals): StoryInfo {
  const { id, title, blurb = '', scenes, part, cover, ambience, follows, language, messages } = internals.story.source;
  const endings = Object.entries(scenes).flatMap(([id, { ending }]) =>
    ending === undefined ? [] : { id, title: ending },
  );
  const info: StoryInfo = {
    id,
    title,
    blurb,
    endings,
    ...(part && { part }),
    ...(ambience && { ambience }),
    ...(follows && { follows }),
    ...(language && { language }),
    ...(messages && { messages }),
  };
  // A cover is drawn only when it is asked for, and stays out of the story's JSON.
  if (cover) Object.defineProperty(info, 'cover', { value: () => pictureIn(cover) });
  return withStateKey(Object.defineProperty(info, INTERNALS, { value: internals }), stateKey);
}

/** Builds an engine, with instrumentation if the stories are being checked. */
export function buildEngine(sources: readonly Story[], instrumentation?: Instrumentation, isStoryFile = false): Engine {
  const indexed = [sources].flat().map((source) => indexStory(source, instrumentation));
  const stories = new Map(indexed.map((story) => [story.source.id, story]));
  if (stories.size === 0 || stories.size < indexed.length) {
    throw new StoryError('malformed', 'An engine needs at least one story, and a different id for each.');
  }
  const findStory = (id: string | undefined): IndexedStory => {
    const story = id === undefined ? undefined : stories.get(id);
    if (!story)
      throw new RangeError(`Unknown story: ${quote(id)}. The stories are: ${[...stories.keys()].join(', ')}.`);
    return story;
  };
  const storyOf = (state: State): IndexedStory => findStory(gameState(state).story);
  const finished = (state: State | undefined): GameState | undefined => {
    if (state === undefined) return undefined;
    if (viewState(storyOf(state), gameState(state)).ending) return gameState(state);
    throw new RangeError('"after" has not ended.');
  };
  const step: Engine['step'] = (state, action) => nextTurn(storyOf(state), gameState(state), action);
  return {
    start: (options) =>
      firstTurn(findStory(options?.story ?? indexed[0]?.source.id), readSeed(options?.seed), finished(options.after)),
    step,
    view: (state) => viewState(storyOf(state), gameState(state)),
    serialize: (state) => writeSave(storyOf(state), gameState(state)),
    deserialize: (text) => readSave(stories, text, isStoryFile),
    stories: deepFreeze(indexed.map((story) => describe({ story, step }))),
  };
}

/**
 * An engine for these stories; `start` opens the first by default. With `strict`, which is slower, story code
 * that reads an unknown variable or assigns to one throws a `StoryError`: use it for stories in plain JavaScript.
 */
export function createEngine(stories: readonly Story[], options?: { readonly strict?: boolean }): Engine {
  return buildEngine(stories, options?.strict ? { guard: guardVariables } : undefined);
}

/** The engine of an author's story file. It is strict, and assumes that the story has been edited since 0.1.0. */
export function createStoryFileEngine(stories: readonly Story[]): Engine {
  return buildEngine(stories, { guard: guardVariables }, true);
}
