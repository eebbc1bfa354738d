import { createEngine } from '@emptydesk/core/authoring';
import { describe, expect, test } from 'vitest';
import { FakeFrontEnd, FakeStore, tale } from './front-end';

const AUTOSAVE = 'autosaves/tale';
const playing = (options) => new FakeFrontEnd(options).play();
const storeAtTheSum = () => playing().type('Sum').store;
const record = (format, fields) => JSON.stringify({ format: `emptydesk-${format}`, version: 1, ...fields });

describe('the autosave', () => {
  test('is offered next time, and goes on where it was', () => {
    const game = playing({ store: storeAtTheSum() });
    expect([game.at, game.text]).toEqual(['continue', expect.stringContaining('unfinished game. Nerve 4/5')]);
    expect(game.type('Continue').at).toBe('sum');
  });

  test('shows again a turn that was cut short, and applies nothing twice', () => {
    const { store } = playing({ defaults: {} }).pass(1000).type('Wait');
    const game = new FakeFrontEnd({ store }).play({ how: 'continue' });
    expect(game.text).toMatch(/NOTHING\.\n\[-1 NERVE\]\nA key\./);
    expect(game.last('prompt').status).toBe('Nerve 3/5');
    expect(new FakeFrontEnd({ store }).play({ how: 'continue' }).text).not.toContain('A key.');
  });

  test('of a game with no answer is not offered or kept', () => {
    const game = playing({ store: playing().store });
    expect([game.at, game.notices, game.controls.saves()]).toEqual(['hall', [], []]);
  });

  test('of a game that has ended is not offered, and is kept', () => {
    const game = playing({ store: playing().type('End').store });
    expect([game.at, game.notices, game.store.sceneIn('saves/tale-1')]).toEqual([
      'hall',
      ['Your finished game has been kept. To go back to it, type /load tale-1'],
      'out',
    ]);
  });

  test('shows a turn again until a front end that marks what is read has marked it', () => {
    const { store, controls } = playing({ marksRead: true }).type('Wait', '/hint');
    const reopened = () => new FakeFrontEnd({ store: new FakeStore(store) }).play({ how: 'continue' }).text;
    expect(reopened()).toContain('A key.');
    controls.markRead();
    expect(reopened()).not.toContain('A key.');
  });

  test('is set aside by a new game, once, and can be loaded', () => {
    const game = playing({ store: storeAtTheSum() }).type('New game');
    expect(game.notices).toEqual(['Your unfinished game has been kept. To go back to it, type /load tale-1']);
    expect(game.type('/load tale-1').at).toBe('sum');
    expect(game.type('/restart').controls.saves()).toMatchObject([{ name: 'tale-1' }]);
  });

  test('with another seed is asked about, where it would have been continued', () => {
    const { store } = new FakeFrontEnd().play({ seed: 7 }).type('Sum');
    const at = (seed) => new FakeFrontEnd({ store }).play({ seed, how: 'continue' }).at;
    expect([at(7), at(undefined), at(8)]).toEqual(['sum', 'sum', 'continue']);
  });

  test('that is damaged is asked about, and kept', () => {
    const game = playing({ store: new FakeStore([[AUTOSAVE, '{"cut']]) });
    expect([game.text, game.store.get(AUTOSAVE)]).toEqual([expect.stringContaining('cut short'), '{"cut']);
    expect([game.type('1').store.get('saves/tale-1'), game.store.sceneIn(AUTOSAVE)]).toEqual(['{"cut', 'hall']);
  });

  test('that cannot be written gives one notice, and play goes on', () => {
    const game = playing().type('Sum');
    game.store.broken = /./;
    expect(game.type('45', '/undo', '45').at).toBe('word');
    expect(game.notices).toEqual(['Your progress is not being saved in autosaves/tale. The disk is full.']);
    expect(game.store.sceneIn(AUTOSAVE)).toBe('sum');
  });

  test('that cannot be set aside stays where it is, and is never said to be kept', () => {
    const game = playing().type('Sum');
    game.store.broken = /^saves/;
    game.type('/restart', 'Run');
    expect(game.notices[0]).toMatch(/could not be stored.*disk is full/);
    expect([game.text.includes('has been kept'), game.store.sceneIn(AUTOSAVE)]).toEqual([false, 'sum']);
    expect(game.type('/load tale-1').at).toBe('sum');
  });

  test('is copied to the mirror', () => {
    expect(playing({ mirror: 'files/game.json' }).type('Sum').store.sceneIn('files/game.json')).toBe('sum');
  });

  test('is the game in hand while the player is asked whether to continue', () => {
    const game = playing({ store: storeAtTheSum() });
    game.controls.keepCopy();
    expect([game.store.sceneIn('saves/tale-1'), game.controls.game().save]).toEqual(['sum', game.store.get(AUTOSAVE)]);
  });
});

