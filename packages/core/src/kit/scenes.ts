import { StoryError } from '../engine/errors';
import { isLanguageTag } from '../engine/language';
import type { JournalEntry, Scene, Script, Story, TypedStory } from '../engine/story';
import { GAME_WORDS } from '../messages/game-words';
import {
  ANY,
  badId,
  badParts,
  DYNAMIC_LIST,
  FUNCTION,
  kindOf,
  mistakeIn,
  NUMBER,
  OBJECT,
  optional,
  type Shape,
  TEXT,
  WORDS,
} from './mistakes';

// biome-ignore format: a table
const STORY: Shape = {
  id: ANY, title: TEXT, blurb: optional(TEXT), version: ANY, migrate: optional(FUNCTION), start: TEXT,
  variables: optional(OBJECT), scenes: OBJECT, journal: optional(OBJECT), onChange: optional(FUNCTION),
  distort: optional(FUNCTION), refusals: optional(DYNAMIC_LIST), numbersOnly: ANY, messages: optional(OBJECT),
  replyTo: optional(FUNCTION), follows: optional(TEXT), carry: optional(FUNCTION), language: optional(TEXT),
  part: optional(TEXT), cover: optional(OBJECT), ambience: optional(TEXT),
};
const SCENE: Shape = {
  enter: ANY,
  look: ANY,
  hint: optional(WORDS),
  ask: ANY,
  seconds: optional(NUMBER),
  timeout: ANY,
};

/** A place in the story: what is said on arriving, and what is asked. */
export function scene<V>(parts: Omit<Scene<V>, 'ending' | 'talk' | 'unfold' | 'mistake'>): Scene<V> {
  const { ask, seconds, timeout } = { ...parts };
  const mistake =
    badParts('scene', parts, SCENE) ??
    (ask && typeof ask !== 'function' ? mistakeIn(ask, '"ask" to be a menu(), askText() or askNumber()') : undefined) ??
    ((seconds === undefined) === (timeout === undefined) ? undefined : '"seconds" and "timeout" go together.');
  return { ...parts, mistake };
}

/** A scene that ends the story. */
export function ending<V>(title: string, script: Script<V>): Scene<V> {
  return { ending: title, enter: script, mistake: typeof title === 'string' ? undefined : 'ending() needs a title.' };
}

/** An entry of the journal. It is there while `when` holds, and is announced each time that it arrives. */
export function entry<V>(parts: Omit<JournalEntry<V>, 'mistake'>): JournalEntry<V> {
  return { ...parts, mistake: badParts('entry', parts, { label: WORDS, text: WORDS, when: optional(FUNCTION) }) };
}

function check(mistake: string | undefined, subject: string): void {
  if (mistake) throw new StoryError('malformed', `${subject}: ${mistake}`);
}

/** Puts a story together. Throws a `StoryError` for any mistake that shows without playing it. */
export function story<V, SceneId extends string>(parts: Story<V, SceneId>): TypedStory<V> {
  check(badParts('story', parts, STORY) ?? badId(parts.id), 'The story');
  // The compiler has checked the author's variables and scene ids, and the engine runs every story alike.
  const given = { ...parts, variables: parts.variables ?? {} } as unknown as Story;
  const words = { ...GAME_WORDS, ...given.messages };
  const scenes = Object.entries(given.scenes).flatMap(([id, each]) =>
    Object.entries(each?.unfold?.(id, words) ?? { [id]: each }),
  );
  const whole = { ...given, scenes: Object.fromEntries(scenes) };
  if (whole.carry && !whole.follows) check('"carry" needs "follows".', 'The story');
  if (whole.language && !isLanguageTag(whole.language))
    check('its "language" is a tag such as "ar" or "pt-BR".', 'The story');
  if (!Number.isInteger(whole.version ?? 1) || Number(whole.version) < 1)
    check('its "version" is a whole number, from 1.', 'The story');
  for (const [id, each] of Object.entries(whole.scenes)) {
    const mistake = badId(id) ?? mistakeIn(each, 'a scene(), a talk() or an ending()');
    if (mistake) throw new StoryError('malformed', mistake, id);
  }
  for (const [id, each] of Object.entries(whole.variables)) {
    check(badId(id) ?? mistakeIn(each, 'a stat(), count(), flag(), oneOf() or text()'), `Variable "${id}"`);
    if (!each.allows(each.start))
      throw new StoryError('out-of-bounds', `Variable "${id}" must start as ${each.holds}.`);
  }
  for (const [id, each] of Object.entries(whole.journal ?? {}))
    check(mistakeIn(each, 'an entry()'), `Journal entry "${id}"`);
  for (const [id, words] of Object.entries(whole.messages ?? {})) {
    const usual: unknown = Reflect.get(GAME_WORDS, id);
    if (usual && kindOf(words) !== kindOf(usual)) check(`it must be ${kindOf(usual)}.`, `Message "${id}"`);
  }
  if (!Object.hasOwn(whole.scenes, whole.start)) {
    throw new StoryError('unknown-scene', `The story's "start" is "${whole.start}", and there is no such scene.`);
  }
  return whole;
}
