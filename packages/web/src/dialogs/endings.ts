import { endingsFound } from '@emptydesk/core/player';
import type { Context } from '../context';
import { h } from '../dom';

/** The gallery. The title of an ending that has not been found is nowhere in the page's elements. */
export function openEndings({ dialog, engine, store }: Context): void {
  const sections = engine.stories.flatMap((story) => {
    const found = endingsFound(story, store.found);
    const tiles = story.endings.map((ending) =>
      found.includes(ending) ? h('li', { class: 'found' }, ending.title) : h('li', {}, 'Not yet found'),
    );
    return [
      h('h3', {}, `${story.title}: ${found.length}\u00a0of\u00a0${tiles.length}`),
      h('ul', { class: 'gallery' }, ...tiles),
    ];
  });
  dialog.open('Endings', ...sections);
}
