import type { View } from '@emptydesk/core';
import type { Context } from '../context';
import { openEndings } from '../dialogs/endings';
import { openSaves } from '../dialogs/saves';
import { openSettings } from '../dialogs/settings';
import { button, h } from '../dom';

export interface Controls {
  readonly view: () => View;
  readonly save: () => string;
  readonly journal: HTMLElement;
  readonly command: (word: 'hint' | 'undo' | 'restart') => void;
}

const HELP = 'A number key picks an option. Any key, or a tap on the page, hurries the text. Every turn is saved.';

function openMenu(context: Context, { view, save, command }: Controls): void {
  const item = (label: string, onClick: () => void): HTMLElement => button({ class: 'option' }, onClick, label);
  context.dialog.open(
    'Menu',
    h(
      'div',
      { class: 'items' },
      item('Settings', () => openSettings(context)),
      item('Saves', () => openSaves(context, { story: view().story, save: save() })),
      item('Endings', () => openEndings(context)),
      item('Restart', () => {
        context.dialog.close();
        command('restart');
      }),
      item('Quit to the title screen', context.showTitle),
    ),
    h('p', { class: 'help' }, HELP),
    h('p', { class: 'help' }, 'Seed: ', h('bdi', {}, view().seed)),
  );
}

/** The story's name, and a button for each command. */
export function toolbar(context: Context, controls: Controls): HTMLElement {
  const { view, journal, command } = controls;
  const tool = (label: string, onClick: () => void, name = ''): HTMLElement =>
    button({ class: `tool ${name}` }, onClick, label);
  return h(
    'div',
    { class: 'tools' },
    h('h1', {}, context.engine.stories.find(({ id }) => id === view().story)?.title),
    tool('Hint', () => command('hint')),
    tool('Undo', () => command('undo')),
    tool('Journal', () => context.dialog.open('Journal', journal.cloneNode(true)), 'narrow-only'),
    tool('Menu', () => openMenu(context, controls)),
  );
}
