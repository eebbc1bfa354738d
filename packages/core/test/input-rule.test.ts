import { createEngine, kit } from '@emptydesk/core/authoring';
import { describe, expect, test } from 'vitest';
import { FakeFrontEnd, tale } from './front-end';
import { answersIn, hurriedTurns, SCENES } from './hurried-player';

/** A front end with a box to type in. With `hasButtons`, the box is closed at a menu until something is typed. */
class Keyboard extends FakeFrontEnd {
  draft = '';

  constructor({ hasButtons = false, ...options } = {}) {
    super({ defaults: {}, hasButtons, ...options });
    this.hasButtons = hasButtons;
    this.play();
  }

  key(key, more) {
    const seen = this.cues.length;
    const isShortcut = this.hasButtons && this.draft === '' && this.last('turn').next.kind === 'choice';
    const isMeant = this.controls.press({ key, draft: this.draft, isShortcut, ...more });
    for (const cue of this.cues.slice(seen)) if (cue.type === 'typed') this.draft += cue.keys;
    if (isMeant && key === 'Enter') this.type(this.draft).draft = '';
    else if (isMeant) this.draft += key;
    return this;
  }

  keys(text, ms = 100) {
    for (const key of text) this.pass(ms).key(key === '\n' ? 'Enter' : key);
    return this;
  }
}

const tiny = (scenes) => {
  const made = new Function('kit', `const { ${Object.keys(kit)} } = kit; return { ${scenes}, end: ending('End', []) }`);
  return createEngine([tale('tale', { start: 'a', scenes: made(kit) })]);
};
const atHall = (options) => new Keyboard(options).pass(5000);

describe.each([false, true])('with hasButtons %j', (hasButtons) => {
  test('a player with random timing gives just the answers that were meant', () => {
    for (let seed = 0; seed < 100; seed++) {
      const game = new Keyboard({ engine: tiny(SCENES), hasButtons });
      const turns = hurriedTurns(seed, { turns: 9, hurries: [' '], ms: 2000 });
      for (const { key, wait } of turns.flatMap(({ presses }) => presses)) game.pass(wait).key(key);
      expect([seed, answersIn(game.text)]).toEqual([seed, turns.map(({ answer }) => answer)]);
    }
  });

  test.each([
    ['a label', 'Run\n', 'door'],
    ['a number and Enter', '4\n', 'door'],
    ['a number alone', '4', 'hall'],
    ['a number twice, and Enter', '44\n', 'hall'],
    ['letters that begin no label', 'jkl;r\n', 'hall'],
  ])('%s, typed before a menu, leads to %s', (_, keys, at) => {
    const game = new Keyboard({ hasButtons }).keys(keys, 10).pass(5000);
    expect([game.at, game.draft, game.all('rejected')]).toEqual([at, '', []]);
  });

  test('both digits of an early number count', () => {
    const options =
      "Array.from({ length: 12 }, (_, at) => option('o' + at, 'Door', narrate('Got [' + (at + 1) + ']')))";
    const engine = tiny(`a: scene({ enter: 'Twelve doors.', ask: menu('Which?', ${options}) })`);
    expect(answersIn(new Keyboard({ engine, hasButtons }).keys('12\n', 10).text)).toEqual(['12']);
  });
});

test('Spaces that hurry never land in the box, and those in an answer do', () => {
  expect(atHall().type('Sum').pass(5000).type('45').keys('   a b').draft).toBe('a b');
});

test.each([
  ['held', { isRepeat: true }],
  ['pressed again', {}],
])('the number that picked an option does not begin a name when it is %s', (_, more) => {
  const engine = tiny([
    `a: scene({ ask: menu('?', [option('go', 'Go', goTo('word'))]) })`,
    SCENES[1].replace(/enter.*\], /, ''),
  ]);
  const game = new Keyboard({ engine, hasButtons: true }).key('1');
  for (let count = 0; count < 40; count++) game.pass(50).key('1', more);
  expect([game.at, game.draft, game.keys('Sam').draft]).toEqual(['word', '', 'Sam']);
});

test.each([
  [120, false],
  [400, true],
])('a tap %i ms after a menu appears by itself counts: %j', (ms, counts) => {
  const game = new Keyboard();
  while (game.at !== 'hall') game.pass(1);
  expect(game.pass(ms).controls.press({ x: 5, y: 5 })).toBe(counts);
});

test('two thumbs that hurry pick nothing', () => {
  const game = new Keyboard();
  const taps = [0, 200, 0, 200].map((x) => game.pass(150).controls.press({ x, y: 5, isTouch: true }));
  expect([game.at, taps.includes(true)]).toEqual(['hall', false]);
});

describe('a sentence to remember', () => {
  test('outlasts letters that were mashed before it, and they are not its answer', () => {
    const game = atHall().type('Card', '').keys('asdf1jkl;qw', 80);
    expect([game.at, game.draft, game.pass(1000).keys('A word\n').last('turn').echo]).toEqual(['flash', '', 'A word']);
  });

  test.each([' ', '\n', 'a'])('waits behind its pause while %j goes on hurrying', (key) => {
    const game = atHall().type('Card').keys(key.repeat(5), 100);
    expect([game.at, game.pass(1000).keys(key).at]).toEqual(['wait', 'flash']);
  });

  test('does not swallow a command', () => {
    expect(atHall().type('Card').keys('/undo\n').text).toContain('Undone');
  });

  test('is not answered by an Enter just after it goes, and is by a later one', () => {
    const game = atHall().type('Card', '', '').pass(3400);
    expect([game.key('Enter').at, game.pass(1000).key('Enter').pass(5000).at]).toEqual(['word', 'after-ending']);
  });

  test.each([
    [100, true],
    [2000, false],
  ])('with timers off, and ended after %i ms, is left in the text: %j', (ms, isLeft) => {
    const game = atHall({ overrides: { timers: false } }).type('Card', '', '');
    game.pass(ms).key('Enter');
    expect([game.at, game.last('say').text === 'A word']).toEqual(['word', isLeft]);
  });
});

test('a slow word that a clock interrupts does not land in the next box', () => {
  expect(atHall().type('Run').pass(10_000).keys('Going\n', 600).draft).toBe('');
});
