import type { Engine } from '@emptydesk/core';
import { type Recogniser, withIdentity } from '@emptydesk/core/stores';
import { createApp } from '../app';
import { importEarlierRecords } from '../storage/store';

/** Fills the page with a game. */
export function openPage(engine: Engine, recognises?: Recogniser): void {
  const query = new URLSearchParams(location.search);
  // The history entry survives a reload and nothing else, so only a reload skips the title screen.
  const playing: string | undefined = history.state?.emptydesk;
  const main = document.querySelector('main') ?? document.body;
  const { scope } = main.dataset;
  if (scope !== undefined) importEarlierRecords(engine, scope, recognises);
  const app = createApp(main, {
    engine: scope === undefined ? engine : withIdentity(engine, { identity: scope }),
    story: playing ?? (query.get('story') || undefined),
    seed: query.get('seed') || undefined,
    isReload: playing !== undefined,
    scope,
    onScreen(story) {
      document.title = engine.stories.find(({ id }) => id === (story ?? id))?.title ?? '';
      history.replaceState({ emptydesk: story }, '');
    },
  });
  // In an iframe, the focus stays with the host until the reader turns to the game.
  if (window === top) app.focus();
  else window.onfocus = () => void (document.activeElement === document.body && app.focus());
}
