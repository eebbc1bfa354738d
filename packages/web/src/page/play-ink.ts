import { createInkEngine } from '@emptydesk/ink';
import { quotesScript } from '@emptydesk/ink/identity';
import { mediaInPage, withMedia } from './media';
import { openPage } from './open-page';
import type { InkPageStory } from './page-story';

export function play({ compiled, id, title }: InkPageStory): void {
  openPage(withMedia(createInkEngine(compiled, { id, title }), mediaInPage()), (save) => quotesScript(compiled, save));
}
