import { GAME_WORDS, type GameWords } from '../messages/game-words';
import type { Output } from './contract';
import { StoryError } from './errors';
import { shapeOf } from './shape';
import type { JournalEntry, Puzzle, Scene, Story, Values, Variable } from './story';
import { outlineTalks, type TalkEntry } from './talk-outline';

export type PromptOutput = Extract<Output, { type: 'prompt' }>;

export interface IndexedScene {
  readonly id: string;
  readonly script: Scene;
  readonly puzzle: Puzzle | undefined;
  /** The player can stop here, and it has no `look` of its own, so `look` repeats its `enter`. */
  readonly repeatsEnter: boolean;
  /** Its question may be a menu with an `otherwise`. */
  readonly mayRunOut: boolean;
  /** For a menu whose words never change: its frozen prompts, by which options are on offer (a bit each). */
  readonly prompts: Map<number, PromptOutput> | undefined;
}

/** Lets a checker look on as a story runs. */
export interface Instrumentation {
  /** Wraps the variables before story code sees them. */
  readonly guard: (variables: Values) => Values;
  readonly onScene?: (id: string) => void;
}

/** A story arranged for look-up. Maps keep ids from outside, such as `__proto__`, away from any prototype. */
export interface IndexedStory {
  readonly source: Story;
  readonly version: number;
  readonly shape: string;
  readonly words: GameWords;
  readonly scenes: ReadonlyMap<string, IndexedScene>;
  readonly talks: ReadonlyMap<string, readonly TalkEntry[]>;
  readonly variables: ReadonlyMap<string, Variable>;
  /** The text of each stat's changes, by amount, kept as it is first needed. Wording it costs a fifth of a turn. */
  readonly statTexts: ReadonlyMap<string, Map<number, string>>;
  readonly journal: readonly (readonly [id: string, entry: JournalEntry])[];
  readonly instrumentation: Instrumentation | undefined;
}

const MAX_CACHED_OPTIONS = 12;

function indexScene(id: string, script: Scene): IndexedScene {
  const question = typeof script.ask === 'object' ? script.ask : undefined;
  const hasFixedWords =
    question?.kind === 'choice' &&
    question.options.length <= MAX_CACHED_OPTIONS &&
    !question.options.some(({ locked }) => locked) &&
    [question, ...question.options].every(({ label }) => typeof label === 'string');
  return {
    id,
    script,
    puzzle: question?.kind === 'puzzle' ? question : undefined,
    repeatsEnter: Boolean((script.look ?? null) === null && script.enter && (script.ask || script.ending)),
    mayRunOut: typeof script.ask === 'function' || Boolean(question?.kind === 'choice' && question.otherwise),
    prompts: hasFixedWords ? new Map() : undefined,
  };
}

/** Arranges a story for the engine. */
export function indexStory(source: Story, instrumentation?: Instrumentation): IndexedStory {
  if (!source?.scenes) throw new StoryError('malformed', 'createEngine takes a list of stories made with story().');
  return {
    source,
    version: source.version ?? 1,
    shape: shapeOf(source),
    words: { ...GAME_WORDS, ...source.messages },
    scenes: new Map(Object.entries(source.scenes).map(([id, scene]) => [id, indexScene(id, scene)])),
    talks: outlineTalks(source),
    variables: new Map(Object.entries(source.variables)),
    statTexts: new Map(Object.keys(source.variables).map((id) => [id, new Map()])),
    journal: Object.entries(source.journal ?? {}),
    instrumentation,
  };
}

/** The scene with this id. */
export function findScene(story: IndexedStory, id: string): IndexedScene {
  const scene = story.scenes.get(id);
  if (!scene) throw new StoryError('unknown-scene', `there is no scene "${id}" to go to.`);
  return scene;
}

/** Each variable at its starting value. */
export function startValues({ variables }: IndexedStory): Values {
  return Object.fromEntries([...variables].map(([id, { start }]) => [id, start]));
}
