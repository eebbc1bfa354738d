import type { Output, State } from './contract';
import { findScene, type IndexedScene, type IndexedStory } from './index-story';
import type { Refusal } from './refusal';
import type { Dynamic, SavedState, Values } from './story';

/** What a `State` really holds. `spent` lists the used once-only options as sorted `scene/option` ids. */
export interface GameState extends State, SavedState {
  readonly story: string;
}

/** The scratch copy of a state that one turn works on. It never outlives the turn, so the reducer stays pure. */
export interface Run {
  readonly story: IndexedStory;
  readonly seed: string;
  scene: IndexedScene;
  variables: Values;
  spent: readonly string[];
  puzzle: unknown;
  readonly output: Output[];
  /** While looking, a script's words are shown and its effects are skipped. */
  looking: boolean;
  jumps: number;
  refusal: Refusal | undefined;
}

/** Starts a turn's work from a state. */
export function openRun(story: IndexedStory, { seed, scene, variables, spent, puzzle }: SavedState): Run {
  return {
    story,
    seed,
    scene: findScene(story, scene),
    variables,
    spent,
    puzzle,
    output: [],
    looking: false,
    jumps: 0,
    refusal: undefined,
  };
}

/** The state that a turn's work has reached. */
export function stateOf({ story, seed, scene, variables, spent, puzzle }: Run): GameState {
  return { story: story.source.id, seed, scene: scene.id, variables, spent, puzzle };
}

/** The variables as story code may see them. */
export function visible(run: Run, variables: Values = run.variables): Values {
  return run.story.watcher ? run.story.watcher.guard(variables) : variables;
}

/** Works out a value that may depend on the variables. */
export function resolve<T extends string | object>(run: Run, value: Dynamic<Values, T>): T {
  return typeof value === 'function' ? value(visible(run), run.seed) : value;
}
