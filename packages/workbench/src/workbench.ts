import type { Fault, Route } from '@emptydesk/core/check';
import { causeOf } from '@emptydesk/core/player';
import { type CheckSummary, type Settings, type Source, settingsIn } from '@emptydesk/tools';
import { h, type KeyValueStorage } from '@emptydesk/web/internal';
import { draftOf } from './drafts';
import type { Feed } from './feed/feed';
import { createGame } from './panes/game';
import { createMap } from './panes/map';
import { createReport } from './panes/report';
import { createScript } from './panes/script';
import { createSettings } from './panes/settings';
import { Stage } from './stage';

const START_KEY = 'emptydesk-dev:start';

interface Parts {
  readonly storageFor: (scopes: readonly string[]) => KeyValueStorage;
  /** The button that saves the settings, where applying them does not. */
  readonly saveSettings?: HTMLElement;
}

/** The panes of the page, and what a click in one does to the others. Call `update` whenever the feed has changed. */
export function createWorkbench(feed: Feed, { storageFor, saveSettings }: Parts) {
  const notice = h('p', { class: 'notice', role: 'status' });
  const game = createGame(act);
  const script = createScript(goTo);
  const map = createMap((scene) => goTo(scene, tell));
  const settings = createSettings((change) => ask({ type: 'settings', change }), saveSettings);
  const report = createReport({
    reveal: script.reveal,
    follow,
    allow,
    check: (seconds) => ask({ type: 'check', seconds }),
  });
  let stage: Stage | undefined;
  let sources: readonly Source[] = [];
  let loaded: { draft?: string; sources?: string; scope?: string } = {};
  let scenes: readonly string[] | undefined;
  let place = '';
  let mapped: string | undefined;
  let clicks = 0;
  let revealed = '';

  const found = (): CheckSummary | undefined =>
    feed.status.checks.find(({ story }) => story === stage?.story) ?? feed.status.checks[0];
  const written = (): Settings =>
    settingsIn(sources.find(({ path }) => /(^|\/)emptydesk\.json$/.test(path))?.text ?? '');

  function tell(text: string): void {
    notice.textContent = text;
  }

  async function ask(request: Parameters<Feed['ask']>[0]): Promise<void> {
    const answer = await feed.ask(request);
    if (answer.type === 'refused') tell(answer.message);
  }

  /** Does something to the game, and says why if the story refuses. */
  function act(work: (stage: Stage) => void): void {
    try {
      game.showRoute('', undefined);
      if (stage) work(stage);
    } catch (error) {
      showGame();
      tell(causeOf(error));
    }
  }

  async function play(target: string, route: Route, makesLastMove = true): Promise<void> {
    const click = ++clicks;
    const labels = await stage?.playRoute(route, { makesLastMove, isStillWanted: () => click === clicks });
    if (labels) game.showRoute(target, labels);
  }

  /** Plays to a line, a knot or a scene. `say` is told how that goes. */
  async function goTo(target: string, say: (text: string) => void): Promise<void> {
    const click = ++clicks;
    if (feed.status.errors.length > 0) return say('Mend the errors first.');
    const waiting = setTimeout(() => say('Looking for a way there…'), 200);
    const answer = await feed.ask({ type: 'reach', target });
    clearTimeout(waiting);
    if (click !== clicks) return undefined;
    if (answer.type === 'refused') return say(answer.message);
    if (answer.type !== 'reached') return say('');
    if (!answer.route)
      return say(
        answer.verdict === 'never'
          ? `Never reached. ${answer.reason}`
          : 'No way there has been found, and none is ruled out.',
      );
    say('');
    return play(target, answer.route).catch((error) => say(causeOf(error)));
  }

  function follow({ kind, route, scene, message, file, line }: Fault): void {
    // The game is at this fault already, and goes on from there once it is mended.
    if (stage?.failure && stage.failure.scene === scene) tell(message);
    // A script that never returns would freeze the page, so its route stops one answer short.
    else if (route)
      play(line ? `${file}:${line}` : 'the fault', route, kind !== 'endless').catch((error) => tell(causeOf(error)));
  }

  function allow({ kind, scene, file }: Fault): void {
    const allowance = { kind, ...(scene === null ? file && { file } : { scene }), why: 'The author means it.' };
    const { allow: earlier = found()?.guesses.allow ?? [] } = written();
    ask({ type: 'settings', change: { allow: [...earlier, allowance] } });
  }

  function showResults(): void {
    const { status } = feed;
    const check = status.errors.length > 0 ? undefined : found();
    const failure = stage?.failure;
    if (failure)
      tell(
        `${(check?.faults.find(({ scene }) => scene === failure.scene) ?? failure).message}. Your place is kept: mend this to go on.`,
      );
    report.show(status, check);
    script.show({ sources, scenes, check, errors: status.errors });
    settings.show(written(), check, stage?.draft.isInk ?? true);
    const story = `${loaded.scope} ${stage?.story}`;
    map.show(
      { knots: status.draft?.knots, menus: check?.map, isWhole: check?.stopReason === null },
      place,
      story !== mapped,
    );
    mapped = story;
  }

  function showGame(): void {
    if (!stage) return;
    const shown = game.show(stage);
    const { state, draft, story } = stage;
    place = shown.place;
    scenes = draft.isInk || !state ? undefined : draft.steer(state).scenes;
    document.title = `${draft.engine.stories.find(({ id }) => id === story)?.title} (draft)`;
    tell(shown.notice);
    showResults();
  }

  async function loadDraft({ revision, story, scopes }: NonNullable<Feed['status']['draft']>): Promise<void> {
    const draft = await draftOf(await feed.story(), (name) => feed.urlOf(name));
    if (revision !== feed.status.draft?.revision) return;
    const scope = scopes.at(-1);
    const isSameStory = stage !== undefined && scope === loaded.scope;
    loaded = { ...loaded, scope };
    game.showRoute('', undefined);
    if (isSameStory) stage?.reload(draft);
    else {
      stage?.destroy();
      stage = new Stage(game.screen, draft, { story, storage: storageFor(scopes), onChange: showGame });
    }
    showGame();
    // The route is played once, so that the author keeps their place when the page is loaded again.
    const { start } = feed.status;
    if (!start || sessionStorage.getItem(START_KEY) === start.id) return;
    sessionStorage.setItem(START_KEY, start.id);
    await play('the start', start.route);
  }

  async function update(): Promise<void> {
    const { draft, sourcesRevision, errors } = feed.status;
    const before = loaded;
    loaded = { ...loaded, draft: draft?.revision, sources: sourcesRevision };
    try {
      if (sourcesRevision !== before.sources) {
        const latest = await feed.sources();
        if (loaded.sources === sourcesRevision) sources = latest;
      }
      showResults();
      if (errors[0] && errors[0].text !== revealed) script.reveal(errors[0]);
      revealed = errors[0]?.text ?? '';
      if (draft && draft.revision !== before.draft) await loadDraft(draft);
    } catch (error) {
      tell(causeOf(error));
    }
  }

  return {
    aside: h('aside', { 'aria-label': 'The check' }, notice, ...report.parts, settings.element, ...report.more),
    panes: [h('div', { class: 'middle' }, script.element, map.element), game.element],
    update,
  };
}
