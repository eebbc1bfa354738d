import { createEngine, kit } from '@emptydesk/core/authoring';
import { playthroughs } from '@emptydesk/core/fast-check';
import { checkLaws, explore } from '@emptydesk/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const { askNumber, askText, change, count, ending, goTo, menu, option, pick, random, roll, scene, set, text, vary } =
  kit;

const end = ending('End', 'Over.');
const choose = (...scripts) =>
  scene({
    ask: menu(
      'Well?',
      scripts.map((script, at) => option(`o${at}`, `O${at}`, [script])),
    ),
  });
const stuck = choose('Nothing happens.');
const tale = (start, { scenes = {}, ...rest } = {}) =>
  kit.story({ id: 'tale', title: 'Tale', start: 'start', scenes: { start, end, ...scenes }, ...rest });
const engineOf = (...stories) => createEngine(stories, { strict: true });
const kindsIn = ({ faults }) => faults.map(({ kind }) => kind);

function play(engine, story, { seed, actions, after }) {
  const earlier = after && play(engine, engine.stories.find(({ id }) => id === story).follows, after);
  return actions.reduce(
    (state, action) => engine.step(state, action)[0],
    engine.start({ seed, story, after: earlier })[0],
  );
}

/** Checks a story with no options, and replays the route to its first fault. */
function expectFault(kind, ...stories) {
  const engine = engineOf(...stories);
  const report = explore({ engine });
  const [{ route, message, scene: where }] = report.faults;
  expect([report.status, report.faults[0].kind]).toEqual(['failed', kind]);
  const replay = () => play(engine, report.story, route);
  if (kind !== 'trap') expect(replay).toThrow(message);
  else {
    expect(engine.view(replay()).prompt.id).toBe(where);
    expect(explore({ engine, from: replay() }).endings.filter((each) => each.route)).toEqual([]);
  }
  return report;
}

const oneOfMany = (size, odd) => Array.from({ length: size }, (_, at) => (at === size - 1 ? odd : goTo('end')));

describe('draws', () => {
  test.each([
    ['roll', roll('die', oneOfMany(2, goTo('ned')))],
    ['pick', (_, seed) => pick(seed, 'die', oneOfMany(2, goTo('ned')))],
    ['pick of 3,000', (_, seed) => pick(seed, 'die', oneOfMany(3000, goTo('ned')))],
  ])('a fault behind a %s is found, with a seed that shows it', (_, script) => {
    expect(expectFault('unknown-scene', tale(choose(script))).allSeeds).toBe(true);
  });

  const coins = (tosses, script) =>
    tale(
      choose([
        Array.from({ length: tosses }, (_, at) => roll(`coin${at}`, [change({ heads: +1 }), 'Tails.'])),
        ({ heads }) => heads === tosses && script,
        goTo('end'),
      ]),
      {
        variables: { heads: count({ max: tosses }) },
      },
    );

  test('so is one that needs twelve heads in a row', () => {
    expectFault('unknown-scene', coins(12, goTo('ned')));
  });

  test('a trap that one pick in 500 leads to is found', () => {
    expectFault(
      'trap',
      tale(
        choose((_, seed) => pick(seed, 'die', oneOfMany(500, goTo('stuck')))),
        { scenes: { stuck } },
      ),
    );
  });

  test('a pick is the same each time, so trying again is no way out', () => {
    expectFault('trap', tale(choose((_, seed) => pick(seed, 'door', ['Locked.', goTo('end')]))));
  });

  test('a roll deals every script, so trying again is', () => {
    const report = explore({
      engine: engineOf(tale(choose(roll('door', ['Locked.', 'Stuck.', 'Jammed.', goTo('end')])))),
    });
    expect(report).toMatchObject({ status: 'passed', allSeeds: true, assumptions: [] });
  });

  test('an ending that only some seeds reach passes, and one that none does fails', () => {
    const scenes = { rare: ending('Rare', 'Oh.') };
    const lucky = explore({ engine: engineOf(tale(choose(roll('die', oneOfMany(9, goTo('rare')))), { scenes })) });
    expect([lucky.status, lucky.endings.every(({ route }) => route)]).toEqual(['passed', true]);
    const never = (_, seed) => goTo(pick(seed, 'a', [1, 2]) === pick(seed, 'a', [2, 1]) ? 'rare' : 'end');
    expect(kindsIn(explore({ engine: engineOf(tale(choose(never), { scenes })) }))).toEqual(['unreached-ending']);
  });

  test('a roll of words alone keeps the count exact', () => {
    const report = explore({ engine: engineOf(tale(choose([roll('sky', ['Sun.', 'Rain.']), goTo('end')]))) });
    expect(report).toMatchObject({ status: 'passed', exact: true, allSeeds: true, states: 2 });
  });

  test('a seed narrows the check', () => {
    const engine = engineOf(tale(choose(roll('die', oneOfMany(2, goTo('ned'))))));
    const reports = [1, 2, 3, 4, 5, 6].map((seed) => explore({ engine, seed }));
    expect(new Set(reports.map(({ status, allSeeds }) => `${status} ${allSeeds}`))).toEqual(
      new Set(['passed false', 'failed false']),
    );
  });
});

