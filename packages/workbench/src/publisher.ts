import { HAS_FAULTS } from '@emptydesk/tools';
import { button, download, h } from '@emptydesk/web/internal';
import type { Feed } from './feed/feed';

interface Parts {
  /** The story's id can be written to its file. */
  readonly canWrite: boolean;
  readonly tell: (...content: (Node | string)[]) => void;
  /** Takes in any edit that the feed has not seen. Gives whether it could. */
  readonly refresh?: () => Promise<boolean>;
}

/** The button that downloads the published page. */
export function createPublisher(feed: Feed, { canWrite, tell, refresh }: Parts): HTMLButtonElement {
  const element = button({ class: 'primary' }, () => publish(), 'Publish');

  function idAdvice(line: string): (Node | string)[] {
    if (canWrite) return [' The story’s id is now the last line of its file. Keep it: readers’ saves are found by it.'];
    const field = h('input', { readonly: '', value: line, 'aria-label': 'The story’s id', size: line.length });
    field.onfocus = () => field.select();
    return [
      ' Paste this line at the end of your main file, so that readers keep their saves when you publish again: ',
      field,
    ];
  }

  function askForMedia(seen: readonly string[]): void {
    const names = h('input', { 'aria-label': 'Other pictures and sounds', placeholder: 'art/sad.png, art/cross.png' });
    const others = (): string[] => names.value.split(',').flatMap((name) => name.trim() || []);
    const found = seen.length > 0 ? `The page will have ${seen.join(', ')}.` : 'None was seen.';
    tell(
      `The script works out the name of a picture or a sound. ${found} List any other that it can show: `,
      names,
      ' ',
      button({}, () => publish(others()), 'Publish with these'),
    );
  }

  async function publish(media?: readonly string[]): Promise<void> {
    if (refresh && !(await refresh())) return;
    tell('Making the page…');
    const answer = await feed.ask({ type: 'publish', media });
    if (answer.type === 'needs-media') askForMedia(answer.seen);
    else if (answer.type === 'refused') tell(`It cannot be published yet. ${answer.message}`);
    else if (answer.type !== 'published') tell('Publishing was stopped.');
    else {
      download(answer.name, answer.page);
      const done = `Downloaded ${answer.name}. It is the whole game, to send or to put on a site.`;
      const hasFaults = answer.notes.includes(HAS_FAULTS) || feed.status.checks.some(({ faults }) => faults.length > 0);
      const notes = answer.notes.filter((note) => note !== HAS_FAULTS).map((note) => note.replace(/\.?$/, '.'));
      tell(
        hasFaults ? h('strong', {}, 'This story still has faults, and so does the page. ') : '',
        [done, ...notes].join(' '),
        ...(answer.addedId ? idAdvice(answer.addedId) : []),
      );
    }
  }

  return element;
}
