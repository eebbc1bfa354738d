import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, run, TO_HALLWAY } from './command';
import { AWKWARD_STORY, folderWith, storyWith } from './story-files';
import { Terminal } from './terminal';

const OUT = "option('out', 'Out', [goTo('end')])";
const UP = "option('up', 'Up', [change({ n: 1 })])";
const hub = (...options) => `a: scene({ ask: menu('?', [${[UP, OUT, ...options]}]) })`;
const atTwo = (script) => `option('odd', 'Odd', { when: ({ n }) => n === 2 }, ${script})`;

function check(source, ...flags) {
  const { status, stdout } = run(['check', 'story.mjs', '--json', ...flags], { cwd: folderWith(source) });
  return { exit: status, ...JSON.parse(stdout) };
}

describe('new', () => {
  test('writes a story that plays and passes, and never overwrites it', () => {
    const cwd = folder();
    expect(run(['new', 'My Tale'], { cwd }).status).toBe(0);
    expect(run(['play', 'My Tale/story.mjs'], { cwd, input: ['1', '2'] }).stdout).toContain('ENDING: HOME AND DRY');
    expect(run(['check', 'My Tale'], { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining('passed') });
    writeFileSync(join(cwd, 'My Tale/story.mjs'), 'mine');
    expect(run(['new', 'My Tale'], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, 'My Tale/story.mjs'), 'utf8')).toBe('mine');
  });
});

describe('check catches', () => {
  const lost = "b: scene({ ask: menu('?', [option('stay', 'Stay', [change({ n: -1 })])]) })";

  test.each([
    ['unreached-ending', [hub("option('win', 'Win', ({ n }) => n > 3 && goTo('b'))"), "b: ending('B', [])"], 'b', null],
    ['unreached-scene', [hub(), `b: scene({ ask: menu('?', [${OUT}]) })`], 'b', null],
    ['unreached-option', [hub("option('no', 'No', { when: ({ n }) => n > 3 }, [])")], 'a', null],
    ['trap', [hub(atTwo("[goTo('b')]")), lost], 'b', '113'],
    [
      'empty-menu',
      [hub(atTwo("[goTo('b')]")), `b: scene({ ask: menu('?', [option('x', 'X', { once: true }, [])]) })`],
      'b',
      '1131',
    ],
    ['unknown-scene', [hub(atTwo("[goTo('nowhere')]"))], 'a', '113'],
    ['unknown-variable', [hub(atTwo('[change({ m: 1 })]'))], 'a', '113'],
    ['unknown-variable', [hub(atTwo('({ m }) => narrate(String(m))'))], 'a', '113'],
    ['out-of-bounds', [hub(atTwo('[set({ n: 4 })]'))], 'a', '113'],
    ['threw', [hub(atTwo('() => null.length'))], 'a', '113'],
    ['threw', [hub().replace('ask:', "hint: ({ n }) => ['x'][n].trim(), ask:")], 'a', '1'],
    ['malformed', [hub(atTwo("['Bare text']"))], 'a', '113'],
    ['malformed', [hub(atTwo('(n) => n > 1 && []'))], 'a', '113'],
    ['malformed', [hub(atTwo(`[narrate('$\{n}')]`))], 'a', '113'],
  ])('%s, with the shortest answers', (kind, scenes, scene, answers) => {
    const { exit, status, faults } = check(storyWith(scenes));
    expect([exit, status]).toEqual([1, 'failed']);
    expect(faults.map((fault) => [fault.kind, fault.scene, fault.route?.answers.join('') ?? null])).toEqual([
      [kind, scene, answers],
    ]);
  });

  test('a fault that lies on one path in a million', () => {
    const dial = `(digit) => option('d' + digit, 'Digit', ({ code, turns }) => [
      set({ code: code * 10 + digit, turns: turns + 1 }),
      turns === 5 && [set({ code: 0 }), goTo(code * 10 + digit === 738190 ? 'nowhere' : 'end')],
    ])`;
    const safe = `a: scene({ ask: menu('?', [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(${dial})) })`;
    const { faults, states } = check(
      storyWith([safe], { variables: 'code: count({ max: 999999 }), turns: count({ max: 6 })' }),
    );
    expect([states, faults]).toMatchObject([
      111_112,
      [{ kind: 'unknown-scene', route: { answers: ['7', '3', '8', '1', '9', '10'] } }],
    ]);
  });

  test('nothing more at its cap, and then says incomplete and never passed', () => {
    const { status, stdout } = run(['check', 'story.mjs', '--max-states', '3'], {
      cwd: folderWith(storyWith([hub()])),
    });
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining('incomplete. The search stopped at its cap of 3 states'),
    ]);
    expect(stdout).not.toContain('passed');
  });

  test('a fault by its file and line, with each stat’s range and each ending’s route', () => {
    const { stdout } = run(['check', 'story.mjs'], { cwd: folderWith(storyWith([hub(atTwo("[goTo('b')]")), lost])) });
    expect(stdout).toMatch(
      /^story\.mjs:5: Scene "b": from here.*\n {2}Answers: 1, 1, 3\n\nN: 0 to 3\n\nEnding "End": 2\n/,
    );
  });
});

