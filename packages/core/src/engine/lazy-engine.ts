import type { Engine, State } from './contract';
import { createEngine, gameState } from './create-engine';
import type { Story } from './story';

/** The story that a save names, if the text says. Whether it is a save at all is for the engine to judge. */
const storyNamedIn = (save: string): string | undefined => /"story":\s*"([\w-]+)"/.exec(save)?.[1];

/**
 * An engine that loads each story when it is first played, since loading is most of the time to the first prompt.
 * The checker cannot see into it.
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

  const ownerOf = (state: State): Engine => engineOf(gameState(state).story);
  return {
    stories,
    start: (options) => engineOf(options.after ? undefined : (options.story ?? ids[0])).start(options),
    step: (state, action) => ownerOf(state).step(state, action),
    view: (state) => ownerOf(state).view(state),
    serialize: (state) => ownerOf(state).serialize(state),
    deserialize: (text) => engineOf(storyNamedIn(text)).deserialize(text),
  };
}
