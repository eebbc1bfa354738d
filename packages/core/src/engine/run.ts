import type { Output, State } from './contract';
import type { Entrance } from './entrances';
import { findScene, type IndexedScene, type IndexedStory } from './index-story';
import type { Refusal } from './refusal';
import type { Dynamic, SavedState, Values } from './story';

/** What a `State` really holds. `spent` lists the used once-only options as sorted `scene/option` ids. */
export interface GameState extends State, SavedState {
  readonly story: string;
  /** Without it, `look` takes the scene's `enter` to have been played with the variables as they are now. */
  readonly entered?: readonly Entrance[];
  /** Where each visit that is under way comes back to, the latest last. */
  readonly callers?: readonly (readonly [scene: string, isEntering: boolean])[];
  /** How far each `vary`, `cycle` and `roll` has got. */
  readonly counts?: Readonly<Record<string, number>>;
  /** What a save lost because the story had been edited. `look` says so, until the next answer. */
  readonly dropped?: readonly string[];
}

/** The scratch copy of a state that one turn works on. It never outlives the turn, so the reducer stays pure. */
export interface Run {
  readonly story: IndexedStory;
  readonly seed: string;
  scene: IndexedScene;
  variables: Values;
  spent: readonly string[];
  puzzle: unknown;
  entered: GameState['entered'];
  callers: GameState['callers'];
  counts: GameState['counts'];
  readonly output: Output[];
  /** While looking, a script's words are shown and its effects are skipped. */
  looking: boolean;
  jumps: number;
  /** How many calls of `onChange` are under way. */
  reactions: number;
  refusal: Refusal | undefined;
}

/** Starts a turn's work from a state. */
export function openRun(
  story: IndexedStory,
  { seed, scene, variables, spent, puzzle, entered, callers, counts }: Omit<GameState, 'story'>,
): Run {
  return {
    story,
    seed,
    scene: findScene(story, scene),
    variables,
    spent,
    puzzle,
    entered,
    callers,
    counts,
    output: [],
    looking: false,
    jumps: 0,
    reactions: 0,
    refusal: undefined,
  };
}

/** The state that a turn's work has reached. */
export function stateOf({ story, seed, scene, variables, spent, puzzle, entered, callers, counts }: Run): GameState {
  const state: { -readonly [Field in keyof GameState]: GameState[Field] } = {
    story: story.source.id,
    seed,
    scene: scene.id,
    variables,
    spent,
    puzzle,
  };
  // JSON has no `undefined`, so a field that is not in use is left out.
  if (entered) state.entered = entered;
  if (callers?.length) state.callers = callers;
  if (counts) state.counts = counts;
  return state;
}

/** The variables as story code may see them. */
export function visible(run: Run, variables: Values = run.variables): Values {
  return run.story.instrumentation ? run.story.instrumentation.guard(variables) : variables;
}

/** Works out a value that may depend on the variables. */
export function resolve<T extends string | object>(run: Run, value: Dynamic<Values, T>): T {
  return typeof value === 'function' ? value(visible(run), run.seed) : value;
}
