import type { Engine } from '@emptydesk/core';
import { endingsFound } from '@emptydesk/core/player';
import type { Context } from './context';
import { openEndings } from './dialogs/endings';
import { openSaves } from './dialogs/saves';
import { openSettings } from './dialogs/settings';
import { art, button, h, spoken } from './dom';
import { messageOf } from './message-of';

type Story = Engine['stories'][number];

function artOf(engine: Engine, { id }: Story): readonly string[] {
  try {
    return engine.start({ seed: 1, story: id })[1].find((output) => output.type === 'title')?.art ?? [];
  } catch {
    // A story that cannot start says why when it is played.
    return [];
  }
}

function card(context: Context, story: Story, index: number): HTMLElement {
  const { engine, player, autosave, store } = context;
  const stored = autosave.peek(story.id);
  const status = stored === undefined ? undefined : player.inspect(stored).status;
  const canContinue = status === 'unfinished';
  const found = endingsFound(story, store.found);
  const lines = artOf(engine, story);
  const play = (): void => {
    try {
      context.play(story.id, canContinue || status === 'fresh' ? 'continue' : 'new');
    } catch (error) {
      context.tell(messageOf(error));
    }
  };
  const dots = story.endings.map((ending) => h('i', { class: found.includes(ending) ? 'found' : '' }));
  return h(
    'div',
    { class: index === 0 ? 'card lead' : 'card' },
    lines.length > 0 && art(lines),
    h(
      'div',
      { class: 'about' },
      h(index === 0 ? 'h1' : 'h2', {}, story.title),
      h('p', {}, story.blurb),
      h(
        'div',
        { class: 'actions' },
        button({ class: 'primary' }, play, canContinue ? 'Continue' : 'Play', spoken(` ${story.title}`)),
        h(
          'span',
          { class: 'tally' },
          h('span', { class: 'dots' }, ...dots),
          `${found.length} of ${story.endings.length} endings`,
        ),
      ),
    ),
  );
}

/** The stories, the first of them largest, and what can be done before play. */
export function titleScreen(context: Context): HTMLElement {
  return h(
    'div',
    { class: 'title-screen', tabindex: -1 },
    h(
      'div',
      { class: 'tools' },
      button({ class: 'tool' }, () => openEndings(context), 'Endings'),
      button({ class: 'tool' }, () => openSaves(context), 'Saves'),
      button({ class: 'tool' }, () => openSettings(context), 'Settings'),
    ),
    h('div', { class: 'shelf' }, ...context.engine.stories.map((story, index) => card(context, story, index))),
  );
}
