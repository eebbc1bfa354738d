import type { Controls, Cue } from '@emptydesk/core/player';
import { button, h } from '../dom';

/**
 * The clock above a question or, with timers off, the button that lets the time run out. One takes the other's room,
 * so the options under them stay still.
 */
export function createCountdown(controls: Controls) {
  const element = h('div', { class: 'countdown' });

  function show({ label, offer }: Extract<Cue, { type: 'countdown' }>): void {
    element.style.minHeight = `${element.getBoundingClientRect().height}px`;
    element.replaceChildren(
      offer
        ? button({ class: 'plain' }, () => controls.send({ type: 'timeout' }), offer)
        : h('p', { class: 'timer', role: 'timer' }, label),
    );
  }

  return { element, show, isRunning: (): boolean => element.isConnected && element.querySelector('.timer') !== null };
}
