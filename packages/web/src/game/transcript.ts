import { button, h } from '../dom';

const MAX_LINES = 400;
/** A reader within this many pixels of the end is following the text. */
const FOLLOWING_WITHIN = 96;

/**
 * The story so far, twice: for the eye, where it is typed out and distorted, and for a screen reader, which gets each
 * paragraph once and whole.
 */
export class Transcript {
  readonly #seen = h('div', { class: 'prose', 'aria-hidden': 'true' });
  readonly #heard = h('div', { class: 'spoken', role: 'log', 'aria-label': 'Story' });
  /** Where the current question stands, after the text. */
  readonly foot = h('div', { class: 'foot' });
  readonly element = h(
    'div',
    { class: 'reader', tabindex: 0, role: 'group', 'aria-label': 'Story and choices' },
    h('div', { class: 'sheet' }, this.#seen, this.#heard, this.foot),
  );
  /** The first line that the reader may not have read. Text that arrives all at once is not scrolled past it. */
  #unread: HTMLElement | undefined;

  /** Appears when the question is out of sight below the text. The reader itself scrolls from the keyboard. */
  readonly more = button({ class: 'primary more', tabindex: '-1', hidden: '' }, () => this.#pageDown(), 'More ↓');

  constructor() {
    this.element.onscroll = () => this.#updateMore();
    this.more.onmousedown = (event) => event.preventDefault();
  }

  #updateMore(): void {
    const { scrollTop, clientHeight } = this.element;
    const isOutOfSight = this.foot.offsetTop + this.foot.offsetHeight > scrollTop + clientHeight + 1;
    this.more.hidden = !this.foot.hasChildNodes() || !isOutOfSight;
  }

  #pageDown(): void {
    this.element.scrollTop += this.element.clientHeight * 0.8;
  }

  show(line: HTMLElement): void {
    this.#append(this.#seen, line);
    this.#unread ??= line;
  }

  speak(text: string, tag: 'p' | 'h2' = 'p'): HTMLElement {
    return this.#append(this.#heard, h(tag, {}, text));
  }

  #append(list: HTMLElement, line: HTMLElement): HTMLElement {
    list.append(line);
    if (list.childElementCount > MAX_LINES) list.firstElementChild?.remove();
    return line;
  }

  /** Says that everything before this line, or else everything so far, has been read. */
  readUpTo(line?: HTMLElement): void {
    this.#unread = line;
  }

  get isAtEnd(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    return scrollHeight - scrollTop - clientHeight < FOLLOWING_WITHIN;
  }

  /** Scrolls as far as it can without hiding unread text. */
  scrollOn(): void {
    const limit = this.#unread?.isConnected ? this.#unread.offsetTop - 16 : this.element.scrollHeight;
    this.element.scrollTop = Math.max(limit, 0);
    this.#updateMore();
  }

  clear(): void {
    this.#seen.replaceChildren();
    this.#heard.replaceChildren();
    this.#unread = undefined;
    this.element.scrollTop = 0;
  }
}
