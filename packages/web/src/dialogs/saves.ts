import type { Context } from '../context';
import { button, h, spoken } from '../dom';
import { downloadSave, readSaveFile } from '../storage/save-files';

export interface GameInHand {
  readonly story: string;
  readonly save: string;
}

/** Save files, and the saves kept in this browser. */
export function openSaves(context: Context, game?: GameInHand): void {
  const { dialog, store, player } = context;
  const problem = h('p', { class: 'problem', role: 'alert' });
  const load = (save: string): void => {
    problem.textContent = context.load(save) ?? '';
  };
  const keep = (name: string, save: string | undefined): void => {
    store.keep(name, save);
    openSaves(context, game);
  };

  const picker = h('input', { type: 'file', hidden: '' });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    try {
      const save = file && (await readSaveFile(file));
      if (save !== undefined && picker.isConnected) load(save);
    } catch {
      problem.textContent = 'That file cannot be read.';
    }
    picker.value = '';
  };

  const rows = [...store.kept].reverse().map(([name, save]) => {
    const which = (): HTMLElement => spoken(` ${name}`);
    const remove = button(
      { class: 'tool' },
      () => {
        remove.replaceChildren('Really delete', which());
        remove.onclick = () => keep(name, undefined);
      },
      'Delete',
      which(),
    );
    return h(
      'li',
      {},
      h('span', {}, h('b', {}, name), h('span', { class: 'help' }, player.inspect(save).summary)),
      button({ class: 'tool' }, () => load(save), 'Open', which()),
      button({ class: 'tool' }, () => downloadSave(name, save), 'Download', which()),
      remove,
    );
  });

  dialog.open(
    'Saves',
    h(
      'p',
      { class: 'help' },
      'Every turn is saved as you play. A save file also opens in another browser, or in the terminal.',
    ),
    h(
      'div',
      { class: 'actions' },
      game && button({ class: 'primary' }, () => downloadSave(game.story, game.save), 'Download save file'),
      button({ class: 'plain' }, () => picker.click(), 'Open a save file'),
      game &&
        button({ class: 'plain' }, () => keep(store.nameFor(game.story, game.save), game.save), 'Keep a copy here'),
    ),
    picker,
    problem,
    rows.length > 0 && h('ul', { class: 'kept' }, ...rows),
  );
}
