import type { View } from '@emptydesk/core';
import { h } from '../dom';

type Stats = View['stats'];

function meter(): HTMLElement {
  return h('div', { class: 'stat' }, h('span', { class: 'name' }), h('b'), h('span', { class: 'bar' }, h('span')));
}

/** How far the worst meter has fallen from where it began, from 0 to 1. */
function fall(stats: Stats, opening: Stats): number {
  const falls = stats.map(({ value, max }, index) => {
    const start = opening[index]?.value ?? 0;
    return max === undefined || start <= 0 ? 0 : 1 - value / start;
  });
  return Math.min(1, Math.max(0, ...falls));
}

/** The meters and the journal. They show what they are told, so that they can keep in step with the prose. */
export class Status {
  readonly meters = h('div', { class: 'meters' });
  readonly journal = h('div');
  readonly #screen: HTMLElement;
  readonly #opening: Stats;
  #stats: Stats = [];
  #entries: View['journal'] = [];

  constructor(screen: HTMLElement, opening: Stats) {
    this.#screen = screen;
    this.#opening = opening;
  }

  show({ stats, journal }: Pick<View, 'stats' | 'journal'>): void {
    this.#showStats(stats);
    this.#showJournal(journal);
  }

  setStat(id: string, value: number): void {
    this.#showStats(this.#stats.map((stat) => (stat.id === id ? { ...stat, value } : stat)));
  }

  /** Adds one entry of the journal as it will be at the end of the turn. */
  addEntry(id: string, whole: View['journal']): void {
    const place = (entry: { id: string }): number => whole.findIndex((each) => each.id === entry.id);
    const entries = [...this.#entries.filter((entry) => entry.id !== id), ...whole.filter((entry) => entry.id === id)];
    this.#showJournal(entries.sort((first, second) => place(first) - place(second)));
  }

  #showStats(stats: Stats): void {
    this.#stats = stats;
    for (const [index, { label, value, max }] of stats.entries()) {
      const element = this.meters.children[index] ?? this.meters.appendChild(meter());
      const [name, number, bar] = element.children;
      name?.replaceChildren(label);
      number?.replaceChildren(String(value));
      if (max === undefined) bar?.remove();
      else if (bar instanceof HTMLElement) {
        const attributes = {
          role: 'meter',
          'aria-label': label,
          'aria-valuemin': Math.min(0, value),
          'aria-valuemax': max,
          'aria-valuenow': value,
        };
        for (const [key, each] of Object.entries(attributes)) element.setAttribute(key, String(each));
        bar.style.setProperty('--share', String(Math.max(0, value / max)));
      }
    }
    this.#screen.style.setProperty('--fray', fall(stats, this.#opening).toFixed(2));
  }

  #showJournal(entries: View['journal']): void {
    this.#entries = entries;
    const items = entries.flatMap(({ label, text }) => [h('dt', {}, label), h('dd', {}, text)]);
    this.journal.replaceChildren(
      items.length > 0 ? h('dl', { class: 'entries' }, ...items) : h('p', { class: 'help' }, 'Nothing yet.'),
    );
  }
}
