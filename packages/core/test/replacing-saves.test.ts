import { createEngine, kit } from '@emptydesk/core/authoring';
import { describe, expect, test } from 'vitest';
import { ENGINE, FakeFrontEnd, FakeStore, tale } from './front-end';

const AUTOSAVE = 'autosaves/tale';
const playing = (options) => new FakeFrontEnd(options).play();
const withFiles = () => Object.assign(new FakeStore(), { hasFiles: true });
const scenesIn = (store) =>
  Object.fromEntries([...store.keys()].flatMap((key) => (key === 'endings' ? [] : [[key, store.sceneIn(key)]])));

describe('a named save', () => {
  test('is replaced by a later turn of its game, also after it is loaded', () => {
    const { store } = playing().type('Wait', '/save mine', 'Sum', '/save mine');
    const game = playing({ store }).type('Continue', '/load mine', '45', '/save mine');
    expect([scenesIn(store), game.last('say').text]).toEqual([
      { [AUTOSAVE]: 'word', 'saves/mine': 'word' },
      expect.stringMatching(/^Saved over the earlier one/),
    ]);
  });

  test('is copied before another game takes its name, even one with the same seed', () => {
    const game = new FakeFrontEnd().play({ seed: 7 }).type('Sum', '/save mine', '45');
    game.play({ seed: 7, how: 'new' }).type('Run', '/save mine');
    expect(scenesIn(game.store)).toMatchObject({ 'saves/mine': 'door', 'saves/tale-1': 'word', 'saves/tale-2': 'sum' });
    expect(game.text).toContain('The save that had this name has been kept. To go back to it, type /load tale-2');
  });
});

describe('a save file', () => {
  test.each([
    ['a finished game', (store) => playing({ store, mirror: 'files/f.json' }).type('End'), 'out'],
    [
      'another story’s game',
      (store) => new FakeFrontEnd({ store }).play({ story: 'other' }).type('Run', '/save f.json'),
      'door',
    ],
  ])('that holds %s is copied by the mirror and by /save', (_, fill, scene) => {
    for (const [options, answers] of [
      [{ mirror: 'files/f.json' }, ['Sum']],
      [{}, ['Sum', '/save f.json']],
    ]) {
      const game = playing({ store: fill(withFiles()).store, ...options }).type(...answers);
      expect(scenesIn(game.store)).toMatchObject({ 'files/f.json': 'sum', 'files/f.json.bak': scene });
      expect(game.text).toContain('The game that was in f.json has been kept as f.json.bak');
    }
  });

  test('that was loaded goes on with no copy, until a restart', () => {
    const { store } = playing({ store: withFiles() }).type('Sum', '/save f.json');
    const game = new FakeFrontEnd({ store, mirror: 'files/f.json' });
    game.controls.load(store.get('files/f.json'));
    expect(game.type('45').store.has('files/f.json.bak')).toBe(false);
    expect(scenesIn(game.type('/restart').store)).toMatchObject({ 'files/f.json': 'hall', 'files/f.json.bak': 'word' });
  });
});

test('a save that loses something to an edit is kept as it was, once', () => {
  const engine = createEngine([
    tale('tale', { variables: { nerve: kit.stat('Nerve', { max: 5 }), hasKey: kit.flag(), gold: kit.flag() } }),
  ]);
  const { store } = playing({ engine }).type('Sum');
  const before = store.get(AUTOSAVE);
  const game = new FakeFrontEnd({ store }).play({ how: 'continue' });
  new FakeFrontEnd({ store }).play({ how: 'continue' }).type('45');
  expect([game.notices, [...store.keys()], store.get('saves/tale-1')]).toEqual([
    [expect.stringMatching(/kept as it was before the story changed.*\/load tale-1$/)],
    [AUTOSAVE, 'saves/tale-1'],
    before,
  ]);
});

describe('a save that is too large to open', () => {
  const padded = (size) => ({
    ...ENGINE,
    serialize: (state) =>
      JSON.stringify({
        ...JSON.parse(ENGINE.serialize(state)),
        pad: ENGINE.view(state).prompt?.id === 'hall' ? '' : 'x'.repeat(size),
      }),
  });

  test('is never written, or said to be', () => {
    const game = playing({ engine: padded(2 ** 20), store: withFiles(), mirror: 'files/f.json' }).type(
      'Wait',
      'Sum',
      '/save',
    );
    expect(scenesIn(game.store)).toEqual({ [AUTOSAVE]: 'hall', 'files/f.json': 'hall' });
    expect([game.last('say').text, ...game.notices]).toEqual(
      Array(3).fill(expect.stringMatching(/would not open again.*over 1 MiB/)),
    );
  });

  test('only with its unread turn is written without that', () => {
    const game = playing({ engine: padded(600_000), marksRead: true }).type('Sum', '45');
    expect([game.notices, game.store.sceneIn(AUTOSAVE)]).toEqual([[], 'word']);
  });
});

