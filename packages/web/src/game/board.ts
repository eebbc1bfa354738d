import type { Board, Mark } from '@emptydesk/core';
import type { Messages } from '@emptydesk/core/player';
import { button, h } from '../dom';

const KEY_ROWS = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
/** Best first. */
const MARKS: readonly Mark[] = ['correct', 'present', 'absent'];
/** Each mark has a sign as well as a colour. */
const SIGNS: Readonly<Record<Mark, string>> = { correct: '✓', present: '↔', absent: '✕' };

function tile(letter: string, mark?: Mark): HTMLElement {
  return h('span', { class: `tile ${mark ?? 'blank'}` }, letter, mark && h('small', {}, SIGNS[mark]));
}

/** A guess as a row of tiles. */
export function tileRow({ guess, marks }: Board['rows'][number]): HTMLElement {
  return h('div', { class: 'tiles' }, ...[...guess].map((letter, index) => tile(letter, marks[index])));
}

function bestMark({ rows }: Board, letter: string): Mark | undefined {
  const marks = rows.flatMap(({ guess, marks }) => marks.filter((_, index) => guess[index] === letter));
  return MARKS.find((mark) => marks.includes(mark));
}

/** The grid and its keyboard. Both work on the text of `input`. `onEdit` is given the row that is being typed. */
export function boardFor(
  board: Board,
  input: HTMLInputElement,
  words: Messages,
  onEdit: (row: HTMLElement) => void,
): HTMLElement {
  const pending = Array.from({ length: board.tries - board.rows.length }, () => h('div', { class: 'tiles pending' }));
  const draw = (): void => {
    for (const [index, row] of pending.entries()) {
      const letters = index === 0 ? [...input.value.toUpperCase()] : [];
      row.replaceChildren(...Array.from({ length: board.length }, (_, at) => tile(letters[at] ?? '')));
    }
  };
  const edit = (text: string): void => {
    if (!text.startsWith('/')) input.value = text.slice(0, board.length);
    draw();
    if (pending[0]?.isConnected) onEdit(pending[0]);
  };
  const letterKey = (letter: string): HTMLElement => {
    const mark = bestMark(board, letter);
    const attributes = {
      class: `key ${mark ?? ''}`,
      'aria-label': mark ? `${letter} ${words.mark(mark)}` : letter,
      tabindex: '-1',
    };
    return button(
      attributes,
      () => edit(input.value + letter),
      letter,
      mark && h('small', { 'aria-hidden': 'true' }, SIGNS[mark]),
    );
  };
  const rows = KEY_ROWS.map((letters) => h('div', {}, ...[...letters].map(letterKey)));
  rows
    .at(-1)
    ?.append(button({ class: 'key wide', tabindex: '-1' }, () => edit(input.value.slice(0, -1)), words.delete));
  const keyboard = h('div', { class: 'keyboard', role: 'group', 'aria-label': words.letters }, ...rows);
  // A tap on a key leaves the focus in the input, where Enter sends the guess.
  keyboard.onmousedown = (event) => event.preventDefault();
  input.oninput = () => edit(input.value);
  edit(input.value);
  const key = MARKS.map((mark) => `${SIGNS[mark]} ${words.mark(mark)}`).join('   ');
  const grid = h(
    'div',
    { class: 'grid', 'aria-hidden': 'true' },
    ...board.rows.map(tileRow),
    ...pending,
    h('p', { class: 'help' }, key),
  );
  return h('div', { class: 'board' }, grid, keyboard);
}
