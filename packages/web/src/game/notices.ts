import { button, h } from '../dom';

const MAX_NOTICES = 3;

/** The banner of notices. One button dismisses them all, so that it stays where it is as more arrive. */
export function createNotices(dismissLabel: () => string, onDismiss: () => void) {
  const element = h('div', { class: 'notices', role: 'status' });
  const list = h('div');

  function dismiss(): void {
    list.replaceChildren();
    element.replaceChildren();
    onDismiss();
  }

  function tell(message: string): void {
    const others = [...list.children].filter(({ textContent }) => textContent !== message);
    const notice = h('p', {}, message);
    list.replaceChildren(...others.slice(1 - MAX_NOTICES), notice);
    if (!element.hasChildNodes()) element.append(list, button({ class: 'tool' }, dismiss, dismissLabel()));
    element.scrollTop = notice.offsetTop;
  }

  return { element, tell };
}
