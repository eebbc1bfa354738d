import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from './command';
import { checked, project } from './project';

const INK = `VAR coins = 3
LIST bag = rope, lamp
-> hub
== hub
+ {coins > 0} [Buy]
  ~ coins -= 2
  ~ bag += lamp
  -> hub
* [Mourn] -> funeral
+ [Ana] -> ana_speaks
+ {coins > 10} [Rich] -> palace
+ [Go] -> END
== funeral
Rain.
-> hub
== ana_speaks
Hello.
-> hub
== palace
Gold.
-> END`;

const KIT = `export default ({ story, scene, ending, menu, option, goTo, change, count }) => story({
  id: 'shop', title: 'Shop', start: 'shop', variables: { coins: count({ max: 3 }) },
  scenes: {
    shop: scene({ ask: menu('Well?', [
      option('earn', 'Earn', change({ coins: 1 })),
      option('go', 'Go', ({ coins }) => goTo(coins > 1 ? 'rich' : 'home')),
      option('fly', 'Fly', { when: ({ coins }) => coins > 5 }, goTo('sky')),
    ]) }),
    sky: scene({ enter: goTo('moon') }),
    home: ending('Home'), rich: ending('Very Rich'), moon: ending('Moon'),
  },
});`;

const verdictsOf = ({ rules }) => rules.map(({ verdict }) => verdict);

function reached(cwd, ...args) {
  const { status: exit, stdout } = run(['reach', ...args, '--json'], { cwd });
  return { exit, ...JSON.parse(stdout) };
}

test('a rule in ink speaks of variables, visits and lists, and its route replays', () => {
  const always = { Debt: 'coins >= 0', Dead: 'not (funeral && ana_speaks > 1)', Rope: 'bag !? rope', Hub: 'hub' };
  const cwd = project({ 'a.ink': INK, 'emptydesk.json': { always } });
  const report = checked(cwd, 'a.ink');
  expect([report.exit, verdictsOf(report), report.lines.total]).toEqual([1, ['broken', 'broken', 'holds', 'holds'], 8]);
  const { route, message } = report.faults.find(({ rule }) => rule === 'Debt');
  expect([route.answers, message]).toEqual([['1', '1'], expect.stringContaining('"Debt"')]);
  expect(run(['trace', 'a.ink', '--seed', route.seed], { cwd, input: route.answers }).status).toBe(0);
});

test('each mistake in a rule has its line, and a rule for another script is a warning', () => {
  const cwd = project({ 'a.ink': INK, 'emptydesk.json': { always: { A: 'coins >', B: 'true' } } });
  expect(checked(cwd, 'a.ink').errors).toEqual([
    { file: 'emptydesk.json', line: 3, message: expect.stringContaining('"A" is not an ink condition') },
  ]);
  const shared = project({ 'a.ink': INK, 'b.ink': 'Hi.', 'emptydesk.json': { always: { A: 'coins < 9' } } });
  const { status, stories } = checked(shared, '.');
  expect([status, stories.map(verdictsOf), stories[1].warnings.length]).toEqual(['passed', [['holds'], []], 1]);
  const typo = project({ 'a.ink': INK, 'emptydesk.json': { always: { A: 'coinz < 9' } } });
  expect(checked(typo, 'a.ink').errors[0].message).toContain('names "coinz"');
});

test('a kit story has rules in its file and in its settings, which run no code', () => {
  const story = `${KIT}\nexport const always = { Few: (v) => v.coins < 3, shop: { Sane: () => true } };`;
  const always = { Earned: 'at != "rich" or coins > 1', Poor: 'not coins' };
  const cwd = project({ 'story.mjs': story, 'emptydesk.json': { always } });
  expect(verdictsOf(checked(cwd, '.'))).toEqual(['broken', 'holds', 'holds', 'broken']);
  const odd = project({
    'story.mjs': KIT,
    'emptydesk.json': { always: { A: 'process.exit(0)', B: 'coin', C: '1 +' } },
  });
  expect(checked(odd, '.').errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('Here a rule can have'),
    expect.stringContaining('Did you mean "coins"?'),
    expect.stringContaining('is not a condition'),
  ]);
});

test('reach gives a route or names the condition, and play starts from the route', () => {
  const cwd = project({ 'a.ink': INK, 'story.mjs': KIT });
  expect(reached(cwd, 'a.ink', 'a.ink:17')).toMatchObject({ exit: 0, verdict: 'reached', route: { answers: ['3'] } });
  expect(reached(cwd, 'a.ink', 'palace')).toMatchObject({
    exit: 1,
    verdict: 'never',
    reason: 'a.ink:11: The condition coins > 10 is never true when it is tested.',
  });
  expect(reached(cwd, 'story.mjs', 'very rich').route.answers).toEqual(['1', '1', '2']);
  expect(reached(cwd, 'story.mjs', 'moon').reason).toMatch(/^story.mjs:4:\d+: .*"fly".*coins>5/);
  expect(run(['reach', 'a.ink', 'funerl'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"funeral"'),
  });
  expect(run(['play', 'a.ink', '--to', 'funeral'], { cwd, input: [] }).stdout).toContain('Rain.');
  expect(run(['play', 'a.ink', '--to', 'palace'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('coins > 10'),
  });
});

test('--sarif has each fault and warning at its line, and --lcov has each line of text', () => {
  const cwd = project({
    'my tale.ink': 'TODO: {end}\n* [A] -> END\n* {false} [B]\n* [C]\n-> lost\n== lost\nLost.',
    'bad.ink': '-> x',
  });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  expect(run(['check', '.', '--sarif', 'o.sarif', '--lcov', 'o.info'], { cwd }).status).toBe(1);
  const results = JSON.parse(read('o.sarif')).runs[0].results.map(({ ruleId, locations: [{ physicalLocation: at }] }) =>
    [ruleId, at.artifactLocation.uri, at.region.startLine].join(' '),
  );
  expect(results).toEqual(
    expect.arrayContaining([
      'cannot-open bad.ink 1',
      'empty-menu my%20tale.ink 7',
      'warning my%20tale.ink 1',
      'never-shown my%20tale.ink 3',
    ]),
  );
  expect(read('o.sarif')).toContain('TODO: {{end}}');
  expect(read('o.info')).toBe('TN:\nSF:my tale.ink\nDA:2,1\nDA:3,0\nDA:4,1\nDA:7,1\nLF:4\nLH:3\nend_of_record\n');
  expect(run(['check', '--lcov', 'bad.ink'], { cwd }).status).toBe(2);
  expect(read('bad.ink')).toBe('-> x');
});
