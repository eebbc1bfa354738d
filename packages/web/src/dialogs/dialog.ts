import type { Clock } from '../clock';
import { button, type Child, h, hasFocus } from '../dom';

/** A dialog over the game. Unlike a native modal, it leaves the rest of a host page usable. */
export class Dialog {
  readonly #frame: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #clock: Clock;
  readonly #focusGame: () => void;
  #backdrop: HTMLElement | undefined;
  #opener: HTMLElement | null = null;

  constructor(frame: HTMLElement, stage: HTMLElement, clock: Clock, focusGame: () => void) {
    this.#frame = frame;
    this.#stage = stage;
    this.#clock = clock;
    this.#focusGame = focusGame;
  }

  get isOpen(): boolean {
    return this.#backdrop !== undefined;
  }

  /** Opens a dialog, in place of any that is open. */
  open(title: string, ...content: readonly Child[]): void {
    if (!this.isOpen) this.#opener = this.#stage.querySelector(':focus');
    const close = button({ class: 'tool' }, () => this.close(), 'Close');
    const panel = h(
      'div',
      { class: 'dialog', role: 'dialog', 'aria-label': title, tabindex: 0 },
      h('div', { class: 'top' }, h('h2', {}, title), close),
      ...content,
    );
    const backdrop = h('div', { class: 'backdrop' }, panel);
    backdrop.onclick = ({ target }) => void (target === backdrop && this.close());
    backdrop.onkeydown = (event) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      this.close();
    };
    this.#backdrop?.remove();
    this.#set(backdrop);
    this.#frame.append(backdrop);
    panel.focus({ preventScroll: true });
  }

  close(): void {
    if (!this.#backdrop) return;
    const hadFocus = hasFocus(this.#frame);
    this.#backdrop.remove();
    this.#set(undefined);
    if (hadFocus && this.#opener?.isConnected) this.#opener.focus({ preventScroll: true });
    else if (hadFocus) this.#focusGame();
  }

  #set(backdrop: HTMLElement | undefined): void {
    this.#backdrop = backdrop;
    this.#stage.inert = this.isOpen;
    this.#clock.isHeld = this.isOpen;
  }
}
