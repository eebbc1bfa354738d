import type { IndexedStory } from '../../engine/index-story';

/** What can be read of a story without running it. A constant that a function closes over cannot. */
export interface Sources {
  /** The source of each function that its definition holds. */
  readonly functions: readonly string[];
  readonly texts: readonly string[];
}

const known = new WeakMap<IndexedStory, Sources>();

export function sourcesOf(story: IndexedStory): Sources {
  const earlier = known.get(story);
  if (earlier) return earlier;
  const parts = new Set<unknown>([story.source]);
  for (const part of parts)
    if (part && typeof part === 'object') for (const each of Object.values(part)) parts.add(each);
  const sources = {
    functions: [...parts].flatMap((part) => (typeof part === 'function' ? String(part) : [])),
    texts: [...parts].filter((part) => typeof part === 'string'),
  };
  known.set(story, sources);
  return sources;
}

/** Whether a phrase is in the story as its author wrote it, and so was not put together in play. */
export function isWrittenIn(story: IndexedStory, phrase: string): boolean {
  const { functions, texts } = sourcesOf(story);
  return [...texts, ...functions].some((source) => source.includes(phrase));
}
