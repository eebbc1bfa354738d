import { h } from '../dom';

/** The clock above a question. Once shown it keeps its room until it is removed, so the options under it stay still. */
export function createCountdown() {
  const element = h('p', { class: 'countdown', role: 'timer' });

  /** Shows the time left. An empty label hides the clock. */
  function show(label: string): void {
    element.style.minHeight = `${element.getBoundingClientRect().height}px`;
    element.textContent = label;
    element.classList.toggle('timer', label !== '');
  }

  return { element, show, isRunning: (): boolean => element.isConnected && element.textContent !== '' };
}
