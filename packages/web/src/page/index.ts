// How a page is written, and how a story reaches it. It needs no DOM, and is not published: the tools bundle it.
export { GENERATOR_TAG, pageHtml } from './html';
export { type PageStoryCode, playScript, storyExpression } from './page-story';
