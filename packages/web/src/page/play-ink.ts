import { createInkEngine } from '@emptydesk/ink';
import { quotesScript } from '@emptydesk/ink/identity';
import { mediaInPage, withMedia } from './media';
import { openPage } from './open-page';
import type { InkPageStory } from './page-story';

/** The parameter of the function that the build makes of this script. */
declare const story: InkPageStory;

const { compiled, css } = story;
openPage(withMedia(createInkEngine(compiled, story), mediaInPage()), {
  recognises: (save) => quotesScript(compiled, save),
  css,
});
