import type { Prompt } from '@emptydesk/core';
import type { Controls } from '@emptydesk/core/player';
import { button, h } from '../dom';

/** The box for typed answers. One serves them all, so that a phone's keyboard stays up from one to the next. */
export function createDock(controls: Controls) {
  const words = controls.words();
  const input = h('input', {
    ...{ id: 'answer', type: 'text', dir: 'auto', enterkeyhint: 'send' },
    ...{ autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' },
  });
  const label = h('label', { for: 'answer' });
  const focus = (): void => input.focus({ preventScroll: true });
  const isWaiting = (): boolean => element.classList.contains('waiting');
  // A phone's number pad may have no minus.
  const minus = button(
    { class: 'plain minus', 'aria-label': words.minus },
    () => edit(`-${input.value}`.replace('--', '')),
    '±',
  );
  const sender = button(
    { class: 'primary' },
    () => void (controls.press({ key: 'Enter', draft: input.value }) && send()),
    words.send,
  );
  // It is no form, since an iframe's sandbox can forbid forms.
  const element = h('div', { class: 'dock waiting', hidden: '' }, label, input, minus, sender);

  function edit(text: string): void {
    input.value = text;
    focus();
  }

  function send(): void {
    const text = input.value;
    edit('');
    controls.send({ type: 'input', text });
  }

  /** Shows the box, ready for a prompt or, at a menu, for an answer in words or a command. */
  function open(prompt: Prompt): void {
    label.textContent = prompt.kind === 'choice' ? words.command : prompt.label;
    input.inputMode = 'board' in prompt ? 'none' : prompt.kind === 'number' ? 'decimal' : 'text';
    input.setAttribute('autocapitalize', prompt.kind === 'text' && prompt.entry === 'name' ? 'words' : 'off');
    minus.hidden = prompt.kind !== 'number' || (prompt.min ?? -1) >= 0;
    element.hidden = false;
  }

  // A phone's keyboard inserts text without naming its keys, and cannot be stopped from doing so.
  input.addEventListener('input', (event) => {
    const [key] = (event instanceof InputEvent && event.data) || '';
    if (!isWaiting() || key === undefined) return;
    const typed = input.value;
    input.value = '';
    if (controls.press({ key, draft: '' })) input.value += typed;
  });
  return {
    element,
    input,
    focus,
    open,
    send,
    setWaiting: (waits: boolean): boolean => element.classList.toggle('waiting', waits),
  };
}
