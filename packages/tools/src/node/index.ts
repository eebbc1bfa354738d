// What the author's tools can do only in Node: bundle a kit story, kill a script that hangs, watch files and serve them.
export { checkDraftOnRequest } from './dev/checker';
export { startDevServer } from './dev/server';
export { KIT_FORMAT, KIT_FORMAT_WITH_RULES } from './kit/kit-format';
export { type NodeOpenOptions, openStoryFile } from './open-story-file';