describe('/save and /load', () => {
  test('work by name, in any case, and suggest a name that was mistyped', () => {
    const game = playing().type('Sum', '/save Early', '45', '/load EARLY');
    expect([game.at, game.store.sceneIn('saves/early')]).toEqual(['sum', 'sum']);
    expect(game.type('/load erly').text).toMatch(/no save of that name\.\nDid you mean \/load early\?/);
  });

  test('keep each story’s save of one name', () => {
    const game = playing().type('Sum', '/save');
    game.play({ story: 'other' }).type('Run', '/save', 'Go', '/load');
    expect([game.at, game.controls.saves().map(({ name, about }) => [name, ...about])]).toEqual([
      'door',
      [
        ['quick', 'The tale', '40 + 5?', 'Nerve 4/5'],
        ['quick-other', 'The other', 'Quick?', 'Nerve 4/5'],
        ['other-1', 'The other', 'Out', 'Nerve 4/5'],
      ],
    ]);
    expect(game.play({ how: 'new' }).type('/load').at).toBe('sum');
  });

  test.each([
    ['a name that is not allowed', '/save a*b', /up to 64 letters/],
    ['a full store', '/save full', /disk is full/],
    ['something else in the way', '/save essay', /has been left alone/],
  ])('say only what happened with %s', (_, command, message) => {
    const game = playing({ store: new FakeStore([['saves/essay', 'My essay']]) });
    game.store.broken = /full/;
    expect(game.type(command).last('say')).toMatchObject({ tone: 'error', text: expect.stringMatching(message) });
    expect([...game.store].filter(([key]) => key !== AUTOSAVE)).toEqual([['saves/essay', 'My essay']]);
  });

  test('list no save of a story that is not here', () => {
    const { store } = playing().type('/save');
    expect(new FakeFrontEnd({ store, engine: createEngine([tale('third')]) }).controls.saves()).toEqual([]);
  });
});

test('a former store is read, and never written', () => {
  const formerStore = playing().type('End', '1', '/save', 'Sum').store;
  const before = [...formerStore];
  const game = playing({ formerStore }).type('Continue', '45');
  expect([game.store.sceneIn(AUTOSAVE), game.type('/load').at]).toEqual(['word', 'hall']);
  expect([game.controls.shelf()[0].found.length, [...formerStore]]).toEqual([1, before]);
});

describe('settings', () => {
  const stored = (text, options) => new FakeFrontEnd({ store: new FakeStore([['settings', text]]), ...options });

  test('open from the terminal’s first format and from the page’s', () => {
    const terminal = { fast: true, speed: 2, plain: true, timers: false, color: false };
    expect(stored(record('settings', terminal)).controls.settings()).toMatchObject(terminal);
    const page = { speed: 'slow', size: 'huge', theme: 'dark', timers: 'off', distortion: 'off' };
    expect(stored(record('web-settings', page)).controls.settings()).toMatchObject({
      ...{ ...page, speed: 0.55, fast: false },
      ...{ timers: false, distortion: false },
    });
  });

  test('remember what is changed, and not what is overridden', () => {
    const game = stored(record('web-settings', { size: 'huge' }), { overrides: { timers: false } });
    game.controls.change({ speed: 3 });
    expect(JSON.parse(game.store.get('settings'))).toEqual(
      JSON.parse(record('settings', { size: 'huge', speed: 3, fast: false })),
    );
    expect(game.controls.settings()).toMatchObject({ timers: false, speed: 3 });
  });

  test('that a story asks for take effect at once, and are remembered', () => {
    const game = playing({ defaults: {} }).pass(1000).type('Fast');
    expect([game.at, JSON.parse(game.store.get('settings')).fast]).toEqual(['hall', true]);
  });
});

test.each([
  ['settings', '{"speed":', /cut short/],
  ['settings', record('settings', { speed: 0 }), /"speed" has a value that it cannot take/],
  ['settings', record('web-settings', { size: 'vast' }), /"size"/],
  ['endings', record('endings', { found: { tale: 'out' } }), /"found"/],
])('a record of %s that holds %s is set aside, and later changes are kept', (key, text, cause) => {
  const { notices, store } = playing({ store: new FakeStore([[key, text]]) }).type('Fast', 'End');
  expect([notices, store.get(`saves/damaged-${key}-1`)]).toEqual([
    [expect.stringMatching(cause), expect.stringContaining(`kept as saves/damaged-${key}-1`)],
    text,
  ]);
  const later = new FakeFrontEnd({ store, defaults: {} });
  expect([later.controls.settings().fast, later.controls.shelf()[0].found.length, later.notices]).toEqual([
    true,
    1,
    [],
  ]);
});

test('a record from a newer release is named once, and never written over', () => {
  const text = record('endings', { version: 2 });
  const game = playing({ store: new FakeStore([['endings', text]]) }).type('End');
  expect([game.notices, game.store.get('endings')]).toEqual([[expect.stringMatching(/newer version/)], text]);
});

