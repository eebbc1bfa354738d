import type { Engine, State, StoryInfo } from './contract';
import { createEngine, gameState } from './create-engine';
import type { Story } from './story';

/** The story that a save names, if the text says. Whether it is a save at all is for the engine to judge. */
const storyNamedIn = (save: string): string | undefined => /"story":\s*"([\w-]+)"/.exec(save)?.[1];

/**
 * An engine that loads each story when it is first played, since loading is most of the time to the first prompt.
 * `stories` may have been through JSON. The checker cannot see into this engine.
 */
export function lazyEngine(stories: Engine['stories'], load: (id: string) => Story): Engine {
  const ids = stories.map(({ id }) => id);
  const engines = new Map<string | undefined, Engine>();

  /** The engine of one story or, for any other id, of them all. */
  function engineOf(id: string | undefined): Engine {
    const key = ids.find((each) => each === id);
    const engine = engines.get(key) ?? createEngine((key ? [key] : ids).map(load));
    engines.set(key, engine);
    return engine;
  }

  /** JSON has lost the members that hold functions. They are not enumerable, so that a copy loads no story. */
  function withFunctions(info: StoryInfo): StoryInfo {
    const loaded = (): StoryInfo | undefined => engineOf(info.id).stories[0];
    const messages = { enumerable: false, get: () => loaded()?.messages };
    return Object.defineProperties({ ...info }, { messages, cover: { value: () => loaded()?.cover?.() } });
  }

  const ownerOf = (state: State): Engine => engineOf(gameState(state).story);
  return {
    stories: stories.map(withFunctions),
    start: (options) => engineOf(options.after ? undefined : (options.story ?? ids[0])).start(options),
    step: (state, action) => ownerOf(state).step(state, action),
    view: (state) => ownerOf(state).view(state),
    serialize: (state) => ownerOf(state).serialize(state),
    deserialize: (text) => engineOf(storyNamedIn(text)).deserialize(text),
  };
}
