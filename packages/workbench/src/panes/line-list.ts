import { h } from '@emptydesk/web/internal';

/** The browser lays out only the blocks that are near the screen. */
const ROWS_PER_BLOCK = 100;
const ROWS_PER_PAGE = 20;

export type Mark = 'shown' | 'never' | 'undecided';

export interface Note {
  readonly kind: 'fault' | 'error' | 'warning' | 'allowed' | 'why';
  readonly text: string;
}

/** What is known of each row, by its number from 1. */
export interface Verdicts {
  readonly marks: ReadonlyMap<number, Mark>;
  readonly notes: ReadonlyMap<number, readonly Note[]>;
}

export const SIGNS: Readonly<Record<Mark, string>> = { shown: '✓', never: '✕', undecided: '?' };
const NOTE_NAMES: Readonly<Record<Note['kind'], string>> = {
  fault: 'Fault: ',
  error: 'Error: ',
  warning: 'Warning: ',
  allowed: 'Allowed: ',
  why: '',
};

function styleOf(line: string): string {
  if (/^\s*=/.test(line)) return 'knot';
  return /^\s*(\/\/|~|VAR |CONST |LIST |INCLUDE |EXTERNAL )/.test(line) ? 'code' : '';
}

/** Lines with their marks, as a list box: the arrows move through it, and Enter or a click picks one. */
export function createLineList(onPick: (number: number) => void) {
  const element = h('div', { class: 'lines', role: 'listbox', tabindex: 0, 'aria-label': 'Lines' });
  let rows: HTMLElement[] = [];
  let drawnNotes = new Map<number, string>();
  let current = 0;

  function rowOf(text: string, index: number): HTMLElement {
    const sign = h('span', { class: 'sign' });
    return h(
      'div',
      { id: `line-${index + 1}`, class: 'line', role: 'option' },
      h('span', { class: 'number' }, String(index + 1)),
      sign,
      h('span', { class: `text ${styleOf(text)}`, dir: 'auto' }, text),
    );
  }

  function setLines(lines: readonly string[]): void {
    const { scrollTop } = element;
    rows = lines.map(rowOf);
    drawnNotes = new Map();
    const blocks = Array.from({ length: Math.ceil(rows.length / ROWS_PER_BLOCK) }, (_, block) =>
      h(
        'div',
        { class: 'block', role: 'presentation' },
        ...rows.slice(block * ROWS_PER_BLOCK, (block + 1) * ROWS_PER_BLOCK),
      ),
    );
    element.replaceChildren(...blocks);
    element.scrollTop = scrollTop;
    element.removeAttribute('aria-activedescendant');
  }

  function setVerdicts({ marks, notes }: Verdicts): void {
    for (const [index, row] of rows.entries()) {
      const mark = marks.get(index + 1);
      if (row.dataset.mark === (mark ?? '')) continue;
      row.dataset.mark = mark ?? '';
      row.children[1]?.replaceChildren(
        mark ? h('span', { role: 'img', 'aria-label': mark, title: mark }, SIGNS[mark]) : '',
      );
    }
    for (const number of new Set([...drawnNotes.keys(), ...notes.keys()])) {
      const own = notes.get(number) ?? [];
      const row = rows[number - 1];
      if (!row || drawnNotes.get(number) === JSON.stringify(own)) continue;
      drawnNotes.set(number, JSON.stringify(own));
      const made = own.map(({ kind, text }) =>
        h('span', { class: `note ${kind}` }, h('b', {}, NOTE_NAMES[kind]), text),
      );
      row.replaceChildren(...[...row.children].slice(0, 3), ...made);
    }
  }

  function select(number: number, block: ScrollLogicalPosition = 'nearest'): void {
    rows[current - 1]?.removeAttribute('aria-selected');
    current = Math.max(1, Math.min(number, rows.length));
    const row = rows[current - 1];
    if (!row) return;
    row.setAttribute('aria-selected', 'true');
    element.setAttribute('aria-activedescendant', row.id);
    row.scrollIntoView({ block });
    // The blocks that have just come near the screen take their true heights, which moves the row.
    requestAnimationFrame(() => requestAnimationFrame(() => row.scrollIntoView({ block })));
  }

  element.onclick = ({ target }) => {
    const row = target instanceof Element ? target.closest<HTMLElement>('.line') : null;
    if (!row || getSelection()?.isCollapsed === false) return;
    select(rows.indexOf(row) + 1);
    onPick(current);
  };
  element.onkeydown = (event) => {
    const moves: Readonly<Record<string, number>> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: ROWS_PER_PAGE,
      PageUp: -ROWS_PER_PAGE,
      Home: -rows.length,
      End: rows.length,
    };
    const move = moves[event.key];
    if (move !== undefined) select(current + move);
    else if ((event.key === 'Enter' || event.key === ' ') && current > 0) onPick(current);
    else return;
    event.preventDefault();
  };

  return { element, setLines, setVerdicts, select };
}
