import type { Prompt } from '@emptydesk/core';
import { type Controls, menuLines } from '@emptydesk/core/player';
import { button, h } from '../dom';

/** A menu's buttons. */
export function createMenu(prompt: Prompt, controls: Controls, startTyping: () => void): HTMLElement {
  const buttons = menuLines(prompt).map(({ key = '', id, label }) => {
    const choose = (): void => controls.send({ type: 'choose', id: id ?? '', prompt: prompt.id });
    const leadsOn = prompt.id === 'after-ending' && id?.startsWith('follow-');
    const attributes = {
      class: leadsOn ? 'option onward' : 'option',
      'data-key': key,
      ...(id === undefined && { disabled: '' }),
    };
    return button(attributes, choose, h('kbd', {}, key), ' ', h('span', {}, label));
  });
  const question = h('p', { id: 'question' }, prompt.label);
  const pen = button({ class: 'tool pen', 'aria-label': controls.words().command }, startTyping, '✎');
  return h('div', { class: 'menu', role: 'group', 'aria-labelledby': 'question' }, question, ...buttons, pen);
}