describe('any other use of the seed', () => {
  test.each([
    ['random()', (seed) => random(seed, 'luck')() < 0.14],
    ['its text', (seed) => seed.endsWith('7')],
    ['a seed made from it', (seed) => pick(`${seed}!`, 'luck', [0, 0, 0, 0, 0, 0, 1])],
  ])('a trap behind %s is found, by checkLaws too', (_, isUnlucky) => {
    const story = tale(
      choose((_, seed) => goTo(isUnlucky(seed) ? 'stuck' : 'end')),
      { scenes: { stuck } },
    );
    expect(expectFault('trap', story).allSeeds).toBe(false);
    expect(checkLaws({ engine: engineOf(story), runs: 1 }).violations.map(({ law }) => law)).toEqual(['next-move']);
  });

  test('is an assumption, under which nothing is said to be out of reach', () => {
    const start = choose((_, seed) => goTo(random(seed, 'luck')() < 1e-6 ? 'rare' : 'end'));
    const { status, assumptions } = explore({
      engine: engineOf(tale(start, { scenes: { rare: ending('Rare', 'Oh.') } })),
    });
    expect([status, ...assumptions]).toEqual([
      'passed',
      expect.stringContaining('seeds were searched'),
      expect.stringContaining('"rare"'),
    ]);
  });

  test('a story may show its seed', () => {
    expect(explore({ engine: engineOf(tale(choose([(_, seed) => seed, goTo('end')]))) }).status).toBe('passed');
  });
});

describe('typed answers', () => {
  const asking = (rules, answer) => scene({ ask: askNumber('How many?', { samples: [5], ...rules }, answer) });
  const naming = (answer) => scene({ ask: askText('Name?', { samples: ['Sam'] }, answer) });
  const broken = choose(goTo('ned'));
  const named = { name: text('Sam') };

  test.each([
    [10, 'unknown-scene', { broken }],
    [0, 'trap', { broken: stuck }],
    [2, 'unknown-scene', { broken }],
  ])('play goes on from %i, in a small range', (odd, kind, scenes) => {
    const start = asking({ min: 0, max: 10 }, (value) => goTo(value === odd ? 'broken' : 'end'));
    expect(expectFault(kind, tale(start, { scenes })).assumptions).toEqual([]);
  });

  test('a number with no limit is tried past what its variable holds', () => {
    const start = asking({ min: 0 }, (guess) => [set({ guess }), goTo('end')]);
    expectFault('out-of-bounds', tale(start, { variables: { guess: count({ max: 10 }) } }));
  });

  test('a wide number is tried at the constants that it is compared with, and is an assumption', () => {
    const report = expectFault(
      'unknown-scene',
      tale(asking({ min: 0, max: 9999 }, (code) => goTo(code === 4711 ? 'ned' : 'end'))),
    );
    expect(report.assumptions).toEqual([expect.stringContaining('"start"')]);
  });

  test('an empty name reaches the next scene', () => {
    const next = choose([({ name }) => name[0].toUpperCase(), goTo('end')]);
    expectFault(
      'threw',
      tale(
        naming((name) => [set({ name }), goTo('next')]),
        { scenes: { next }, variables: named },
      ),
    );
  });

  test.each([
    (typed) => goTo(typed === 'keyboard' ? 'stuck' : 'end'),
    (typed) => goTo(['piano', 'organ'].includes(typed.toLowerCase()) ? 'stuck' : 'end'),
    (typed) => goTo(/^(a )?xyzzy$/i.test(typed) ? 'stuck' : 'end'),
  ])('a trap behind a word is found: %s', (answer) => {
    expectFault('trap', tale(naming(answer), { scenes: { stuck } }));
  });

  test('so is a fault behind a word that was stored', () => {
    const next = choose(({ name }) => goTo(name === 'Rumpel' ? 'ned' : 'end'));
    expectFault(
      'unknown-scene',
      tale(
        naming((name) => [set({ name }), goTo('next')]),
        { scenes: { next }, variables: named },
      ),
    );
  });
});

