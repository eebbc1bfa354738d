import type { Messages } from '@emptydesk/core/player';
import { button, type Child, h, hasFocus } from '../dom';

export type Dialog = ReturnType<typeof createDialog>;

/** A dialog over the game. Unlike a native modal, it leaves the rest of a host page usable. */
export function createDialog(
  frame: HTMLElement,
  stage: HTMLElement,
  words: () => Messages,
  { focusGame, onToggle }: { focusGame: () => void; onToggle: () => void },
) {
  const backdrop = h('div', { class: 'backdrop' });
  let opener: HTMLElement | null = null;

  /** Opens a dialog, in place of any that is open. */
  function open(title: string, ...content: readonly Child[]): void {
    // After a click, the focus goes back to the game, since Space is next likely to be meant for the text.
    if (!stage.inert) opener = stage.querySelector(':focus-visible');
    const top = h('div', { class: 'top' }, h('h2', {}, title), button({ class: 'tool' }, close, words().close));
    const panel = h('div', { class: 'dialog', role: 'dialog', 'aria-label': title, tabindex: 0 }, top, ...content);
    backdrop.replaceChildren(panel);
    frame.append(backdrop);
    stage.inert = true;
    panel.focus({ preventScroll: true });
    onToggle();
  }

  function close(): void {
    if (!stage.inert) return;
    const hadFocus = hasFocus(frame);
    backdrop.remove();
    stage.inert = false;
    if (hadFocus && opener?.isConnected) opener.focus({ preventScroll: true });
    else if (hadFocus) focusGame();
    onToggle();
  }

  /** Escape closes the dialog, and Tab goes round it. */
  function onKey(event: KeyboardEvent): void {
    const stops = [...backdrop.querySelectorAll<HTMLElement>('.dialog, button, :checked')];
    const [edge, otherEdge] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.key === 'Escape') close();
    else if (event.key === 'Tab' && event.target === edge) otherEdge?.focus();
    else if (event.key !== 'Enter' || !event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  }

  backdrop.onclick = ({ target }) => void (target === backdrop && close());
  return { open, close, onKey, isOpen: (): boolean => stage.inert };
}
