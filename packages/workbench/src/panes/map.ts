import type { MapLayout } from '@emptydesk/tools';
import { button, h } from '@emptydesk/web/internal';

/** A script's map starts with a box for each menu if it has no more than these, and otherwise one for each knot. */
const FEW_MENUS = 24;

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function boxOf({ scene, title, isEnding, x, y, width, height }: MapLayout['boxes'][number]): SVGElement {
  const outline = svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: isEnding ? height / 2 : 3 });
  return svg('g', { 'data-scene': scene, role: 'button', tabindex: -1 }, outline, svg('text', { x, y }, title));
}

function arrowOf({ from, to, label, points }: MapLayout['arrows'][number]): SVGElement {
  const line = { points: points.map(({ x, y }) => `${x},${y}`).join(' '), 'marker-end': 'url(#head)' };
  return svg('polyline', { ...line, 'data-from': from, 'data-to': to, 'aria-hidden': 'true' }, svg('title', {}, label));
}

function draw({ width, height, boxes, arrows }: MapLayout): SVGElement {
  const size = { markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse' };
  const head = svg(
    'marker',
    { id: 'head', refX: 8, refY: 4, orient: 'auto', ...size },
    svg('path', { d: 'M0 0 8 4 0 8' }),
  );
  return svg(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}` },
    head,
    ...arrows.map(arrowOf),
    ...boxes.map(boxOf),
  );
}

/** The box that a prompt is in: its own, or else its stitch's or its knot's. */
function boxFor(layout: MapLayout | undefined, prompt: string): MapLayout['boxes'][number] | undefined {
  const scene = prompt.replace(/-\d+$/, '');
  return [prompt, scene, scene.replace(/\..*/, '')]
    .map((id) => layout?.boxes.find((box) => box.scene === id))
    .find(Boolean);
}

/** The map at a size that can be read, which scrolls to keep the game's place in the middle. */
export function createMap(onPick: (scene: string) => void) {
  const canvas = h('div', {
    class: 'map',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Map. The arrow keys move among its boxes.',
  });
  const kind = h(
    'select',
    { 'aria-label': 'Boxes of the map' },
    new Option('Knots', 'knots'),
    new Option('Menus', 'menus'),
  );
  const enlarge = button({ class: 'quiet' }, toggleSize, 'Enlarge');
  const element = h(
    'section',
    { class: 'chart', 'aria-label': 'Map' },
    h('div', { class: 'bar' }, h('h2', {}, 'Map'), kind, enlarge),
    canvas,
  );
  let maps: { knots?: MapLayout; menus?: MapLayout; isWhole?: boolean } = {};
  let isKindChosen = false;
  let drawn: MapLayout | undefined;
  let place = '';

  function centre(): void {
    const box = boxFor(drawn, place) ?? drawn?.boxes[0];
    if (box) canvas.scrollTo(box.x - canvas.clientWidth / 2, box.y - canvas.clientHeight / 2);
  }

  function toggleSize(): void {
    enlarge.textContent = element.classList.toggle('large') ? 'Back to the script' : 'Enlarge';
    centre();
  }

  function highlight(className: string, scene: string | undefined): void {
    for (const each of canvas.querySelectorAll<SVGElement>('g, polyline')) {
      const { from, to, scene: own } = each.dataset;
      each.classList.toggle(
        className,
        scene !== undefined && (own === scene || from === scene || (className === 'near' && to === scene)),
      );
    }
  }

  function refresh(prompt: string): void {
    const hasFewMenus = maps.isWhole && maps.menus !== undefined && maps.menus.boxes.length <= FEW_MENUS;
    if (!isKindChosen) kind.value = maps.knots && !hasFewMenus ? 'knots' : 'menus';
    kind.hidden = !maps.knots || !maps.menus;
    const layout = (kind.value === 'knots' ? maps.knots : maps.menus) ?? maps.knots;
    const isSame = layout === drawn || JSON.stringify(layout) === JSON.stringify(drawn);
    if (isSame && prompt === place) return;
    if (!isSame) canvas.replaceChildren(layout ? draw(layout) : '');
    drawn = layout;
    place = prompt;
    highlight('current', boxFor(layout, prompt)?.scene);
    centre();
  }

  const sceneOf = ({ target }: Event): string | undefined =>
    target instanceof Element ? target.closest('g')?.dataset.scene : undefined;
  canvas.onpointerover = (event) => highlight('near', sceneOf(event));
  canvas.addEventListener('focusin', (event) => highlight('near', sceneOf(event)));
  canvas.onclick = (event) => {
    const scene = sceneOf(event);
    if (scene !== undefined) onPick(scene);
  };
  canvas.onkeydown = (event) => {
    const scene = sceneOf(event);
    const order = (drawn?.boxes ?? []).toSorted((a, b) => a.y - b.y || a.x - b.x).map((box) => box.scene);
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    const next = step && order[Math.max(0, order.indexOf(scene ?? '') + step)];
    if (next) canvas.querySelector<SVGElement>(`g[data-scene="${CSS.escape(next)}"]`)?.focus();
    else if (scene !== undefined && (event.key === 'Enter' || event.key === ' ')) onPick(scene);
    else return;
    event.preventDefault();
  };
  kind.onchange = () => {
    isKindChosen = true;
    refresh(place);
  };

  /** A map that is not given stays as it was, while the next is worked out. */
  function show(latest: typeof maps, prompt: string, isNewStory: boolean): void {
    maps = isNewStory ? latest : { ...(latest.menus ? latest : maps), knots: latest.knots ?? maps.knots };
    refresh(prompt);
  }

  return { element, show };
}
