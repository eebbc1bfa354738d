import type { Engine } from '@emptydesk/core';
import { type Recogniser, withIdentity } from '@emptydesk/core/stores';
import { createApp } from '../app';
import { importEarlierRecords } from '../storage/store';
import { openHistory } from './history';

/** Fills the page with a game. */
export function openPage(
  engine: Engine,
  { recognises, css }: { readonly recognises?: Recogniser; readonly css?: string } = {},
): void {
  const query = new URLSearchParams(location.search);
  const visits = openHistory();
  const playing = visits.playing();
  const main = document.querySelector('main') ?? document.body;
  const { scope } = main.dataset;
  if (scope !== undefined) importEarlierRecords(engine, scope, recognises);
  const app = createApp(main, {
    engine: scope === undefined ? engine : withIdentity(engine, { identity: scope }),
    story: playing ?? (query.get('story') || undefined),
    seed: query.get('seed') || undefined,
    isReload: playing !== undefined,
    scope,
    css,
    onScreen(story) {
      document.title = engine.stories.find(({ id }) => id === (story ?? id))?.title ?? '';
      visits.record(story);
    },
  });
  visits.onMove(app.open);
  // In an iframe, the focus stays with the host until the reader turns to the game.
  if (window === top) app.focus();
  else window.onfocus = () => void (document.activeElement === document.body && app.focus());
}
