import { lastOutput } from './ask';
import { cleanText, quote } from './clean-text';
import { restoreEntrances } from './entrances';
import { blameScene, SaveError } from './errors';
import type { IndexedScene, IndexedStory } from './index-story';
import { isFields } from './json';
import { look } from './look';
import { MAX_CALLERS } from './perform';
import { type GameState, openRun, stateOf } from './run';
import { isSeed } from './seed';
import type { Value, Values } from './story';
import { journalOf } from './view';

/**
 * Deals with a part of a save that does not fit: it is damage, unless the story has been edited. A player reads
 * `dropped`.
 */
type Misfit = (cause: string, dropped?: string) => void;

/** How 0.2.0 named a used option, or a question of a conversation, in a notice. */
const OPTION_ID = /^[\w-]+\/[\w-]+$/;
const QUESTION_ID = /^[\w-]+--[\w-]+$/;

/** The error for a save with a field that is wrong. */
export function damaged(cause: string): SaveError {
  return new SaveError('corrupt', `The save is damaged: ${cause}.`);
}

/** The error for a save whose scene an edit has removed or changed, which is no fault of the save. */
function outdated(scene: string, cause: string): SaveError {
  const name = quote(scene.replace(/--.*/, '').replace(/[-_]+/g, ' '));
  return new SaveError('corrupt', `The story has changed: the save stands at the scene ${name}, which ${cause}.`);
}

function restoreVariables(story: IndexedStory, saved: unknown, misfit: Misfit): Values {
  if (!isFields(saved)) throw damaged('it has no variables');
  const variables: Record<string, Value> = {};
  for (const [id, { allows, holds, range, start, stat }] of story.variables) {
    let value = Object.hasOwn(saved, id) ? saved[id] : undefined;
    // An editor may have decomposed a name's accents.
    if (!allows(value) && typeof value === 'string') value = value.normalize();
    if (!allows(value)) {
      misfit(
        `"${id}" is ${quote(value)}, but should be ${holds}`,
        value === undefined ? undefined : (stat?.label ?? story.words.lostDetail),
      );
      value = range && Number.isInteger(value) ? Math.min(range.max, Math.max(range.min, Number(value))) : start;
    }
    variables[id] = value as Value;
  }
  for (const id in saved)
    if (!story.variables.has(id)) misfit(`the story has no variable ${quote(id)}`, story.words.lostDetail);
  return variables;
}

function isOnceOption(story: IndexedStory, id: unknown): id is string {
  if (typeof id !== 'string') return false;
  const [sceneId = '', optionId] = id.split('/');
  const ask = story.scenes.get(sceneId)?.script.ask;
  // A menu that is worked out during play has no list of options to check against.
  if (typeof ask === 'function') return OPTION_ID.test(id);
  return ask?.kind === 'choice' && ask.options.some((option) => option.once && option.id === optionId);
}

/** A used option as a player would know it. */
function labelOf({ scenes, words }: IndexedStory, id: unknown): string {
  const [sceneId = '', optionId] = typeof id === 'string' ? id.split('/') : [];
  const ask = scenes.get(sceneId)?.script.ask;
  const options = typeof ask === 'object' && ask.kind === 'choice' ? ask.options : [];
  const label = options.find((option) => option.id === optionId)?.label;
  return typeof label === 'string' ? label : words.lostChoice;
}

function restoreDropped(story: IndexedStory, saved: unknown): string[] {
  const names = Array.isArray(saved) ? saved.filter((each) => typeof each === 'string') : [];
  const isSceneIn = (name: string, separator: string): boolean => story.scenes.has(name.split(separator)[0] ?? '');
  return names.map((name) => {
    if (OPTION_ID.test(name) && isSceneIn(name, '/')) return labelOf(story, name);
    return QUESTION_ID.test(name) && isSceneIn(name, '--') ? story.words.lostPlace : name;
  });
}

