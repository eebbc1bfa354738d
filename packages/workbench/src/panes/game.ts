import { button, h } from '@emptydesk/web/internal';
import type { Stage } from '../stage';
import { createVariables } from './variables';

const lostSceneNotice = (scene: string): string =>
  `You were in the scene "${scene}", which has been renamed or removed. That save is kept: put the name back to go on from it, or jump to a scene.`;

/** The game, with the choices that led to its place and the author's ways to change that. `act` runs one of those. */
export function createGame(act: (work: (stage: Stage) => void) => void) {
  const screen = h('div', { class: 'screen' });
  const scenes = h('select', { id: 'scene', 'aria-label': 'Scene' });
  const variables = createVariables(
    (id, value) => act((stage) => stage.set(id, value)),
    (message) => act(() => refuse(message)),
  );
  const choices = h('ol', { tabindex: 0, 'aria-label': 'The choices that led here' });
  const summary = h('summary');
  const route = h('details', { class: 'route', open: '', hidden: '' }, summary, choices);
  const tools = h(
    'div',
    { class: 'bar' },
    scenes,
    button({}, () => act((stage) => stage.jump(scenes.value)), 'Jump'),
    button({}, () => act((stage) => stage.restart()), 'Restart'),
  );
  const steering = h('details', { open: '' }, h('summary', {}, 'Jump, and set variables'), tools, variables.element);
  const element = h(
    'section',
    { class: 'play', 'aria-label': 'Game' },
    screen,
    h('div', { class: 'under' }, route, steering),
  );
  let sceneList = '';
  let isScenePicked = false;

  function refuse(message: string): never {
    throw new Error(message);
  }

  scenes.onchange = () => {
    isScenePicked = true;
  };
  tools.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) isScenePicked = false;
  });

  // Leaving a field sets its variable, which draws the menu again. Between the press and the release of a click, that
  // would lose the click. So the field keeps the focus, and the click does both.
  const optionIn = (event: Event): HTMLElement | undefined =>
    event
      .composedPath()
      .find((each): each is HTMLElement => each instanceof HTMLElement && each.dataset.key !== undefined);
  screen.addEventListener(
    'mousedown',
    (event) => {
      if (!variables.isUnfinished() || !optionIn(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  screen.addEventListener(
    'click',
    (event) => {
      const key = variables.isUnfinished() ? optionIn(event)?.dataset.key : undefined;
      if (key === undefined) return;
      event.stopPropagation();
      if (variables.finish()) act((stage) => stage.answer(key));
    },
    { capture: true },
  );

  /** Gives the id of the game's prompt or ending, and what the author should know of its place. */
  function show(stage: Stage): { place: string; notice: string } {
    const { draft, state, lostScene } = stage;
    const { prompt, ending } = state ? draft.engine.view(state) : {};
    const place = ending?.id ?? prompt?.id ?? '';
    const steer = state && draft.steer(state);
    const ids = steer?.scenes ?? [];
    const picked = scenes.value;
    if (ids.join() !== sceneList) scenes.replaceChildren(...ids.map((id) => new Option(id, id)));
    sceneList = ids.join();
    // The later menus of an ink knot have numbers after its name.
    scenes.value =
      [isScenePicked ? picked : '', place, place.replace(/-\d+$/, ''), ids[0]].find((id) => id && ids.includes(id)) ??
      '';
    variables.show(steer?.variables ?? []);
    return { place, notice: lostScene === undefined ? '' : lostSceneNotice(lostScene) };
  }

  function showRoute(target: string, labels: readonly string[] | undefined): void {
    route.hidden = labels === undefined;
    summary.textContent = labels?.length ? `The way to ${target}` : `${target} needs no choices`;
    choices.replaceChildren(...(labels ?? []).map((label) => h('li', { dir: 'auto' }, label)));
    choices.hidden = !labels?.length;
    choices.scrollTop = choices.scrollHeight;
  }

  return { element, screen, show, showRoute };
}
