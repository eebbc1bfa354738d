import { kitEngine } from './kit-engine';
import { mediaInPage, withMedia } from './media';
import { openPage } from './open-page';
import type { KitPageStory } from './page-story';

/** The parameter of the function that the build makes of this script. */
declare const story: KitPageStory;

kitEngine(story).then((engine) => openPage(withMedia(engine, mediaInPage())));