describe('two games of one story', () => {
  function twoTabs() {
    const tabStore = new FakeStore();
    const first = playing({ tabStore }).type('Wait');
    new FakeFrontEnd({ store: first.store }).play({ how: 'continue' }).type('Run');
    return { first, reloaded: () => new FakeFrontEnd({ store: first.store, tabStore }).play({ how: 'continue' }) };
  }

  test('leave the autosave to the one that was played last, and a copy stays a copy', () => {
    const { first } = twoTabs();
    first.type('Sum').controls.keepCopy();
    expect(first.type('45').notices).toEqual([expect.stringMatching(/^Another game.*\/load tale-other-1$/)]);
    expect(scenesIn(first.store)).toEqual({ [AUTOSAVE]: 'word', 'saves/tale-other-1': 'door', 'saves/tale-1': 'sum' });
  });

  test('each keep their own through a reload', () => {
    const { first, reloaded } = twoTabs();
    expect([reloaded().at, scenesIn(first.store)]).toEqual(['hall', { [AUTOSAVE]: 'hall', 'saves/tale-1': 'door' }]);
  });

  const { ending, goTo, menu, option, scene, set, story, text } = kit;
  const letter = (id) => option(id, id, ({ trail }) => set({ trail: trail + id }));
  const engine = createEngine([
    story({
      id: 'tale',
      title: 'Tale',
      start: 'a',
      variables: { trail: text('', 200) },
      scenes: {
        a: scene({ ask: menu('?', [letter('x'), letter('y'), option('end', 'End', goTo('end'))]) }),
        end: ending('End', []),
      },
    }),
  ]);
  const turnIn = (save) => {
    const { seed, scene, variables } = JSON.parse(save).state;
    return `${seed} ${scene} ${variables.trail}`;
  };
  const turnsIn = (store, keys) => [...store].flatMap(([key, save]) => (keys.test(key) ? turnIn(save) : []));

  test('that take turns need one copy between them, and are told once', () => {
    const store = new FakeStore();
    const games = [1, 2].map((seed) => new FakeFrontEnd({ engine, store }).play({ seed }));
    for (let turn = 0; turn < 10; turn++) games[turn % 2].type('x');
    expect(turnsIn(store, /./)).toEqual(['2 a xxxxx', '1 a xxxxx']);
    expect(games.map(({ notices }) => notices.length)).toEqual([1, 1]);
  });

  test.each(Array.from({ length: 40 }, (_, seed) => seed))(
    'lose no turn, however they interleave (seed %i)',
    (seed) => {
      const draw = kit.random(String(seed), 'interleaving');
      const any = (items) => items[Math.floor(draw() * items.length)];
      const store = withFiles();
      if (seed % 2 === 0) store.delete = undefined;
      let gamesBegun = 0;
      const begin = (game) => game.play({ seed: `game-${gamesBegun++}`, how: 'new' }).type('x');
      const games = [0, 1].map(() => begin(new FakeFrontEnd({ engine, store, mirror: 'files/f.json' })));
      const turnOf = (game) => turnIn(game.controls.game().save);
      const left = [];
      const savedByName = new Map();
      for (let move = 0; move < 40; move++) {
        const game = any(games);
        const answer = any(['x', 'x', 'y', 'y', 'End', '/save', 'begin']);
        if (answer === 'begin') {
          left.push(turnOf(game));
          begin(game);
        } else game.type(answer);
        if (answer === '/save') savedByName.set(game.controls.game().seed, turnOf(game));
        const latest = [...left, ...games.map(turnOf)];
        expect(turnsIn(store, /^files/)).toEqual(expect.arrayContaining(latest));
        expect(turnsIn(store, /saves/)).toEqual(expect.arrayContaining([...latest, ...savedByName.values()]));
        if (/^[xy]$/.test(answer) && game.at === 'a') expect(turnIn(store.get(AUTOSAVE))).toBe(turnOf(game));
      }
    },
  );
});
