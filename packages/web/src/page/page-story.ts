import type * as authoring from '@emptydesk/core/authoring';
import type { createInkEngine } from '@emptydesk/ink';

type Stories = authoring.Story | readonly authoring.Story[];

/** Without a story of this id, the page offers them all. */
export interface BuiltInPageStory {
  readonly format: 'built-in';
  readonly id: string;
}

export interface KitPageStory {
  readonly format: 'kit';
  /** Which of the file's stories comes first. */
  readonly id: string;
  /** Runs the story file with the page's copy of the kit, and gives its default export. */
  readonly load: (imports: typeof authoring) => Promise<Stories | ((kit: typeof authoring.kit) => Stories)>;
}

export interface InkPageStory
  extends Pick<Parameters<typeof createInkEngine>[1], 'entries' | 'once' | 'variables' | 'externals'> {
  readonly format: 'ink';
  readonly id: string;
  readonly title: string;
  readonly compiled: string;
  /** The author's own style sheet. */
  readonly css?: string;
}

/** The one way that a story file reaches a page: as the argument of its player, or the export of the dev server. */
export type PageStory = KitPageStory | InkPageStory;

/** A story before it is written into a page, while its `load` is still source code. */
export type PageStoryCode = BuiltInPageStory | InkPageStory | (Omit<KitPageStory, 'load'> & { readonly load: string });

/** A story as an expression in JavaScript. */
export function storyExpression(story: PageStoryCode): string {
  if (story.format !== 'kit') return JSON.stringify(story);
  const { load, ...data } = story;
  return `{...${JSON.stringify(data)},load:${load}}`;
}

/** A script that plays a story. `player` is one of the built players: a function expression that takes a story. */
export function playScript(player: string, story: PageStoryCode): string {
  return `${player}(${storyExpression(story)});`;
}
