import { createEngine, kit } from '@emptydesk/core/authoring';
import { messagesWith } from '@emptydesk/core/player';
import { describe, expect, test } from 'vitest';
import { FakeFrontEnd, tale } from './front-end';

const instant = (options) => new FakeFrontEnd(options).play();
/** A game at its first prompt, whose text is typed out. */
const typed = (options) => instant({ defaults: {}, ...options }).pass(5000);
const TAP = { x: 100, y: 100 };

describe('text', () => {
  test.each([
    [1, 108 + 300],
    [2, 54 + 150],
  ])('at speed %i takes 18 ms a character and 300 ms after a paragraph', (speed, ms) => {
    const game = typed({ overrides: { speed } }).type('Sum');
    expect([game.pass(ms - 1).at, game.last('reveal').share, game.pass(1).at]).toEqual(['text', 1, 'sum']);
  });

  test.each([{ overrides: { fast: true } }, { overrides: { plain: true } }, { mode: 'still' }])(
    'is instant with %j',
    (options) => {
      expect([typed(options).type('Sum').at, typed(options).all('reveal')]).toEqual(['sum', []]);
    },
  );

  test('is hurried by one key as far as the next wait, which never answers', () => {
    const game = typed().type('Card');
    expect([game.controls.press({ key: '1' }), game.at]).toEqual([false, 'wait']);
  });

  test('keeps the stats and the journal in step with it', () => {
    const game = typed().type('Wait');
    const status = () => [game.last('status').stats[0].value, game.last('status').journal.length];
    expect([status(), status(game.pass(500)), status(game.pass(500))]).toEqual([
      [4, 0],
      [3, 0],
      [3, 1],
    ]);
    expect(game.last('status').fall).toBe(0.25);
  });

  test.each([
    [{}, 'NOTHING.'],
    [{ distortion: false }, 'Nothing.'],
    [{ plain: true }, 'Nothing.'],
  ])('with %j has the thought %s', (overrides, text) => {
    expect(instant({ overrides }).type('Wait').all('say')).toContainEqual(
      expect.objectContaining({ tone: 'thought', text }),
    );
  });

  test.each([
    ['/hint', 'no hint'],
    ['/stats', 'Seed'],
    ['/save', 'Saved'],
  ])('is not cut short by %s, while it appears or at a wait', (command, reply) => {
    const game = typed().type('Card', command, command);
    expect([game.text.split(reply).length, game.at]).toEqual([3, 'wait']);
    game.controls.press({ key: ' ' });
    expect(game.at).toBe('flash');
  });

  test('of the opening is not skipped by an undo', () => {
    expect(instant({ defaults: {} }).type('/undo').text).toMatch(/A long hall\.[\s\S]*nothing to undo/);
  });
});

test('each turn has a number, so that an undo takes back only its own lines', () => {
  const turns = instant().type('Wait', '/hint', 'Sum', '/undo', 'nope').all('turn');
  expect(turns.map(({ number, echo }) => `${number}${echo}`)).toEqual(['0', '1Wait', '1', '2Sum', '1', '1nope']);
});

