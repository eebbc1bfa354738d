// The parts of the player that the workbench is built from. It is not published: the workbench bundles it.
export { type App, createApp } from '../app';
export { button, h, hasFocus } from '../dom';
export { kitEngine } from '../page/kit-engine';
export { turnWithMedia, withMedia } from '../page/media';
export type { PageStory } from '../page/page-story';
export { download } from '../storage/save-files';
export { browserStores, type KeyValueStorage } from '../storage/store';
export { styledShadow } from '../styles/sheet';
