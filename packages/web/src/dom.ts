export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, and nothing in this package parses markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string | number>> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Makes a button. */
export function button(
  attributes: Readonly<Record<string, string>>,
  onClick: (event: MouseEvent) => void,
  ...children: readonly Child[]
): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, ...children);
  element.onclick = onClick;
  return element;
}

/** Text for screen readers alone. */
export function spoken(text: string): HTMLElement {
  return h('span', { class: 'spoken' }, text);
}

/** Lines of text art, scaled to fit their box. */
export function art(lines: readonly string[]): HTMLElement {
  const picture = h('pre', { class: 'art', 'aria-hidden': 'true' }, lines.join('\n'));
  picture.style.setProperty('--columns', String(Math.max(...lines.map((line) => line.length))));
  return h('div', { class: 'slate' }, picture);
}

/** Whether the focus is on an element or inside it. */
export function hasFocus(element: Element): boolean {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && element.contains(root.activeElement);
}