describe('a sequel', () => {
  const variables = { gold: count({ max: 9 }) };
  const first = tale(choose(change({ gold: +1 }), goTo('end')), { id: 'first', variables });
  const sequel = (script, carry = ({ variables: { gold } }) => ({ gold }), scenes = {}) =>
    tale(choose(script), { follows: 'first', carry, variables, scenes });

  test('is checked after all that the first story can hand on', () => {
    const { faults } = expectFault(
      'unknown-scene',
      sequel(({ gold }) => goTo(gold > 5 ? 'ned' : 'end')),
      first,
    );
    expect(faults[0].route.after.answers).toHaveLength(7);
  });

  test.each([
    ['unknown-scene', goTo('ned'), {}],
    ['trap', goTo('stuck'), { stuck }],
  ])('%s is found where one hand-over of 400 and a long way lead to it', (kind, bug, scenes) => {
    const wide = { gold: count({ max: 399 }), steps: count({ max: 300 }) };
    const rich = tale(choose(change({ gold: +1 }), goTo('end')), { id: 'first', variables: wide });
    const start = choose(change({ steps: +1 }), ({ gold }) => [
      gold === 390 && (({ steps }) => steps === 300 && bug),
      goTo('end'),
    ]);
    const carry = ({ variables: { gold } }) => ({ gold });
    const report = expectFault(kind, tale(start, { follows: 'first', carry, variables: wide, scenes }), rich);
    expect([report.faults[0].route.after.answers.length, report.assumptions]).toEqual([391, []]);
  });

  test('fails if it cannot hold what is carried', () => {
    expectFault(
      'out-of-bounds',
      sequel(goTo('end'), ({ variables: { gold } }) => ({ gold: gold * 2 })),
      first,
    );
  });

  test('may have an ending that needs an earlier game', () => {
    const story = sequel(({ gold }) => goTo(gold === 9 ? 'rich' : 'end'), undefined, { rich: ending('Rich', 'Oh.') });
    expect(explore({ engine: engineOf(story, first) })).toMatchObject({ status: 'passed', assumptions: [] });
  });

  test('breaks a law after an earlier game, which the violation carries', () => {
    const engine = engineOf(
      sequel(({ gold }) => goTo(gold > 5 ? 'ned' : 'end')),
      first,
    );
    const { violations } = checkLaws({ engine });
    expect(violations).toMatchObject([{ law: 'total', after: { actions: { length: 7 } } }]);
    const [{ seed, actions, after }] = JSON.parse(JSON.stringify(violations));
    expect(checkLaws({ engine, seed, actions, after })).toMatchObject({
      turns: 1,
      violations: [{ law: 'total', after }],
    });
    expect(checkLaws({ engine, seed, actions }).status).toBe('passed');
  });

  test('is searched for traps after the earlier game that checkLaws is given', () => {
    const engine = engineOf(
      sequel(({ gold }) => goTo(gold === 1 ? 'stuck' : 'end'), undefined, { stuck }),
      first,
    );
    const game = (...ids) => ({ seed: '1', actions: ids.map((id) => ({ type: 'choose', id })) });
    const after = game('o0', 'o1');
    expect(checkLaws({ engine, after, runs: 1 }).violations).toMatchObject([{ law: 'next-move', after }]);
    expect(checkLaws({ engine, after: game('o1') }).status).toBe('passed');
    expect(() => checkLaws({ engine, after: game('o0') })).toThrow('do not reach an ending of first');
    expect(() => checkLaws({ engine, story: 'first', after })).toThrow('does not follow another');
  });

  test('says so if the first story is not there', () => {
    expect(explore({ engine: engineOf(sequel(goTo('end'))) }).assumptions).toEqual([
      expect.stringContaining('on its own'),
    ]);
  });
});

test.each([
  () => goTo(Math.random() < 0.05 ? 'ned' : 'end'),
  () => goTo(Math.random() < 2 ? 'ned' : 'end'),
  () => goTo(Date.now() < 0 ? 'ned' : 'end'),
  () => [`It is ${new Date().getHours()} o’clock.`, goTo('end')],
])('a story that is not pure fails: %s', (script) => {
  const before = [Math.random, Date];
  expect(explore({ engine: engineOf(tale(choose(script, goTo('end')))) }).faults).toMatchObject([
    { kind: 'impure', route: { answers: ['1'] } },
  ]);
  expect([Math.random, Date]).toEqual(before);
});

