import type { Engine, State } from '../engine/contract';
import { SaveError } from '../engine/errors';
import { type Fields, isFields } from '../engine/json';
import { wordsFor } from '../player/describe';

/** What a story file's saves carry, since its stories' ids may be another file's too. */
export interface Identity {
  /** The id that is kept with the source, if it has one yet. */
  readonly identity?: string;
  /** A hash of the file's path, by which the command knows its own saves while the source has no id. */
  readonly source?: string;
}

/** The top-level fields of a save. Text that is no save has none. */
export function stampOf(save: string): Fields {
  try {
    const fields: unknown = JSON.parse(save.trim());
    return isFields(fields) ? fields : {};
  } catch {
    return {};
  }
}

/** Whether a save was made by one of an engine's stories just as it is now. */
export function hasSameShape(engine: Engine, save: string): boolean {
  const { story, shape } = stampOf(save);
  try {
    return stampOf(engine.serialize(engine.start({ seed: 1, story: String(story) })[0])).shape === (shape ?? null);
  } catch {
    return false;
  }
}

function belongs(engine: Engine, own: Identity, save: string): boolean {
  const { identity, source } = stampOf(save);
  if (identity === undefined && source === undefined) return true;
  if ((identity ?? null) === own.identity || (source ?? null) === own.source) return true;
  return (identity === undefined || own.identity === undefined) && hasSameShape(engine, save);
}

/** The same engine, which marks its saves as one file's, and refuses those that are marked as another's. */
export function withIdentity(engine: Engine, own: Identity): Engine {
  const serialize = (state: State): string => JSON.stringify({ ...JSON.parse(engine.serialize(state)), ...own });

  function deserialize(save: string): State {
    const isOfOurId = engine.stories.some(({ id }) => id === stampOf(save).story);
    if (isOfOurId && !belongs(engine, own, save)) throw new SaveError('unknown-story', wordsFor(engine).anotherStory);
    return engine.deserialize(save);
  }

  return { ...engine, serialize, deserialize };
}
