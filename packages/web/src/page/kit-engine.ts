import type { Engine } from '@emptydesk/core';
import * as authoring from '@emptydesk/core/authoring';
import { createStoryFileEngine } from '@emptydesk/core/stores';
import type { KitPageStory } from './page-story';

/** Runs a kit story file, and makes an engine of its stories. */
export async function kitEngine({ id, load }: KitPageStory): Promise<Engine> {
  const exported = await load(authoring);
  const stories = [typeof exported === 'function' ? exported(authoring.kit) : exported].flat();
  return createStoryFileEngine(stories.toSorted((a, b) => Number(b.id === id) - Number(a.id === id)));
}
