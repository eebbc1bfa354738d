import type { Cue } from '@emptydesk/core/player';
import { h } from '../dom';
import { authored, styled } from './spans';

type Say = Extract<Cue, { type: 'say' }>;

/** A paragraph that can be typed out, and told again with or without its distortion. */
export function createParagraph(cue: Say) {
  const { prefix, parts, plain, spans = [{ text: plain }], distorted, distortedSpans = [{ text: distorted }] } = cue;
  const body = h('span');
  const length = parts.reduce((sum, { text }) => sum + [...text].length, 0);

  function reveal(share: number): void {
    const upTo = Math.floor(share * length);
    // The rest of the paragraph holds its place unseen, so that no word jumps to the next line as it is typed.
    const rest = share < 1 ? [h('span', { class: 'untyped' }, ...styled(parts, { from: upTo }))] : [];
    body.replaceChildren(...styled(parts, { to: upTo, isLinked: true }), ...rest);
  }

  function retell(isDistorted: boolean): void {
    if (distorted !== plain) body.replaceChildren(...styled(isDistorted ? distortedSpans : spans));
  }

  reveal(cue.isTyped ? 0 : 1);
  const element = h(
    'p',
    {
      class: cue.classes ? authored(cue.classes) : cue.isMessage ? 'message' : cue.tone,
      ...(cue.markup && { dir: 'auto' }),
    },
    prefix && h('b', { dir: 'auto' }, prefix),
    body,
  );
  return { element, heard: [prefix, ...styled(cue.markup ?? spans)], reveal, retell };
}
