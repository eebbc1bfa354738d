import type { DraftAnswer, DraftStatus, PageRequest, Source } from '@emptydesk/tools';
import type { PageStory } from '@emptydesk/web/internal';

/** Where the page's drafts come from: the server of `emptydesk dev`, or files that the author has handed over. */
export interface Feed {
  readonly status: DraftStatus;
  /** These two are as of the latest status. */
  story(): Promise<PageStory>;
  sources(): Promise<readonly Source[]>;
  /** The URL of a picture or a sound, if that is not its name. */
  urlOf(name: string): string | undefined;
  ask(request: PageRequest): Promise<DraftAnswer>;
}
