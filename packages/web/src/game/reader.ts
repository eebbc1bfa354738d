import type { Messages } from '@emptydesk/core/player';
import { button, h } from '../dom';

/** A reader within this many pixels of the end is following the text. */
const FOLLOWING_WITHIN = 96;
const TENTHS = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

interface Listeners {
  /** The question may have come into view, or gone out of it. */
  readonly onSight: () => void;
  /** The end of the text is on screen. */
  readonly onRead: () => void;
}

export type Reader = ReturnType<typeof createReader>;

/** The scrolling page. It never scrolls past unread text, and knows whether the question can be seen. */
export function createReader(words: Messages, content: readonly HTMLElement[], { onSight, onRead }: Listeners) {
  /** Where the current question stands, after the text. */
  const foot = h('div', { class: 'foot' });
  const sheet = h('div', { class: 'sheet' }, ...content, foot);
  const element = h('div', { class: 'reader', tabindex: 0, role: 'group', 'aria-label': words.storyAndChoices }, sheet);
  const pageDown = (): void => element.scrollBy(0, element.clientHeight * 0.8);
  /** Appears while the game waits and there is more below. The reader itself scrolls from the keyboard. */
  const more = button({ class: 'more', tabindex: '-1', hidden: '' }, pageDown, words.more);
  /** The first line that may not have been read. */
  let unread: HTMLElement | undefined;
  let isFollowed = false;
  let isWaiting = false;
  let isFootInView = false;
  let hasReachedFoot = false;

  const below = (): number => foot.offsetTop + foot.offsetHeight - element.scrollTop - element.clientHeight;

  function updateMore(): void {
    more.hidden = !isWaiting || below() - (more.hidden ? 0 : more.offsetHeight) <= 2;
    hasReachedFoot ||= isWaiting && more.hidden;
    onSight();
    // A picture that has yet to load may push the text after it off the screen.
    const isLaidOut = element.clientHeight > 0 && [...sheet.querySelectorAll('img')].every(({ complete }) => complete);
    if (isWaiting && more.hidden && isLaidOut) onRead();
  }

  /** Scrolls as far as it can without hiding unread text. */
  function scrollOn(waits = isWaiting): void {
    isWaiting = waits;
    element.scrollTop = unread?.isConnected ? unread.offsetTop - 16 : element.scrollHeight;
    updateMore();
  }

  /** Notes a new line. One that is typed out is read as it appears, by a reader who is following. */
  function add(line: HTMLElement, isTyped = false): void {
    // A picture appears all at once, and does not leave the reader behind.
    const picture = line.previousElementSibling?.querySelector('img')?.offsetHeight ?? 0;
    isFollowed = isTyped && below() - line.offsetHeight - picture < FOLLOWING_WITHIN;
    if (isFollowed || !unread?.isConnected) unread = line;
    if (isFollowed) scrollOn();
  }

  function markAllRead(): void {
    unread = undefined;
  }

  const sight = new IntersectionObserver(
    (entries) => {
      // A question too tall for the page stays in view while it fills half of it.
      const enough = Math.min(foot.offsetHeight * 0.9, element.clientHeight / 2);
      isFootInView = (entries.at(-1)?.intersectionRect.height ?? 0) >= Math.max(1, enough);
      onSight();
    },
    { threshold: TENTHS },
  );

  function lookForFoot(): void {
    [isFootInView, hasReachedFoot] = [false, false];
    sight.disconnect();
    sight.observe(foot);
  }

  // A reader who had reached the end stays there when the page changes shape, as it does when a picture loads.
  const shape = new ResizeObserver(() => ((isWaiting ? more.hidden : isFollowed) ? scrollOn() : updateMore()));
  for (const each of [element, sheet]) shape.observe(each);
  element.onscroll = () => {
    updateMore();
    if (isWaiting && more.hidden) markAllRead();
  };
  more.onmousedown = (event) => event.preventDefault();

  return {
    ...{ element, foot, more, add, markAllRead, scrollOn, pageDown, lookForFoot },
    isFootSeen: (): boolean => hasReachedFoot && isFootInView,
    focus: (): void => element.focus({ preventScroll: true }),
    destroy(): void {
      sight.disconnect();
      shape.disconnect();
    },
  };
}
