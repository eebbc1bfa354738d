import { DEV_TAG_NAME } from '@emptydesk/tools';
import { button, download, h } from '@emptydesk/web/internal';
import { FolderFeed } from './feed/folder-feed';
import { ServerFeed } from './feed/server-feed';
import { createOpener } from './opener';
import sheet from './page.css';
import { createPublisher } from './publisher';
import { memoryStorage, tabStorage } from './storage';
import { createWorkbench } from './workbench';

const isServed = document.querySelector(`meta[name="${DEV_TAG_NAME}"]`) !== null;
const feed = isServed ? new ServerFeed(update) : new FolderFeed(update);
const folder = feed instanceof FolderFeed ? feed : undefined;
const banner = h('div', { class: 'banner', role: 'status' });
const opener = folder && createOpener(folder, tell);
const saveSettings = folder && button({}, save, 'Save emptydesk.json');
const workbench = createWorkbench(feed, { storageFor: folder ? memoryStorage : tabStorage, saveSettings });

const progress = h('span', { class: 'progress' });
const mains = h('select', { 'aria-label': 'Main file', hidden: '' });
// One button is both, so that it keeps the focus as it changes.
const checking = button({}, () => (feed.status.progress ? feed.ask({ type: 'stop' }) : checkAgain()), 'Check again');
const publisher = createPublisher(feed, { canWrite: isServed, tell, refresh: opener?.refresh });
const actions = h('span', { class: 'bar' }, progress, mains, checking, publisher);
const opening = h('span', { class: 'bar' }, ...(opener?.buttons ?? []));
const header = h('header', {}, h('div', { class: 'bar' }, h('h1', {}, 'Empty Desk workbench'), actions), banner);
const welcome = h(
  'div',
  { class: 'welcome' },
  h('h2', {}, 'Drop the folder of your ink story here'),
  h('p', {}, 'See which lines a reader can get to, find the dead ends, and publish it as one web page.'),
  opening,
  h('p', {}, 'Your files stay on this computer. The page sends nothing anywhere.'),
);
const main = document.querySelector('main') ?? document.body.appendChild(h('main'));

function tell(...content: (Node | string)[]): void {
  const isEmpty = content.every((each) => each === '');
  banner.replaceChildren(
    ...(isEmpty ? [] : [h('p', {}, ...content), button({ class: 'quiet' }, () => tell(), 'Close')]),
  );
}

function checkAgain(): void {
  if (opener) opener.openAgain();
  else feed.ask({ type: 'check' });
}

function save(): void {
  saveSettings?.closest('form')?.requestSubmit();
  download('emptydesk.json', folder?.unsaved?.text ?? '{}\n');
  tell('Downloaded emptydesk.json. Move it into your story’s folder, and it will be used from now on.');
}

function update(): void {
  const hadFocus = welcome.contains(document.activeElement);
  if (!workbench.aside.isConnected) {
    main.before(workbench.aside);
    main.replaceChildren(...workbench.panes);
    actions.before(opening);
    actions.hidden = false;
    if (hadFocus) checking.focus();
  }
  progress.textContent = feed.status.progress ?? '';
  checking.textContent = feed.status.progress ? 'Stop' : 'Check again';
  const paths = folder?.mains ?? [];
  mains.hidden = paths.length < 2;
  if (paths.join() !== [...mains.options].map(({ value }) => value).join())
    mains.replaceChildren(...paths.map((path) => new Option(path, path)));
  mains.value = folder?.main ?? '';
  workbench.update();
}

mains.onchange = () => folder?.check(undefined, mains.value);
actions.hidden = true;
document.head.append(h('style', {}, sheet));
main.before(header);
if (folder) main.append(welcome);
