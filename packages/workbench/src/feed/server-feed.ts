import type { DraftAnswer, DraftStatus, PageRequest, Source } from '@emptydesk/tools';
import type { PageStory } from '@emptydesk/web/internal';
import type { Feed } from './feed';

const STOPPED = 'The server has stopped, so edits will not show. Run emptydesk dev again.';

/** The drafts that `emptydesk dev` reads from the disk. */
export class ServerFeed implements Feed {
  status: DraftStatus = { errors: [], checks: [] };

  constructor(onChange: () => void) {
    const events = new EventSource('/status');
    events.onmessage = ({ data }) => {
      this.status = JSON.parse(data);
      onChange();
    };
    events.onerror = () => {
      this.status = {
        ...this.status,
        errors: [{ file: '', line: null, message: STOPPED, text: STOPPED }],
        progress: undefined,
      };
      onChange();
    };
  }

  async story(): Promise<PageStory> {
    return (await import(`${location.origin}/story.js?revision=${this.status.draft?.revision}`)).default;
  }

  async sources(): Promise<readonly Source[]> {
    return (await fetch('/sources')).json();
  }

  urlOf(name: string): string | undefined {
    if (URL.canParse(name) || name.startsWith('//')) return undefined;
    return `/media?${new URLSearchParams({ name, revision: this.status.draft?.revision ?? '' })}`;
  }

  async ask(request: PageRequest): Promise<DraftAnswer> {
    try {
      return await (await fetch('/request', { method: 'POST', body: JSON.stringify(request) })).json();
    } catch {
      return { type: 'refused', message: STOPPED };
    }
  }
}
