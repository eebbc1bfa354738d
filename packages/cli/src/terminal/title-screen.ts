import { createInterface } from 'node:readline';
import { type Controls, fullTitle, type Messages, readChoice, type ShelvedStory } from '@emptydesk/core/player';
import type { Host } from '../host';
import { openScreen, type Screen } from './screen';

/** Lists the stories, with a heading where the parts end and the extras begin. */
export function listStories(
  shelf: readonly ShelvedStory[],
  { extras }: Messages,
  screen: Screen,
  linesOf: (story: ShelvedStory, index: number) => string,
): void {
  for (const [index, story] of shelf.entries()) {
    if (!story.part && shelf[index - 1]?.part) screen.write(`${screen.chalk.dim(extras)}\n`);
    screen.write(linesOf(story, index));
  }
}

/**
 * Shows the stories, and gives the one to play, or nothing if the input ends. It asks only a player who has gone beyond
 * the first: anyone else goes straight into that.
 */
export async function titleScreen(host: Host, controls: Controls): Promise<string | undefined> {
  const screen = openScreen(host, controls.settings());
  const { chalk, wrap, write } = screen;
  const words = controls.words();
  const shelf = controls.shelf();
  const last = shelf.find(({ isLastPlayed, canContinue }) => isLastPlayed && canContinue);
  const isAsked = last ? last !== shelf[0] : shelf.some(({ found }) => found.length > 0);
  listStories(shelf, words, screen, (story, index) => {
    const aside = isAsked ? words.tally(story.found.length, story.endings.length) : `emptydesk play ${story.id}`;
    return `${wrap(`${isAsked ? `  ${index + 1}. ` : '  '}${fullTitle(story)}  (${aside})`, 5)}\n`;
  });
  write('\n');
  if (!isAsked) return shelf[0]?.id;
  const usual = last ?? shelf.find(({ found }) => found.length === 0) ?? shelf[0];
  const options = shelf.map((story, index) => ({ key: String(index + 1), label: story.title, id: story.id }));
  const lines = createInterface({ input: host.stdin, terminal: false });
  const ask = (): void => write(`${chalk.bold(wrap(words.whichStory(usual ? fullTitle(usual) : '')))}\n> `);
  ask();
  for await (const line of lines) {
    const picked = line.trim() === '' ? usual : readChoice(line, options, true);
    if (picked) {
      lines.close();
      write('\n');
      return picked.id;
    }
    ask();
  }
  return undefined;
}