test('a beginner’s usual slips get advice', () => {
  const call = (args, ...scenes) =>
    Object.values(run([...args, 'story.mjs'], { cwd: folderWith(storyWith(scenes)) })).join('');
  expect(call(['check'], hub(atTwo("[think('x')]")))).toContain('Add think to the names that are taken from the kit');
  expect(call(['check'], hub(atTwo('() => [narrate(name)]')))).toContain('name it first: ({ name }) =>');
  expect(call(['check'], hub(), hub())).toContain('Two scenes seem to be called "a"');
  expect(call(['export', '--out', 'a.html'], hub(atTwo("[goTo('dor')]")))).toContain('seems to have faults');
});

test('check shows progress on a terminal, and clears it', async () => {
  const terminal = new Terminal(['check', 'whodunit']);
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw).toContain('Exploring… 4,096 states');
  expect(terminal.screen).toMatch(/^Health: 0 to 100/);
});

describe('a story file', () => {
  test.each([
    ['a syntax error', [hub(), "b: ending('It's', [])"], /^emptydesk: story\.mjs:5: missing \) after/],
    [
      'an unknown name',
      [hub(), "b: ending('B', [narate('x')])"],
      /^emptydesk: story\.mjs:5: narate is not defined\. Did you mean narrate\?/,
    ],
    [
      'a misspelt key',
      [hub(), "b: scene({ hnit: 'x' })"],
      /^emptydesk: story\.mjs:5: Scene "b": scene\(\) has no key "hnit"/,
    ],
    [
      'a throw in its opening',
      ['a: scene({\nenter: () => null.x })'],
      /^emptydesk: story\.mjs:5: Scene "a": TypeError/,
    ],
  ])('with %s gets its file, line and cause', (_, scenes, message) => {
    const { status, stderr } = run(['play', 'story.mjs'], { cwd: folderWith(storyWith(scenes)) });
    expect([status, stderr.trimEnd().split('\n').length, stderr]).toEqual([1, 1, expect.stringMatching(message)]);
  });

  test.each([
    ['', /It should hold: export default/],
    ['export default 1', /It should hold: export default/],
    ["import './gone.mjs';", /Cannot find module/],
  ])('that holds %j says what is wrong', (source, message) => {
    expect(run(['check', 'story.mjs'], { cwd: folderWith(source) }).stderr).toMatch(message);
  });

  test('opens as UTF-16, and with imports', () => {
    const source = storyWith([hub()]);
    const cwd = folderWith(Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le'));
    writeFileSync(join(cwd, 'part.mjs'), source);
    writeFileSync(join(cwd, 'whole.mjs'), "export { default } from './part.mjs';");
    expect(['story.mjs', 'whole.mjs'].map((name) => run(['check', name], { cwd }).status)).toEqual([0, 0]);
    expect(run(['export', 'whole.mjs', '--out', 'a.html'], { cwd }).stderr).toMatch(/has imports/);
  });

  test('with a fault in play names the scene, and asks again', () => {
    const { stdout } = run(['play', 'story.mjs'], {
      cwd: folderWith(storyWith([hub(atTwo("[goTo('nowhere')]"))])),
      input: [...'1132'],
    });
    expect(stdout).toMatch(/Scene "a": there is no scene "nowhere"[\s\S]*ENDING: END/);
  });

  test('whose save is from an older draft offers a fresh start', async () => {
    const cwd = folderWith(storyWith([hub()]));
    const first = new Terminal(['play', 'story.mjs', '--fast'], { home: cwd });
    await first.answer('1');
    await first.kill();
    writeFileSync(join(cwd, 'story.mjs'), storyWith([hub()], { variables: 'n: stat("N", { max: 3 }), added: flag()' }));
    const second = new Terminal(['play', 'story.mjs', '--fast'], { home: cwd });
    await second.answer('1');
    expect(second.everything).toMatch(/Make a fresh start\?[\s\S]*N 0\/3/);
  });
});

test('map labels edges with options and their stat changes', () => {
  expect(run(['map', 'story.mjs'], { cwd: folderWith(storyWith([hub()])) }).stdout.split(/\n */)).toEqual([
    'flowchart TD',
    'n0["a"]',
    'n1(["End (ending)"])',
    'n0 -->|"Up<br>+1 N"| n0',
    'n0 -->|"Out"| n1',
    '',
  ]);
});

describe('trace', () => {
  test('gives a row for each answer, with refusals', () => {
    const rows = run(['trace', '--seed', '7'], { input: [...TO_HALLWAY, '5', '1'] }).stdout.split('\n');
    expect([rows[0], ...rows.slice(-3, -1)]).toEqual([
      '| Step | Prompt | Answer | Memory | Sanity | Next |',
      expect.stringMatching(/^\| 8 \| hallway \| 5 \| 100 \| 100 \| Refused: .*Type 1, 2, 3 or 4\. \|$/),
      '| 9 | hallway | 1. Check locker | 100 | 95 | hallway |',
    ]);
  });

  test('keeps what was typed as text', () => {
    const { stdout } = run(['trace', 'story.mjs', '--seed', '1'], {
      cwd: folderWith(AWKWARD_STORY),
      input: ['1', '<b>|*x*\x1b[2J'],
    });
    expect(stdout).toContain(String.raw`| 2 | graph | \<b\>\|\*x\* | 1 | Ending: End |`);
  });
});

test('export replaces an earlier export, and no other file', () => {
  const cwd = folderWith(storyWith([hub()]));
  const exportTo = (out) => run(['export', 'story.mjs', '--out', out], { cwd }).status;
  expect(['page.html', 'page.html', 'story.mjs'].map(exportTo)).toEqual([0, 0, 1]);
});