function restoreSpent(story: IndexedStory, saved: unknown, misfit: Misfit): readonly string[] {
  if (!Array.isArray(saved)) throw damaged('it has no list of used options');
  const kept = saved.filter(
    (id) => isOnceOption(story, id) || misfit(`the story has no once-only option ${quote(id)}`, labelOf(story, id)),
  );
  return kept.length > 1 ? [...new Set(kept)].sort() : kept;
}

function restorePuzzle({ id, puzzle }: IndexedScene, saved: unknown, isEdited: boolean): unknown {
  if (!puzzle && saved === null) return null;
  const progress = isFields(saved) && puzzle?.restore(saved);
  if (progress) return progress;
  throw isEdited
    ? outdated(id, 'no longer has the same puzzle')
    : damaged(`its puzzle does not match the scene "${id}"`);
}

/** A scene of the story. A question that has left a conversation gives way to the conversation's first. */
function restoreScene({ scenes, words }: IndexedStory, id: unknown, misfit: Misfit): IndexedScene {
  const cause = (): string => `its scene is ${quote(id)}, which the story does not have`;
  const scene = typeof id === 'string' && (scenes.get(id) ?? scenes.get(id.split('--')[0] ?? ''));
  if (typeof id !== 'string') throw damaged(cause());
  if (!scene || scene.id !== id) misfit(cause(), words.lostPlace);
  if (!scene) throw outdated(id, 'has been renamed or removed');
  return scene;
}

function restoreCallers(story: IndexedStory, saved: unknown, misfit: Misfit): GameState['callers'] {
  if (saved === undefined) return undefined;
  if (!Array.isArray(saved) || saved.length > MAX_CALLERS || !saved.every(Array.isArray))
    throw damaged('its callers are wrong');
  return saved.map(([id, isEntering]) => [restoreScene(story, id, misfit).id, isEntering === true]);
}

function restoreCounts(saved: unknown): GameState['counts'] {
  if (saved === undefined) return undefined;
  const isCount = ([name, count]: [string, unknown]): boolean =>
    Number.isInteger(count) && Number(count) > 0 && Number(count) <= Number(/^~?[\w-]+:(\d+)$/.exec(name)?.[1]);
  if (!isFields(saved) || !Object.entries(saved).every(isCount)) throw damaged('its counts are wrong');
  return saved as GameState['counts'];
}

/** Builds a state from a save's fields, checking each against the story. If that `isEdited`, it keeps what still fits. */
export function restoreState(story: IndexedStory, saved: unknown, isEdited: boolean): GameState {
  if (!isFields(saved)) throw damaged('it has no state');
  const { seed } = saved;
  if (!isSeed(seed)) throw damaged(`its seed is ${quote(seed)}, but should be plain text of 1 to 64 characters`);
  const dropped = restoreDropped(story, saved.dropped);
  const misfit: Misfit = (cause, name) => {
    if (!isEdited) throw damaged(cause);
    if (name !== undefined) dropped.push(name);
  };
  const scene = restoreScene(story, saved.scene, misfit);
  const run = openRun(story, {
    seed,
    scene: scene.id,
    variables: restoreVariables(story, saved.variables, misfit),
    spent: restoreSpent(story, saved.spent, misfit),
    puzzle: restorePuzzle(scene, saved.puzzle, isEdited),
    entered: restoreEntrances(story, saved.entered),
    callers: restoreCallers(story, saved.callers, misfit),
    counts: restoreCounts(saved.counts),
  });
  const state = stateOf(run);
  try {
    // A front end shows these as soon as a save opens.
    lastOutput(run);
    look(run);
    journalOf(run);
  } catch (error) {
    const cause = blameScene(error, scene.id);
    throw new SaveError('corrupt', cleanText(`The story fails at the scene where the save stands. ${cause.message}`), {
      cause,
    });
  }
  return dropped.length > 0 ? { ...state, dropped: [...new Set(dropped)] } : state;
}
