import type { Engine } from '@emptydesk/core';
import * as builtInEngine from '@emptydesk/core';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { createApp } from './app';

/** What `emptydesk export` writes into the page: a story file's text, or a built-in story's id. */
interface Exported {
  readonly source?: string;
  readonly story?: string;
}

async function engineFor({ source, story }: Exported): Promise<Engine> {
  if (source === undefined) {
    return { ...builtInEngine, stories: builtInEngine.stories.filter(({ id }) => id === (story ?? id)) };
  }
  const file = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
  return createEngine([file.default(kit)], { strict: true });
}

async function open(main: HTMLElement): Promise<void> {
  const exported: Exported = JSON.parse(document.getElementById('exported')?.textContent ?? '{}');
  const engine = await engineFor(exported);
  const query = new URLSearchParams(location.search);
  // The history entry survives a reload and nothing else, so only a reload skips the title screen.
  const playing: string | undefined = history.state?.emptydesk;
  const app = createApp(main, {
    engine,
    story: playing ?? (query.get('story') || undefined),
    seed: query.get('seed') || undefined,
    isReload: playing !== undefined,
    prefix: exported.source === undefined ? undefined : 'emptydesk:file:',
    onScreen(story) {
      document.title = engine.stories.find(({ id }) => id === (story ?? id))?.title ?? '';
      history.replaceState({ emptydesk: story }, '');
    },
  });
  app.focus();
}

const main = document.querySelector('main') ?? document.body;
open(main).catch((error) => main.append(`The story did not load. ${error}`));