describe('a prompt’s clock', () => {
  test('counts down, and neither a hint nor a refusal buys time', () => {
    const game = instant().type('Run').pass(3500).type('/hint').pass(500).type('nope');
    expect([game.last('countdown').label, game.pass(5999).at, game.pass(1).at]).toEqual([
      'Time remaining: 6',
      'door',
      'word',
    ]);
  });

  test('starts again after an undo', () => {
    expect(instant().type('Run').pass(9000).type('Go', '/undo').last('countdown').label).toBe('Time remaining: 10');
  });

  test('stands still while it is held', () => {
    const game = instant().type('Run').pass(2500);
    game.controls.hold(true);
    game.pass(60_000).controls.hold(false);
    expect([game.pass(7499).at, game.pass(1).at]).toEqual(['door', 'word']);
  });

  test('stops and starts as timers are turned off and on', () => {
    const game = instant().type('Run').pass(4000);
    game.controls.change({ timers: false });
    expect([game.last('countdown').label, game.pass(60_000).at]).toEqual(['', 'door']);
    game.controls.change({ timers: true });
    expect([game.last('countdown').label, game.pass(6000).at]).toEqual(['Time remaining: 6', 'word']);
  });

  test.each([{ timers: false }, { plain: true }])(
    'can be run out by a player with %j, who is told how',
    (overrides) => {
      const game = instant({ overrides }).type('Run');
      expect([game.at, game.last('say').text]).toEqual(['door', expect.stringContaining('/timeout')]);
      expect(game.type('/timeout').at).toBe('word');
    },
  );

  test('is offered once to a player who turns timers off at the question', () => {
    const game = instant().type('Run').pass(4000);
    game.controls.change({ timers: false });
    game.controls.change({ speed: 2 });
    expect([game.at, game.text.match(/\/timeout/g)]).toEqual(['door', ['/timeout']]);
    expect(game.type('/timeout').at).toBe('word');
  });

  test('is offered as a button, for just as long as timers are off', () => {
    const game = instant({ hasButtons: true }).type('Run');
    const offers = [false, true, false].map((timers) => {
      game.controls.change({ timers });
      return game.last('countdown').offer;
    });
    expect(offers).toEqual(['Let the time run out', undefined, 'Let the time run out']);
    expect(game.text).not.toContain('/timeout');
  });

  test('starts again if the story refuses its running out', () => {
    const hall = kit.scene({ ask: kit.menu('?', [kit.option('a', 'A', [])]), seconds: 5, timeout: kit.refuse('No.') });
    const game = instant({ engine: createEngine([tale('tale', { scenes: { hall } })]) }).pass(11_000);
    expect([game.all('rejected').length, game.last('countdown').label]).toEqual([2, 'Time remaining: 4']);
  });

  test('leaves no timer once the game is stopped', () => {
    const game = instant().type('Run');
    const running = game.timers.size;
    game.controls.stop();
    expect([running, game.timers.size]).toEqual([1, 0]);
  });

  test('that runs out lets nothing meant for it answer the next question', () => {
    const game = instant().type('Run').pass(10_000);
    const pressed = ['G', 'o', 'Enter'].map((key) => game.pass(300).controls.press({ key, draft: 'Go' }));
    expect([...pressed, game.pass(1000).controls.press({ key: 'x' })]).toEqual([false, false, false, true]);
  });
});

describe('a flash', () => {
  const atTheCard = (options) => instant(options).type('Card', '');

  test('stays for its seconds, whatever is pressed to hurry', () => {
    const game = atTheCard();
    for (const gesture of [{ key: ' ' }, { key: 'Enter' }, TAP]) game.pass(999).controls.press(gesture);
    expect([game.at, game.pass(3).at]).toEqual(['flash', 'word']);
  });

  test('goes as soon as its answer is begun, and that key is kept', () => {
    const game = atTheCard().pass(2900);
    expect([game.controls.press({ key: 'A' }), game.at]).toEqual([true, 'word']);
  });

  test('waits for the reader when timers are off, and counts once they are on', () => {
    const game = atTheCard({ overrides: { timers: false } }).pass(60_000);
    expect(game.last('wait').label).toBe('Press Enter when you have it');
    game.controls.change({ timers: true });
    expect([game.at, game.pass(3000).at]).toEqual(['flash', 'word']);
  });
});

describe('a gesture', () => {
  test.each([
    ['taps 450 ms apart', TAP, 450],
    ['1 again and again', { key: '1' }, 200],
    ['a steady Enter', { key: 'Enter' }, 800],
  ])('in a run of %s never answers, and does after a rest', (_, gesture, ms) => {
    const game = typed().type('End');
    const pressed = Array.from({ length: 20 }, () => game.pass(pressedAfter(ms, game)).controls.press(gesture));
    expect([pressed.includes(true), game.at, game.pass(2100).controls.press(gesture)]).toEqual([
      false,
      'after-ending',
      true,
    ]);
  });

  /** The first press comes while the text is still appearing. */
  const pressedAfter = (ms, game) => (game.at === 'text' ? 1 : ms);

  test.each([
    [{ key: ' ' }, { key: '1' }],
    [TAP, { x: 100, y: 200 }],
  ])('that hurried, %j, does not slow a different one', (hurry, answer) => {
    const { controls } = typed().type('Wait');
    expect([controls.press(hurry), controls.press(answer)]).toEqual([false, true]);
  });

  test.each([
    ['a double click', TAP, { ...TAP, isRepeat: true }, false],
    ['a double tap', { ...TAP, isTouch: true }, { x: 105, y: 95, isTouch: true }, false],
    ['a held key', { key: '1' }, { key: '1', isRepeat: true }, false],
    ['a terminal’s held Enter', { key: 'Enter', draft: '1' }, { key: 'Enter' }, false],
    ['one key pressed twice', { key: '1' }, { key: '1' }, true],
    ['two separate clicks', TAP, TAP, true],
  ])('that is %s may answer twice: %j', (_, first, second, twice) => {
    const game = instant();
    expect([game.controls.press(first), game.type('Wait').pass(150).controls.press(second)]).toEqual([true, twice]);
  });

  test('that begins a typed answer early is kept, with all that follows', () => {
    const { controls } = typed().type('Sum');
    const keys = [{ key: '4' }, { key: '4' }, { key: 'Enter', draft: '44' }];
    expect(keys.map(controls.press)).toEqual([true, true, true]);
    expect(typed().type('Sum').controls.press({ key: 'x' })).toBe(false);
  });
});

