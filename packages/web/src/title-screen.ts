import { fullTitle, type ShelvedStory } from '@emptydesk/core/player';
import type { Context } from './context';
import { openEndings } from './dialogs/endings';
import { openSaves } from './dialogs/saves';
import { openSettings } from './dialogs/settings';
import { art, button, h, spoken } from './dom';

function picture({ cover, art: lines }: ShelvedStory): HTMLElement | false {
  const drawn = cover?.();
  return drawn ? h('img', { class: 'cover', src: drawn.src, alt: drawn.text }) : lines.length > 0 && art(lines);
}

function card(
  { controls, play }: Context,
  story: ShelvedStory,
  kind: string,
  heading: 'h1' | 'h2' | 'h3',
): HTMLElement {
  const { id, title, part, endings, found, canContinue } = story;
  const words = controls.words();
  const dots = endings.map((ending) => h('i', { class: found.includes(ending) ? 'found' : '' }));
  const start = (style: string, how: 'new' | 'continue', label: string): HTMLElement =>
    button({ class: style }, () => play(id, how), label, spoken(` ${title}`));
  const actions = h(
    'div',
    { class: 'actions' },
    canContinue && start('primary', 'continue', words.continue),
    canContinue ? start('plain', 'new', words.newGame) : start('primary', 'new', words.play),
    (endings.length > 1 || found.length > 0) &&
      h('span', { class: 'tally' }, h('span', { class: 'dots' }, ...dots), words.tally(found.length, endings.length)),
  );
  const label = part !== undefined && h('span', { class: 'label' }, part);
  const about = h('div', { class: 'about' }, label, h(heading, {}, title), h('p', {}, story.blurb), actions);
  return h('div', { class: `card ${kind}` }, picture(story), about);
}

/** The way back to the game that was played last, unless its own card comes first anyway. */
function lastPlayed({ controls, play }: Context, shelf: readonly ShelvedStory[]): HTMLElement | false {
  const story = shelf.slice(1).find(({ isLastPlayed, canContinue }) => isLastPlayed && canContinue);
  if (!story) return false;
  const label = h('span', { class: 'label' }, controls.words().continue);
  return button({ class: 'option resume' }, () => play(story.id, 'continue'), label, ' ', fullTitle(story));
}

function cards(context: Context, shelf: readonly ShelvedStory[]): HTMLElement[] {
  const parts = shelf.filter(({ part }) => part !== undefined);
  if (parts.length < 2)
    return shelf.map((story, index) =>
      index === 0 ? card(context, story, 'lead', 'h1') : card(context, story, '', 'h2'),
    );
  const extras = shelf.slice(parts.length).map((story) => card(context, story, '', 'h3'));
  return [
    ...parts.map((story, index) => card(context, story, 'part', index === 0 ? 'h1' : 'h2')),
    ...(extras.length > 0 ? [h('h2', { class: 'label extras' }, context.controls.words().extras), ...extras] : []),
  ];
}

/** The stories, with the parts of one work or else the first of them largest, and what can be done before play. */
export function titleScreen(context: Context): HTMLElement {
  const { endings, saves, settings } = context.controls.words();
  const tool = (label: string, open: (context: Context) => void): HTMLElement =>
    button({ class: 'tool' }, () => open(context), label);
  const tools = h(
    'div',
    { class: 'tools' },
    tool(endings, openEndings),
    tool(saves, openSaves),
    tool(settings, openSettings),
  );
  const shelf = context.controls.shelf();
  const stories = h('div', { class: 'shelf' }, lastPlayed(context, shelf), ...cards(context, shelf));
  return h('div', { class: 'title-screen', tabindex: -1 }, tools, stories);
}
