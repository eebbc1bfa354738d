import { causeOf } from '@emptydesk/core/player';
import { steer } from '@emptydesk/core/testing';
import { draftInk } from '@emptydesk/ink/draft';
import type { DevStatus } from '@emptydesk/tools';
import { h, kitEngine, type PageStory, turnWithMedia, withMedia } from '@emptydesk/web/internal';
import { createPanel } from './panel';
import { type Draft, Stage } from './stage';

const START_KEY = 'emptydesk-dev:start';
const STOPPED = 'The server has stopped, so edits will not show. Run emptydesk dev again.';

const main = document.querySelector('main') ?? document.body;
const updatePanel = createPanel(document.body.appendChild(h('aside', { 'aria-label': 'For the author' })));
const events = new EventSource('/status');
let status: DevStatus = { checks: [] };
let stage: Stage | undefined;

const refresh = (): void => updatePanel(status, stage);

function fail(error: string): void {
  status = { ...status, error };
  refresh();
}

function urlOf(name: string): string | undefined {
  return URL.canParse(name) || name.startsWith('//')
    ? undefined
    : `/media?${new URLSearchParams({ name, revision: status.draft?.revision ?? '' })}`;
}

async function draftOf(story: PageStory): Promise<Draft> {
  if (story.format === 'ink') return draftInk(story.compiled, story);
  const engine = await kitEngine(story);
  return { engine, steer: (state) => steer(engine, state) };
}

async function load({ revision, story, scopes }: NonNullable<DevStatus['draft']>): Promise<void> {
  const served: { default: PageStory } = await import(`${location.origin}/story.js?revision=${revision}`);
  const { engine, steer } = await draftOf(served.default);
  if (revision !== status.draft?.revision) return;
  const draft: Draft = {
    engine: withMedia(engine, urlOf),
    steer: (state) => ({ ...steer(state), jump: (scene) => turnWithMedia(steer(state).jump(scene), urlOf) }),
  };
  if (stage) stage.reload(draft);
  else stage = new Stage(main, draft, { story, scopes, onChange: refresh });
  // The route is played once, so that the author keeps their place when the page is loaded again.
  if (!status.start || sessionStorage.getItem(START_KEY) === status.start.id) return;
  sessionStorage.setItem(START_KEY, status.start.id);
  stage.playRoute(status.start.route);
}

document.body.style.cssText = 'display: grid; grid-template: 100% / minmax(0, 3fr) minmax(0, 2fr)';
events.onerror = () => fail(STOPPED);
events.onmessage = ({ data }) => {
  const shown = status.draft?.revision;
  status = JSON.parse(data);
  if (status.draft && status.draft.revision !== shown) load(status.draft).catch((error) => fail(causeOf(error)));
  else refresh();
};