test('in a batch nothing waits or is timed, and play stops at the ending', () => {
  const game = instant({ mode: 'batch', defaults: {} });
  expect([game.type('Run').timers.size, game.type('/undo', 'Card').at, game.type('x').at]).toEqual([0, 'word', 'quit']);
});

test('an ending that has been loaded shows Undo as locked, so that the keys stay', () => {
  const game = instant({ store: instant().type('End', '/save').store }).type('/load');
  expect(game.last('prompt').prompt).toMatchObject({ options: [{ key: '2' }, { key: '3' }], locked: [{ key: '1' }] });
});

test('a story that replaces every message leaves no English in play', () => {
  const blank = (words) =>
    Object.fromEntries(
      Object.entries(words).map(([key, value]) => [
        key,
        { string: '§', function: () => '§' }[typeof value] ?? blank(value),
      ]),
    );
  const { duel, goTo, mathsQuiz, scene, wordle } = kit;
  const scenes = {
    a: scene({ ask: mathsQuiz({ onAnswer: () => kit.setting('fast', true), onFinish: () => goTo('b') }) }),
    b: scene({ ask: wordle({ label: '§', word: () => 'AAAAA', onResult: () => goTo('c') }) }),
    c: scene({
      ask: duel({
        opponent: () => ({ name: '§', strength: 1, moves: ['open'] }),
        tell: () => [],
        onRound: () => [],
        onWin: goTo('d'),
      }),
    }),
    d: kit.ending('§', []),
  };
  const engine = createEngine([
    tale('tale', { messages: blank(messagesWith()), start: 'a', scenes, variables: {}, journal: {} }),
  ]);
  const game = instant({ engine }).type(
    '/undo',
    '/hint',
    '?',
    '1,000',
    '1',
    '/stats',
    '/save',
    '/load ?',
    '/?',
    '1',
    '1',
  );
  game.type('?', 'BBBBB', 'BBBBB', 'AAAAA', '/hint', '9', '/restart', '/load', '/load tale-1', '1', '/hint', '9');
  expect([game.at, game.text.match(/[a-z]+/g)]).toEqual(['after-ending', null]);
});

test('a change that its stat has no room for says that the stat is full, or empty', () => {
  const nudge = (id, nerve) => kit.option(id, id, kit.change({ nerve }));
  const hall = kit.scene({ ask: kit.menu('Which?', [nudge('up', +1), nudge('down', -3)]) });
  const engine = createEngine([tale('tale', { scenes: { hall } })]);
  const shown = new FakeFrontEnd({ engine }).play().type('1', '1', '2', '2').all('stat');
  expect(shown.map(({ text }) => text)).toEqual([
    '[+1 NERVE]',
    '[+1 NERVE] (full)',
    '[-3 NERVE]',
    '[-3 NERVE] (empty)',
  ]);
});

test('an entry that a change takes away leaves the journal then, and not at the end of the turn', () => {
  const journal = { calm: kit.entry({ label: 'Calm', text: 'So far.', when: ({ nerve }) => nerve > 3 }) };
  const scare = kit.option('scare', 'Scare', [kit.change({ nerve: -1 }), kit.pause()]);
  const engine = createEngine([
    tale('tale', { journal, scenes: { hall: kit.scene({ ask: kit.menu('?', [scare]) }) } }),
  ]);
  const game = new FakeFrontEnd({ engine }).play();
  expect(game.last('status').journal).toHaveLength(1);
  expect([game.type('1').at, game.last('status').journal]).toEqual(['wait', []]);
});

test('an answer that starts with two slashes is echoed with one, and waits for its question like any other', () => {
  const game = new FakeFrontEnd({ defaults: {} }).play().pass(5000).type('Sum').pass(5000).type('45', '//x');
  expect(game.pass(5000).at).toBe('word');
  expect(game.type('//x').last('turn').echo).toBe('/x');
});