describe('something outside the story that play changes', () => {
  const faultsOf = (...scripts) => explore({ engine: engineOf(tale(choose(...scripts, goTo('end')))) }).faults;

  test('is a fault if another function reads it, in checkLaws too', () => {
    let hasKey = false;
    const bag = [];
    const take = () => {
      hasKey = true;
      bag.push('key');
    };
    const start = choose(take, () => (hasKey || bag.includes('key')) && goTo('end'));
    const engine = engineOf(tale(start));
    expect(explore({ engine }).faults).toMatchObject(
      ['hasKey', 'bag'].map((name) => ({ kind: 'impure', scene: 'start', message: expect.stringContaining(name) })),
    );
    expect(checkLaws({ engine, runs: 1 }).violations.map(({ law }) => law)).toEqual(['pure']);
  });

  test('is a fault if a turn does not play the same twice', () => {
    let knocks = 0;
    expect(faultsOf(() => (++knocks > 1 ? 'Again.' : 'Knock.'))).toMatchObject([
      { kind: 'impure', message: expect.stringContaining('"knocks"'), route: { answers: ['1'] } },
    ]);
  });

  test('is no fault if it is a cache, or is the function’s own', () => {
    let text = '';
    let other = null;
    const cached = () => {
      if (!text) text = 'Slow.';
      other ??= 'Slower.';
      return text;
    };
    const own = ({ ...rest }) => {
      let sum = 0;
      for (const each of [1, 2]) sum += each;
      rest.sum = sum;
      return `sum = ${sum}`;
    };
    expect(faultsOf(cached, () => other, own)).toEqual([]);
  });
});

test.each([
  ['a placeholder in a later alternative', vary('v', ['One.', ['Hi $', '{name}'].join('')]), ['malformed']],
  ['undefined', () => `Hi ${[][0]}.`, ['malformed']],
  ['NaN', () => `You have ${Number('x')} coins.`, ['malformed']],
  ['Infinity', () => `Each gets ${50 / [].length} coins.`, ['malformed']],
  ['an object', () => `You take ${{}}.`, ['malformed']],
  ['those words as prose', [() => 'That is undefined behaviour.', 'It says NaN, he says.', 'Infinity Pool'], []],
  ['a fixed date', () => `It is ${new Date(2020, 1, 1).getFullYear()}.`, []],
])('text with %s', (_, script, kinds) => {
  expect(kindsIn(explore({ engine: engineOf(tale(choose(script, goTo('end')))) }))).toEqual(kinds);
});

test('a playthrough that meets a trap says how to replay it', () => {
  const engine = engineOf(tale(choose(goTo('stuck')), { scenes: { stuck } }));
  expect(() => fc.sample(playthroughs({ engine }), { seed: 1, numRuns: 1 })).toThrow(
    /"seed":"\d+","actions":\[\{"type":"choose"/,
  );
});

test('a default check finds a bug that is planted behind any source of variety', () => {
  const gates = {
    roll: (size, bug) => choose(roll('die', oneOfMany(2 + (size % 6), bug))),
    pick: (size, bug) => choose((_, seed) => pick(seed, 'die', oneOfMany(2 + size, bug))),
    number: (size, bug) =>
      scene({ ask: askNumber('?', { min: 0, max: 50, samples: [50] }, (n) => (n === size ? bug : goTo('end'))) }),
    word: (_, bug) =>
      scene({ ask: askText('?', { samples: ['no'] }, (word) => (word === 'sesame' ? bug : goTo('end'))) }),
    timer: (_, bug) => scene({ ask: choose(goTo('end')).ask, seconds: 5, timeout: bug }),
    carried: (size, bug) => choose(({ gold }) => (gold === 1 + (size % 9) ? bug : goTo('end'))),
  };
  const bugs = { 'unknown-scene': goTo('ned'), 'out-of-bounds': set({ gold: 10 }), trap: goTo('stuck') };
  const variables = { gold: count({ max: 9 }) };
  const first = tale(choose(change({ gold: +1 }), goTo('end')), { id: 'first', variables });
  const plan = fc.tuple(
    fc.constantFrom(...Object.keys(gates)),
    fc.constantFrom(...Object.keys(bugs)),
    fc.nat(40),
    fc.integer({ min: 1, max: 4 }),
  );
  const isFound = fc.property(plan, ([gate, kind, size, depth]) => {
    const rooms = Array.from({ length: depth }, (_, at) => [
      `room${at}`,
      choose('You wait.', goTo(at + 1 < depth ? `room${at + 1}` : 'gate'), goTo('end')),
    ]);
    const scenes = {
      ...Object.fromEntries(rooms),
      gate: gates[gate](size, bugs[kind]),
      ...(kind === 'trap' && { stuck }),
    };
    const sequel = gate === 'carried' && { follows: 'first', carry: ({ variables: { gold } }) => ({ gold }) };
    expectFault(kind, tale(choose(goTo('room0')), { scenes, variables, ...sequel }), first);
  });
  fc.assert(isFound, { seed: 1, numRuns: 40 });
});
