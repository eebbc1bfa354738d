import type { Cue } from '@emptydesk/core/player';
import { h } from '../dom';

export type Spans = Extract<Cue, { type: 'say' }>['parts'];

const SIZE_TAGS = { small: 'small', sub: 'sub', sup: 'sup', code: 'code', large: 'span' } as const;
/** The game's code looks for these classes, so an author's text must not have them. */
const RESERVED = /^(loading|untyped|timer|more|go-on|reader|dock|key|picture|option|menu)$/;

/** The value of a `class` attribute for an author's classes. */
export const authored = (classes: readonly string[]): string =>
  ['authored', ...classes.filter((name) => !RESERVED.test(name))].join(' ');

export const anchor = (href: string, isNewTab: boolean, ...content: (Node | string)[]): HTMLAnchorElement =>
  h('a', { href, rel: 'noopener noreferrer', target: isNewTab ? '_blank' : '_top' }, ...content);

function drawn(span: Spans[number], text: string, isLinked: boolean): Node | string {
  const { emphasis, strong, intrusion, decoration, size, color, href, classes } = span;
  let node: Node | string = text;
  if (intrusion || emphasis) node = h(intrusion ? 'mark' : 'em', {}, node);
  if (strong) node = h('strong', {}, node);
  if (decoration) node = h(decoration === 'underline' ? 'u' : 's', {}, node);
  if (size) node = h(SIZE_TAGS[size], { class: size }, node);
  if (color || classes) {
    const coloured: HTMLElement = h('span', classes ? { class: authored(classes) } : {}, node);
    coloured.style.color = color ?? '';
    node = coloured;
  }
  return href && isLinked ? Object.assign(anchor(href, true, node), { tabIndex: -1 }) : node;
}

/** The characters of some spans from one place up to another, with their styles. */
export function styled(
  spans: Spans,
  { from = 0, to = Number.POSITIVE_INFINITY, isLinked = false } = {},
): (Node | string)[] {
  let at = 0;
  return spans.flatMap((span) => {
    const characters = [...span.text];
    const part = characters.slice(Math.max(0, from - at), Math.max(0, to - at)).join('');
    at += characters.length;
    return part === '' ? [] : drawn(span, part, isLinked);
  });
}
