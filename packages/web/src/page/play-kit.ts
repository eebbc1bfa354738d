import { kitEngine } from './kit-engine';
import { mediaInPage, withMedia } from './media';
import { openPage } from './open-page';
import type { KitPageStory } from './page-story';

export async function play(story: KitPageStory): Promise<void> {
  openPage(withMedia(await kitEngine(story), mediaInPage()));
}
