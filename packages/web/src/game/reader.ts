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
  /** Where the top of the reader last stood. */
  let top = 0;

  const below = (): number => foot.offsetTop + foot.offsetHeight - element.scrollTop - element.clientHeight;

  /** A picture that has yet to load will push down whatever comes after it. */
  const isLaidOut = (): boolean => sheet.querySelector('.loading') === null;
  const isAtEnd = (): boolean => isWaiting && more.hidden && isLaidOut();

  function updateMore(): void {
    // Sizes are rounded, so with one threshold More could come and go on every frame.
    const slack = more.hidden ? 4 : 2;
    more.hidden = !isWaiting || !isLaidOut() || below() - more.offsetHeight <= slack;
    hasReachedFoot ||= isAtEnd();
    onSight();
    if (isAtEnd() && element.clientHeight > 0) onRead();
  }

  /** Scrolls as far as it can without hiding unread text. */
  function scrollOn(waits = isWaiting): void {
    isWaiting = waits;
    sheet.style.minHeight = '';
    top = element.offsetTop;
    element.scrollTop = unread?.isConnected ? unread.offsetTop - 16 : element.scrollHeight;
    updateMore();
  }

  /** The room that pictures take between the first unread line and this one. */
  function picturesBefore(line: HTMLElement): number {
    let height = 0;
    for (let each = unread; each && each !== line; ) {
      const next = each.nextElementSibling;
      if (!(next instanceof HTMLElement)) break;
      if (each.querySelector('.picture')) height += next.offsetTop - each.offsetTop;
      each = next;
    }
    return height;
  }

  /** Notes a new line. One that is typed out is read as it appears, by a reader who is following. */
  function add(line: HTMLElement, isTyped = false): void {
    // A picture appears all at once, and does not leave the reader behind.
    isFollowed = isTyped && below() - line.offsetHeight - picturesBefore(line) < FOLLOWING_WITHIN;
    if (isFollowed || !unread?.isConnected) unread = line;
    if (isFollowed) scrollOn();
  }

  /** Shows a part of the question that is out of view, with as much as fits of what is under it. */
  function bringIntoView(part: HTMLElement): void {
    const [edge, { top, bottom }] = [element.getBoundingClientRect(), part.getBoundingClientRect()];
    if (top >= edge.top && bottom <= edge.bottom) return;
    element.scrollTop += Math.min(top - edge.top, below() + more.offsetHeight);
  }

  function onPictureSized(): void {
    if (isWaiting || isFollowed) scrollOn();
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

  /** A notice pushes the top of the reader down. Scrolling by as much leaves the question where it was on screen. */
  function holdStill(): void {
    const pushed = element.offsetTop - top;
    top = element.offsetTop;
    if (pushed <= 0 || !isWaiting) return;
    const scrollTop = element.scrollTop + pushed;
    if (scrollTop + element.clientHeight > element.scrollHeight)
      sheet.style.minHeight = `${scrollTop + element.clientHeight}px`;
    element.scrollTop = scrollTop;
  }

  // A reader who had reached the end stays there when the text or the window changes shape. More and the notices
  // change only the reader's own size, and must move nothing.
  const shape = new ResizeObserver((entries) => {
    const isReshaped = entries.some(({ target }) => target !== element);
    if (isWaiting ? isReshaped && more.hidden && (unread || below() > 0) : isFollowed) return scrollOn();
    if (isReshaped) top = element.offsetTop;
    holdStill();
    updateMore();
  });

  /** Keeps the end of the text in view when one of these changes size. */
  function watchSize(...parts: readonly HTMLElement[]): void {
    for (const part of parts) shape.observe(part);
  }

  watchSize(element, foot, ...content);
  element.onscroll = () => {
    updateMore();
    if (isAtEnd()) markAllRead();
  };
  more.onmousedown = (event) => event.preventDefault();

  return {
    element,
    foot,
    more,
    add,
    markAllRead,
    scrollOn,
    pageDown,
    bringIntoView,
    lookForFoot,
    onPictureSized,
    watchSize,
    isFootSeen: (): boolean => hasReachedFoot && isFootInView,
    focus: (): void => element.focus({ preventScroll: true }),
    destroy(): void {
      sight.disconnect();
      shape.disconnect();
    },
  };
}
