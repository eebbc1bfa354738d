import type { Prompt } from '@emptydesk/core';
import { type Controls, menuLines } from '@emptydesk/core/player';
import { button, h } from '../dom';
import { authored, styled } from './spans';

/** A menu's buttons. */
export function createMenu(prompt: Prompt, controls: Controls, startTyping: () => void): HTMLElement {
  const buttons = menuLines(prompt).map(({ key = '', id, label, markup, classes }) => {
    const choose = (): void => controls.send({ type: 'choose', id: id ?? '', prompt: prompt.id });
    const leadsOn = prompt.id === 'after-ending' && id?.startsWith('follow-');
    const attributes = {
      class: leadsOn ? 'option onward' : 'option',
      'data-key': key,
      ...(id === undefined && { disabled: '' }),
    };
    const style = { ...(classes && { class: authored(classes) }), ...(markup && { dir: 'auto' }) };
    const text = h('span', style, ...styled(markup ?? [{ text: label }]));
    return button(attributes, choose, h('kbd', {}, key), ' ', text);
  });
  const question = h('p', { id: 'question' }, prompt.label);
  const pen = button({ class: 'tool pen', 'aria-label': controls.words().command }, startTyping, '✎');
  return h(
    'div',
    { class: 'menu', role: 'group', ...(prompt.label && { 'aria-labelledby': 'question' }) },
    question,
    ...buttons,
    pen,
  );
}
