import { createEngine, kit } from '@emptydesk/core/authoring';
import { checkLaws, explore } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { Game } from './play';

const {
  change,
  comeBack,
  cycle,
  ending,
  flag,
  goTo,
  menu,
  option,
  rich,
  roll,
  say,
  scene,
  set,
  stat,
  talk,
  vary,
  visit,
} = kit;

const engineOf = (scenes, more = {}) =>
  createEngine(
    [
      kit.story({
        id: 'tiny',
        title: 'Tiny',
        start: 'a',
        variables: { n: stat('N', { max: 3 }) },
        scenes: { ...scenes, end: ending('End', []) },
        ...more,
      }),
    ],
    { strict: true },
  );
const gameOf = (scenes, more, seed = 1) => new Game({ seed }, engineOf(scenes, more));
const OUT = option('out', 'Out', goTo('end'));
const hub = (script) => ({ a: scene({ ask: menu('?', [option('go', 'Go', script), OUT]) }) });
const said = (game) => game.last.flatMap(({ plain }) => plain ?? []).join(' ');
const outputOf = (script) => gameOf(hub(script)).type('1').last[0];
const faultsOf = (scenes) => explore({ engine: engineOf(scenes) }).faults.map(({ kind, scene }) => `${kind} ${scene}`);

test('a bare string is a paragraph of narration, asterisks and all', () => {
  expect(outputOf(['', 'A *b*.'])).toEqual({ type: 'say', tone: 'narration', text: 'A *b*.', plain: 'A *b*.' });
});

describe('rich', () => {
  const spansOf = (text) =>
    text.spans.map((span) => `${span.emphasis ? 'e' : ''}${span.strong ? 's' : ''}:${span.text}`);

  test.each([
    [rich`It was *not* ${'*Sam*'}.`, [':It was ', 'e:not', ': *Sam*.']],
    [rich`**No**, *${'her'} **now***`, ['s:No', ':, ', 'e:her ', 'es:now']],
    [rich`2 * 3 is ${6}${'*'}`, [':2 * 3 is 6*']],
    [rich`A *${rich`b **c**`}*`, [':A ', 'e:b ', 'es:c']],
  ])('gives spans that join up to the text: %#', (text, spans) => {
    expect([spansOf(text), text.text]).toEqual([spans, spans.map((span) => span.replace(/^\w*:/, '')).join('')]);
  });

  test('goes in any line', () => {
    expect(outputOf(say('Jo', rich`*No.*`))).toMatchObject({
      text: 'Jo: No.',
      plain: 'No.',
      spans: [{ text: 'No.', emphasis: true }],
    });
  });

  test.each([
    [rich`An *open star`, /never closed/],
    [rich('text'), /before backticks/],
  ])('names a mistake: %#', (text, message) => {
    expect(() => outputOf(say('Jo', text))).toThrow(message);
  });
});

test('a picture and a sound have text for a front end that knows neither', () => {
  expect([
    outputOf(kit.picture('a.png', 'A pier.', ['~~'])),
    outputOf(kit.sound('a.mp3', 'Gulls.', { loop: true })),
  ]).toEqual([
    { type: 'picture', text: 'A pier.', src: 'a.png', art: ['~~'] },
    { type: 'sound', text: 'Gulls.', src: 'a.mp3', loop: true },
  ]);
});

describe('talk', () => {
  const pier = (first = {}) => ({
    a: talk(
      'Hello.',
      { ...first, Ask: ['Two coins.', { Pay: change({ n: 1 }), Haggle: 'No.' }, 'He nods.'], Wait: 'Silence.' },
      'You board.',
      { 座る: [], 立つ: 'Wind.' },
      goTo('end'),
    ),
  });

  test.each([
    [['Ask', 'Pay', '座る'], 'Hello. Two coins. He nods. You board.'],
    [['Ask', 'Haggle', '立つ'], 'Hello. Two coins. No. He nods. You board. Wind.'],
    [['Wait', '1'], 'Hello. Silence. You board.'],
  ])('nests and rejoins: %j', (answers, text) => {
    const game = gameOf(pier()).type(...answers);
    expect([game.at, game.shown.flatMap(({ plain }) => plain ?? []).join(' ')]).toEqual(['end', text]);
  });

  test('names each question for its first option, and look repeats the lines before it', () => {
    const game = gameOf(pier()).type('Ask').send({ type: 'look' });
    expect([game.at, said(game), faultsOf(pier())]).toEqual(['a--pay', 'Two coins.', []]);
  });

  test('takes menus, typed questions and visits, and goes on after each', () => {
    const scenes = {
      a: talk(
        menu('Which?', [
          option('one', 'One', ['One.', { Deep: 'Deep.' }]),
          option('no', 'No', { when: ({ n }) => n > 0 }, []),
        ]),
        kit.askText('Name?', { samples: ['x'] }, (name) => `Hi ${name}.`),
        visit('shop'),
        'Back.',
        goTo('end'),
      ),
      shop: scene({ ask: menu('Buy?', [option('no', 'No', comeBack())]) }),
    };
    const game = gameOf(scenes).type('One', 'Deep', 'Jo', 'No');
    expect([game.at, game.shown.flatMap(({ plain }) => plain ?? []).join(' ')]).toEqual([
      'end',
      'One. Deep. Hi Jo. Back.',
    ]);
    expect(faultsOf(scenes)).toEqual(['unreached-option a']);
  });

  test('that never leaves is a trap', () => {
    expect(faultsOf({ a: talk('Hi.', { Yes: 'Good.' }) })).toEqual(['trap a', 'unreached-ending end']);
  });

  test('keeps a save when an option is added, and starts again if the question has gone', () => {
    const game = gameOf(pier()).type('Ask');
    const at = (scenes) =>
      engineOf(scenes).view(engineOf(scenes).deserialize(game.engine.serialize(game.state))).prompt.id;
    expect([at(pier({ Leave: { Really: goTo('end') } })), at({ a: talk({ Bye: goTo('end') }) })]).toEqual([
      'a--pay',
      'a',
    ]);
  });
});

