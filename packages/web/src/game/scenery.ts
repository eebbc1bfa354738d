import type { Cue } from '@emptydesk/core/player';
import { h } from '../dom';
import { anchor } from './spans';

/** What an ink story puts around its text: a background, and the links of the turn in hand. */
export function createScenery(screen: HTMLElement) {
  /** The text is hidden from a screen reader and the keyboard, so its links are here too. */
  const links = h('div', { class: 'links', hidden: '' });
  let turn = 0;

  function setBackground(src: string): void {
    screen.classList.toggle('pictured', src !== '');
    screen.style.setProperty('--background', `url("${CSS.escape(src)}")`);
  }

  function offer(link: HTMLElement): void {
    links.append(link);
    links.hidden = false;
  }

  function render(cue: Cue): void {
    if (cue.type === 'background') setBackground(cue.src);
    else if (cue.type === 'link') offer(anchor(cue.href, cue.isNewTab, cue.text));
    else if (cue.type === 'say')
      for (const { href = '', text } of cue.parts.filter((part) => part.href))
        offer(Object.assign(anchor(href, true, text), { className: 'spoken' }));
    else if (cue.type === 'turn' && cue.number !== turn) {
      if (cue.number < turn) setBackground('');
      turn = cue.number;
      links.replaceChildren();
      links.hidden = true;
    }
  }

  return { links, render };
}