test('the shelf has each story’s art, endings and unfinished game, whichever game found them', () => {
  const first = playing();
  new FakeFrontEnd({ store: first.store }).play({ story: 'other' }).type('End');
  expect(first.type('End', '1', 'Sum').controls.shelf()).toMatchObject([
    { id: 'tale', art: ['/\\'], found: [{ id: 'out' }], canContinue: true },
    { id: 'other', found: [{ id: 'out' }], canContinue: false },
  ]);
});

describe('a story that follows another', () => {
  const engine = createEngine([
    tale(),
    tale('sequel', { follows: 'tale', carry: ({ variables }) => ({ nerve: variables.nerve - 1 }) }),
  ]);

  test('is offered at the ending, after the usual keys, and a reload shows its opening', () => {
    const game = playing({ engine }).type('Wait', 'End');
    expect(game.last('prompt').text).toMatch(/3\. Quit\n4\. Play what comes next: The sequel$/);
    expect([game.type('4').last('game').story, game.last('prompt').status]).toEqual(['sequel', 'Nerve 2/5']);
    expect(new FakeFrontEnd({ engine, store: game.store }).play({ story: 'sequel', how: 'continue' }).text).toContain(
      'TALE',
    );
  });

  test('if it follows itself, starts afresh when it is given a seed', () => {
    const engine = createEngine([tale('tale', { follows: 'tale', carry: () => ({ nerve: 1 }) })]);
    const { store } = new FakeFrontEnd({ engine }).play().type('5');
    const nerve = (seed) =>
      new FakeFrontEnd({ engine, store }).play({ seed, how: 'new' }).last('status').stats[0].value;
    expect([nerve(undefined), nerve(7)]).toEqual([1, 4]);
  });

  const newSequel = (store) => new FakeFrontEnd({ engine, store }).play({ story: 'sequel', how: 'new' });

  test('says which game it follows, and opening an old finished game does not change that', () => {
    const game = playing({ engine }).type('Wait', 'Wait', 'End', '/save old', 'New game', 'End', '/load old');
    const sequel = newSequel(game.store);
    expect([sequel.last('prompt').status, sequel.notices]).toEqual([
      'Nerve 3/5',
      [
        expect.stringMatching(
          /^This follows your game of The tale \(Out · Nerve 4\/5 · Seed: \w+\)\. To follow another/,
        ),
      ],
    ]);
  });

  test('follows an old game from then on, once the player has gone on from its ending', () => {
    const game = playing({ engine }).type('Wait', 'Wait', 'End', '/save old', 'New game', 'End', '/load old', '4');
    expect([game.last('prompt').status, newSequel(game.store).last('prompt').status]).toEqual([
      'Nerve 1/5',
      'Nerve 1/5',
    ]);
  });

  test.each([
    ['Continue', 'sum', 'Nerve 4/5'],
    ['New game', 'hall', 'Nerve 2/5'],
  ])('that was begun before the first was finished asks once which to play: %s', (answer, at, status) => {
    const { store } = new FakeFrontEnd({ engine }).play({ story: 'sequel' }).type('Sum');
    playing({ engine, store }).type('Wait', 'End');
    const reopened = () => new FakeFrontEnd({ engine, store }).play({ story: 'sequel', how: 'continue' });
    const game = reopened();
    expect([game.at, game.notices]).toEqual(['continue', [expect.stringMatching(/^You have finished The tale since/)]]);
    expect([game.type(answer).at, game.last('prompt').status, reopened().at]).toEqual([at, status, at]);
  });

  test('starts after the last finished game in a later sitting, and on a restart', () => {
    const { store } = playing({ engine }).type('Wait', 'End', 'New game');
    const game = new FakeFrontEnd({ engine, store }).play({ story: 'sequel' });
    expect([game.last('prompt').status, game.type('Wait', '/restart').last('prompt').status]).toEqual([
      'Nerve 2/5',
      'Nerve 2/5',
    ]);
    expect(new FakeFrontEnd({ engine }).play({ story: 'sequel' }).last('prompt').status).toBe('Nerve 4/5');
  });
});

describe('/transcript', () => {
  test('has the game so far, undistorted, without what was undone', () => {
    const { name, content } = playing().type('1', 'Sum', '/undo', '/transcript').last('download');
    expect([name, content]).toEqual([
      'tale-transcript.txt',
      expect.stringMatching(/A long hall\.\n\nWhere\?\n> Wait\n\nNothing\.\n\n\[-1 NERVE\]/),
    ]);
    expect(content).not.toContain('A sum.');
  });

  test('goes to a new file each time, in a store that has files', () => {
    const store = Object.assign(new FakeStore([['files/tale-transcript.txt', 'Mine']]), { hasFiles: true });
    expect(playing({ store }).type('/transcript').text).toContain('is in files/tale-transcript-2.txt');
    expect([store.get('files/tale-transcript.txt'), store.get('files/tale-transcript-2.txt')]).toEqual([
      'Mine',
      expect.stringContaining('A long hall.'),
    ]);
  });
});