describe('visit', () => {
  const town = {
    a: scene({
      enter: 'Square.',
      ask: menu('?', [option('shop', 'Shop', visit('shop')), option('on', 'On', visit('shop', 'b'))]),
    }),
    b: scene({ enter: 'Road.', ask: menu('?', [option('shop', 'Shop', visit('shop')), OUT]) }),
    shop: scene({
      ask: menu('?', [
        option('back', 'Back', comeBack()),
        option('till', 'Till', visit('till')),
        option('flee', 'Flee', goTo('a')),
      ]),
    }),
    till: scene({ enter: ['Ding.', comeBack()] }),
  };

  test('comes back to whichever scene called, through a save and through other visits', () => {
    const game = gameOf(town).type('On', 'Back');
    expect([game.at, said(game)]).toEqual(['b', 'Road.']);
    game.type('Shop', 'Till').state = game.engine.deserialize(game.engine.serialize(game.state));
    expect([game.at, game.type('Back').at, said(game)]).toEqual(['shop', 'b', '']);
  });

  test('stays bounded when it is left by goTo, and keeps the laws', () => {
    const engine = engineOf(town);
    expect([explore({ engine }).status, checkLaws({ engine, runs: 10 }).violations]).toEqual(['passed', []]);
  });

  test('is needed before comeBack', () => {
    expect(faultsOf(hub(comeBack()))).toEqual(['malformed a']);
  });
});

describe('text that varies', () => {
  const heard = (script, count, seed) => {
    const game = gameOf(hub(script), {}, seed);
    return Array.from({ length: count }, () => said(game.type('1'))).join('');
  };

  test('stays on its last, or goes round', () => {
    expect([heard(vary('x', [...'abc']), 5), heard(cycle('x', [...'abc']), 5)]).toEqual(['abccc', 'abcab']);
  });

  test('by a roll deals each script in every pass, in an order that the seed fixes', () => {
    const rolls = [1, 1, 2, 3, 4].map((seed) => heard(roll('x', [...'abcd']), 8, seed));
    expect([rolls[0] === rolls[1], new Set(rolls).size]).toEqual([true, 4]);
    expect(rolls.flatMap((each) => each.match(/..../g)).map((pass) => [...pass].sort().join(''))).toEqual(
      Array(10).fill('abcd'),
    );
  });

  test('is repeated by look as it was said', () => {
    const scenes = {
      a: scene({ enter: vary('x', ['First.', 'Again.']), ask: menu('?', [option('go', 'Go', goTo('a')), OUT]) }),
    };
    const game = gameOf(scenes);
    expect([said(game.send({ type: 'look' })), said(game.type('1').send({ type: 'look' }))]).toEqual([
      'First.',
      'Again.',
    ]);
  });

  test('adds no states if it is only words, and is searched if it does more', () => {
    expect(explore({ engine: engineOf(hub(roll('x', ['a', say('Jo', 'b')]))) }).states).toBe(2);
    expect(faultsOf(hub(vary('x', ['a', 'b', goTo('nowhere')])))).toEqual(['unknown-scene a']);
  });
});

