import type { Fault, Route } from '@emptydesk/core/check';
import { causeOf } from '@emptydesk/core/player';
import type { DevStatus, MapLayout } from '@emptydesk/tools';
import { button, h, styledShadow } from '@emptydesk/web/internal';
import { createMap } from './map';
import sheet from './panel.css';
import type { Stage } from './stage';
import { createVariables } from './variables';

const lostSceneNotice = (scene: string): string =>
  `You were in the scene "${scene}", which has been renamed or removed. That save is kept: put the name back to go on from it, or jump to a scene.`;

const failureNotice = ({ message }: { message: string }): string =>
  `${message}. Your place is kept: mend this to go on.`;

function routeText({ answers, after }: Route): string {
  const own = `Answers: ${answers.join(', ') || 'none needed'}`;
  return after ? `${own}, after this game of the story before: ${after.answers.join(', ')}` : own;
}

/** Builds the author's panel in an element. Gives the function that brings it up to date. */
export function createPanel(host: HTMLElement): (status: DevStatus, stage: Stage | undefined) => void {
  let stage: Stage | undefined;
  let status: DevStatus = { checks: [] };
  /** Each story's latest map, which stays up while the next is worked out. */
  const maps = new Map<string, MapLayout>();
  const error = h('p', { class: 'error', role: 'alert' });
  const notice = h('p', { class: 'notice', role: 'status' });
  const scenes = h('select', { id: 'scene', 'aria-label': 'Scene' });
  const variables = createVariables((id, value) => act((each) => each.set(id, value)));
  const verdict = h('p', { class: 'verdict' });
  const faults = h('ul', { class: 'faults' });
  const jump = (scene: string): void => act((each) => each.jump(scene));
  const map = createMap(jump);
  const tools = [
    button({}, () => jump(scenes.value), 'Jump'),
    button({}, () => act((each) => each.restart()), 'Restart'),
  ];
  styledShadow(host, sheet).append(
    error,
    notice,
    h('div', { class: 'tools' }, scenes, ...tools),
    h('h2', {}, 'Variables'),
    variables.element,
    h('h2', {}, 'Check'),
    verdict,
    faults,
    h('h2', {}, 'Map'),
    map.element,
  );

  /** Does something to the game, and says why if the story refuses. */
  function act(work: (stage: Stage) => void): void {
    try {
      if (stage) work(stage);
    } catch (thrown) {
      refresh();
      notice.textContent = causeOf(thrown);
    }
  }

  function faultItem(fault: Fault): HTMLElement {
    const { message, route, scene, kind } = fault;
    const label = kind === 'endless' ? 'Play up to it' : 'Play to it';
    const action = route
      ? button({}, () => act((each) => each.follow(fault)), label)
      : scene !== null && button({}, () => jump(scene), 'Jump there');
    const answers = route && (route.answers.length > 0 || route.after) ? h('small', {}, routeText(route)) : undefined;
    return h('li', {}, h('span', {}, message, answers), action);
  }

  /** The check's results arrive at any time, so they leave a refusal and a chosen scene as they are. */
  function refresh(isOnlyResults = false): void {
    error.textContent = status.error ?? '';
    if (!stage) return;
    const { draft, state, lostScene } = stage;
    const { engine } = draft;
    const { story, prompt, ending } = engine.view(state);
    const scene = ending?.id ?? prompt?.id ?? '';
    const steering = draft.steer(state);
    const found = status.checks.find((each) => each.story === story);
    if (found?.map) maps.set(story, found.map);
    document.title = `${engine.stories.find(({ id }) => id === story)?.title} (draft)`;
    const { failure } = stage;
    const placed = failure && found?.faults.find((each) => each.scene === failure.scene);
    if (failure) notice.textContent = failureNotice(placed ?? failure);
    else if (!isOnlyResults) notice.textContent = lostScene === undefined ? '' : lostSceneNotice(lostScene);
    // The later menus of an ink knot have numbers after its name.
    const selected = steering.scenes.includes(scene) ? scene : scene.replace(/-\d+$/, '');
    if (!isOnlyResults)
      scenes.replaceChildren(...steering.scenes.map((id) => new Option(id, id, false, id === selected)));
    variables.show(steering.variables);
    verdict.textContent = found?.verdict ?? (status.error ? 'Waiting for a draft that loads.' : 'Checking…');
    faults.replaceChildren(...(found?.faults.map(faultItem) ?? []));
    map.show(maps.get(story), scene);
  }

  return (latest, current) => {
    const isOnlyResults = latest !== status && current === stage && latest.draft?.revision === status.draft?.revision;
    status = latest;
    stage = current;
    refresh(isOnlyResults);
  };
}
