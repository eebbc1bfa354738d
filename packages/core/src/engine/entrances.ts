import type { IndexedStory } from './index-story';
import type { Run } from './run';
import type { Values } from './story';

/** A scene whose `enter` was played, and then what each of its functions read, in the order that they were called. */
export type Entrance = readonly [scene: string, ...reads: Values[]];

/** `returnTo` goes back to a recent scene. Forgetting the rest keeps a turn's cost and a save's size level. */
const MAX_ENTRANCES = 8;

/** Variables that copy each value into `read` as it is read. */
export function recordingReads(variables: Values, read: object): Values {
  return new Proxy(variables, {
    get(_, name) {
      const value: unknown = Reflect.get(variables, name);
      if (Object.hasOwn(variables, name)) Reflect.set(read, name, value);
      return value;
    },
  });
}

/** The last time that the current scene's `enter` was played, if that is remembered. */
export function lastEntrance({ entered, scene }: Run): Entrance | undefined {
  return entered?.find(([id]) => id === scene.id);
}

/** Makes this the current scene's entrance, and the last to be forgotten. Without one, the scene has none. */
export function remember(run: Run, entrance: Entrance | undefined): void {
  const others = run.entered?.filter(([id]) => id !== run.scene.id) ?? [];
  run.entered = entrance ? [...others.slice(1 - MAX_ENTRANCES), entrance] : others;
}

/** The entrances of a save. They only serve `look`, so any that no longer fit the story cost the save nothing else. */
export function restoreEntrances({ scenes, variables }: IndexedStory, saved: unknown): readonly Entrance[] | undefined {
  const isRead = (read: unknown): boolean =>
    typeof read === 'object' &&
    read !== null &&
    Object.entries(read).every(([id, value]) => variables.get(id)?.allows(value));
  const fits = (each: unknown): each is Entrance =>
    Array.isArray(each) && scenes.has(each[0]) && each.slice(1).every(isRead);
  return Array.isArray(saved) && saved.length <= MAX_ENTRANCES && saved.every(fits) ? saved : undefined;
}