describe('a menu', () => {
  const door = option(
    'door',
    'Door',
    { when: ({ n }) => n > 0, locked: ({ n }) => `needs 1, has ${n}`, once: true },
    [],
  );
  const scenes = {
    a: scene({
      ask: menu('?', [door, option('up', 'Up', { once: true }, change({ n: 1 }))], {
        otherwise: ['No more.', goTo('end')],
      }),
    }),
  };

  test('shows a locked option with its reason, and refuses it', () => {
    const game = gameOf(scenes);
    expect(game.last[0]).toMatchObject({
      text: '?\n- Door (needs 1, has 0)\n2. Up',
      prompt: { options: [{ key: '2' }], locked: [{ label: 'Door', reason: 'needs 1, has 0' }] },
    });
    expect(['1', 'door'].map((typed) => game.type(typed).last[0].text)).toEqual(
      Array(2).fill('Door (needs 1, has 0). Type 2.'),
    );
  });

  test('takes its way out when no option is left', () => {
    const game = gameOf(scenes).type('Up', 'Door');
    expect([said(game), game.at, faultsOf(scenes)]).toEqual(['No more.', 'end', []]);
  });
});

describe('a save of a story that has been edited', () => {
  const draft = (variables, rules = { once: true }) =>
    engineOf({ a: scene({ ask: menu('?', [option('go', 'Go', rules, change({ n: 3 })), OUT]) }) }, { variables });
  const n = (max) => stat('N', { max });
  const first = draft({ n: n(3), old: flag() });
  const save = first.serialize(new Game({ seed: 1 }, first).type('Go').state);

  test.each([
    ['a new variable', draft({ n: n(3), old: flag(), added: stat('Added', { start: 2, max: 2 }) }), [3, 2], undefined],
    ['a variable removed', draft({ n: n(3) }), [3], '"a detail of your game"'],
    ['a narrower range', draft({ n: n(2), old: flag() }), [2], '"N"'],
    ['another kind of variable', draft({ n: n(3), old: kit.oneOf('x', 'y') }), [3], '"a detail of your game"'],
    ['a `once` removed', draft({ n: n(3), old: flag() }, {}), [3], '"Go"'],
  ])('opens with %s, and says what was dropped', (_, engine, stats, dropped) => {
    const state = engine.deserialize(save);
    const warnings = (from) =>
      engine.step(from, { type: 'look' })[1].flatMap(({ tone, text }) => (tone === 'warning' ? text : []));
    expect([engine.view(state).stats.map(({ value }) => value), warnings(state)]).toEqual([
      stats,
      dropped ? [expect.stringContaining(dropped)] : [],
    ]);
    expect([
      engine.deserialize(engine.serialize(state)),
      warnings(engine.step(state, { type: 'input', text: '2' })[0]),
    ]).toEqual([state, []]);
  });

  test('is still corrupt if it is damaged and the story is the same', () => {
    expect(() => first.deserialize(save.replace('"n":3', '"n":4'))).toThrow(
      expect.objectContaining({ code: 'corrupt' }),
    );
    expect(() => first.deserialize(save.replace(',"old":false', ''))).toThrow('"old" is missing');
  });
});

describe('a story that follows another', () => {
  const story = (id, more) =>
    kit.story({
      id,
      title: id,
      start: 'a',
      variables: { n: stat('N', { max: 3 }) },
      scenes: { ...hub(set({ n: 2 })), end: ending('End', []) },
      ...more,
    });
  const carry = ({ ending, variables }) => ({ n: ending === 'end' ? variables.n + 1 : 0 });
  const engine = createEngine([story('one'), story('two', { follows: 'one', carry }), story('three')]);
  const finished = new Game({ seed: 1 }, engine).type('Go', 'Out').state;
  const startOf = (id, after) => engine.view(engine.start({ seed: 1, story: id, after })[0]).stats[0].value;

  test('starts with what it carries over, and any other ignores it', () => {
    expect([startOf('two', finished), startOf('two'), startOf('three', finished), engine.stories[1].follows]).toEqual([
      3,
      0,
      0,
      'one',
    ]);
  });

  test('refuses a game that is not finished', () => {
    expect(() => startOf('two', engine.start({ seed: 1 })[0])).toThrow(RangeError);
  });
});

test('a menu with renumber has no gaps, and takes the numbers that it shows', () => {
  const { option, goTo } = kit;
  const options = [
    option('a', 'A', { when: () => false }, []),
    option('b', 'B', { when: () => false, locked: 'shut' }, []),
    option('c', 'C', goTo('end')),
  ];
  const scenes = { hall: kit.scene({ ask: kit.menu('?', options, { renumber: true }) }), end: kit.ending('End', []) };
  const engine = createEngine([kit.story({ id: 'a', title: 'A', start: 'hall', scenes })]);
  const [state, output] = engine.start({ seed: 1 });
  expect(output[0].text).toBe('?\n- B (shut)\n2. C');
  expect(['3', '2'].map((text) => engine.step(state, { type: 'input', text })[1][0].type)).toEqual([
    'rejected',
    'ending',
  ]);
});
