import type { MapLayout } from '@emptydesk/tools';
import { h } from '@emptydesk/web/internal';

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function boxOf(box: MapLayout['boxes'][number], jump: (scene: string) => void): SVGElement {
  const { scene, title, isEnding, x, y, width, height } = box;
  const outline = svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: isEnding ? height / 2 : 3 });
  const group = svg('g', { 'data-scene': scene }, svg('title', {}, scene), outline, svg('text', { x, y }, title));
  group.onclick = () => jump(scene);
  return group;
}

function arrowOf({ from, label, points }: MapLayout['arrows'][number]): SVGElement {
  const line = { points: points.map(({ x, y }) => `${x},${y}`).join(' '), 'marker-end': 'url(#head)' };
  return svg('polyline', { ...line, 'data-from': from }, svg('title', {}, label));
}

function draw({ width, height, boxes, arrows }: MapLayout, jump: (scene: string) => void): SVGElement {
  const size = { markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse' };
  const head = svg(
    'marker',
    { id: 'head', refX: 8, refY: 4, orient: 'auto', ...size },
    svg('path', { d: 'M0 0 8 4 0 8' }),
  );
  const frame = { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': 'The story’s scenes' };
  return svg('svg', frame, head, ...arrows.map(arrowOf), ...boxes.map((box) => boxOf(box, jump)));
}

/** The map at a size that can be read, in a box that scrolls to keep the current scene in the middle. */
export function createMap(jump: (scene: string) => void): {
  element: HTMLElement;
  show: (layout: MapLayout | undefined, scene: string) => void;
} {
  const element = h('div', { class: 'map', tabindex: 0, role: 'group', 'aria-label': 'Map' });
  let drawn: MapLayout | undefined;
  let marked = '';

  function show(layout: MapLayout | undefined, scene: string): void {
    if (layout === drawn && scene === marked) return;
    if (layout !== drawn) element.replaceChildren(layout ? draw(layout, jump) : '');
    drawn = layout;
    marked = scene;
    for (const each of element.querySelectorAll<SVGElement>('g, polyline'))
      each.classList.toggle('current', (each.dataset.scene ?? each.dataset.from) === scene);
    const box = layout?.boxes.find((each) => each.scene === scene);
    if (box) element.scrollTo(box.x - element.clientWidth / 2, box.y - element.clientHeight / 2);
  }

  return { element, show };
}
