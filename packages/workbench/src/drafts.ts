import { steer } from '@emptydesk/core/testing';
import { draftInk } from '@emptydesk/ink/draft';
import { kitEngine, type PageStory, turnWithMedia, withMedia } from '@emptydesk/web/internal';
import { nextTask } from './next-task';
import type { Draft } from './stage';

async function unlocated(story: PageStory): Promise<Draft> {
  if (story.format === 'ink') {
    await nextTask();
    const { preparations, ...draft } = draftInk(story.compiled, story);
    for (const prepare of preparations) await nextTask().then(prepare);
    await nextTask();
    return { ...draft, css: story.css, isInk: true };
  }
  const engine = await kitEngine(story);
  return { engine, steer: (state) => steer(engine, state), isInk: false };
}

/** A story as the author plays it, with its pictures and sounds at the URLs that `urlOf` gives. */
export async function draftOf(story: PageStory, urlOf: (name: string) => string | undefined): Promise<Draft> {
  const draft = await unlocated(story);
  return {
    ...draft,
    engine: withMedia(draft.engine, urlOf),
    steer: (state) => ({
      ...draft.steer(state),
      jump: (scene) => turnWithMedia(draft.steer(state).jump(scene), urlOf),
    }),
  };
}
