import type { Context } from '../context';
import { button, h, spoken } from '../dom';
import { download, readSaveFile, whyUnread } from '../storage/save-files';

/** Save files, and the saves kept in this browser. */
export function openSaves(context: Context): void {
  const { dialog, controls } = context;
  const words = controls.words();
  const game = controls.game();
  const problem = h('p', { class: 'problem', role: 'alert' });
  const load = (save: string): void => problem.replaceChildren(controls.load(save) ?? '');
  const andReopen = (work: () => void) => (): void => {
    work();
    openSaves(context);
  };

  const picker = h('input', { type: 'file', hidden: '' });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const save = await readSaveFile(file).catch((error) => problem.replaceChildren(whyUnread(error, words)));
    picker.value = '';
    if (typeof save === 'string' && picker.isConnected) load(save);
  };

  const rows = controls.saves().map(({ name, save, about, date }) => {
    const tool = (label: string, onClick: () => void): HTMLElement =>
      button({ class: 'tool' }, onClick, label, spoken(` ${name}`));
    const remove = tool(words.delete, () => {
      remove.firstChild?.replaceWith(words.reallyDelete);
      remove.onclick = andReopen(() => controls.deleteSave(name));
    });
    const when = date
      ? [new Date(date).toLocaleString(context.language(), { dateStyle: 'medium', timeStyle: 'short' })]
      : [];
    const caption = h(
      'span',
      {},
      h('b', {}, name),
      ...[...about, ...when].map((line) => h('span', { class: 'help' }, line)),
    );
    return h(
      'li',
      {},
      caption,
      tool(words.open, () => load(save)),
      tool(words.download, () => download(`${name}.json`, save)),
      remove,
    );
  });

  const actions = [
    game && button({ class: 'primary' }, () => download(`${game.story}.json`, game.save), words.downloadGame),
    button({ class: 'plain' }, () => picker.click(), words.openFile),
    game && button({ class: 'plain' }, andReopen(controls.keepCopy), words.keepCopy),
  ];
  const list = rows.length > 0 && h('ul', { class: 'kept' }, ...rows.reverse());
  dialog.open(
    words.saves,
    h('p', { class: 'help' }, words.aboutSaves),
    h('div', { class: 'actions' }, ...actions),
    picker,
    problem,
    list,
  );
}
