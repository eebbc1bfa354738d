import { fullTitle, type Settings } from '@emptydesk/core/player';
import { EXIT, warn } from '../failure';
import { dataStores } from '../files/data-folder';
import type { Host } from '../host';
import { attach } from '../play/attach';
import { openScreen } from '../terminal/screen';
import { listStories } from '../terminal/title-screen';

/** `emptydesk list`. */
export function list(host: Host, overrides: Partial<Settings>): number {
  const { controls, renderWith } = attach(host, host.engine, { ...dataStores(host), overrides });
  const screen = openScreen(host, controls.settings());
  const { chalk, wrap } = screen;
  renderWith(({ text }) => warn(host, text));
  listStories(controls.shelf(), controls.words(), screen, (story) => {
    const { id, blurb, endings, found } = story;
    const title = fullTitle(story);
    const titles = endings.map((ending) => (found.includes(ending) ? ending.title : '???'));
    const tally = `${controls.words().endingsFound(found.length, titles.length)} (${titles.join(', ')})`;
    const call = `emptydesk play ${id}`;
    const heading = wrap(`${title}  ${call}`, 2).replace(title, chalk.bold(title)).replace(call, chalk.cyan(call));
    return `${heading}\n${wrap(`  ${blurb}`, 2)}\n${wrap(`  ${tally}`, 2)}\n\n`;
  });
  return EXIT.ok;
}
