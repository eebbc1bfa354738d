import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { folder, run, TO_HALLWAY } from './command';
import { AWKWARD_STORY, atTwo, folderWith, hub, OUT, storyWith } from './story-files';
import { Terminal } from './terminal';

async function explored(source) {
  const { default: make } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return explore({ engine: createEngine([make(kit)], { strict: true }) });
}

describe('new', () => {
  test('writes a story that plays and passes, and never overwrites it', () => {
    const cwd = folder();
    expect(run(['new', 'My Tale'], { cwd }).status).toBe(0);
    expect(run(['play', 'My Tale/story.mjs'], { cwd, input: ['1', '2'] }).stdout).toContain('ENDING: HOME AND DRY');
    expect(run(['check', 'My Tale'], { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining('passed') });
    expect(readdirSync(join(cwd, 'My Tale')).sort()).toEqual(['.emptydesk', 'jsconfig.json', 'story.mjs']);
    writeFileSync(join(cwd, 'My Tale/story.mjs'), 'mine');
    expect(run(['new', 'My Tale'], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, 'My Tale/story.mjs'), 'utf8')).toBe('mine');
  });

  test('writes a story whose text can be printed', () => {
    const cwd = folder();
    run(['new', 'tale'], { cwd });
    expect(run(['text', 'tale'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^# .+\n\n\d+ words\.\n\n## /),
    });
  });

  test('gives every story an id of its own, whatever its folder is called', () => {
    const ids = ['Tale', 'other/Tale', '物語'].map((name) => {
      const cwd = folder();
      run(['new', name], { cwd });
      return /id: '(.*)'/.exec(readFileSync(join(cwd, name, 'story.mjs'), 'utf8'))[1];
    });
    expect(ids.join(' ')).toMatch(/^tale-[\da-f]{8} tale-[\da-f]{8} story-[\da-f]{8}$/);
    expect(ids[0]).not.toBe(ids[1]);
  });

  test.each(["Bob's", `Bob's "$5" tale!`, './-x'])('prints commands that can be pasted for %s', (name) => {
    const commands = run(['new', name]).stdout.split('\n').slice(1).join('\n');
    const heard = execFileSync('sh', ['-c', `emptydesk() { echo "$# $2"; }\n${commands}`], { encoding: 'utf8' });
    expect(heard).toBe(`2 ${name}/story.mjs\n`.repeat(3));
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
    ['malformed', [hub(atTwo('[42]'))], 'a', '113'],
    ['malformed', [hub(atTwo('(n) => n > 1 && []'))], 'a', '113'],
    ['malformed', [hub(atTwo(`[narrate('$\{n}')]`))], 'a', '113'],
  ])('%s, with the shortest answers', async (kind, scenes, scene, answers) => {
    const { status, faults } = await explored(storyWith(scenes));
    expect(status).toBe('failed');
    expect(faults.map((fault) => [fault.kind, fault.scene, fault.route?.answers.join('') ?? null])).toEqual([
      [kind, scene, answers],
    ]);
  });

  test('two scenes with one key, in its report and in its JSON', () => {
    const cwd = folderWith(storyWith([hub(), hub()]));
    expect(run(['check', 'story.mjs'], { cwd }).stdout).toMatch(
      /^story\.mjs:5:1: Two scenes are called "a".* story\.mjs:4:5\. \[malformed\][\s\S]*failed\. 1 fault.*\n$/,
    );
    const { status, stdout } = run(['check', 'story.mjs', '--json'], { cwd });
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { status: 'failed', faults: [{ scene: 'a' }] }]);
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
      /^story\.mjs:5:1: Scene "b": from here.*\n {2}Answers: 1, 1, 3\n\nN: 0 to 3\n\nEnding "End": 2\n/,
    );
  });
});

test('a beginner’s usual slips get advice', () => {
  const call = (args, ...scenes) =>
    Object.values(run([...args, 'story.mjs'], { cwd: folderWith(storyWith(scenes)) })).join('');
  expect(call(['check'], hub(atTwo("[think('x')]")))).toContain('Add think to the names that are taken from the kit');
  expect(call(['check'], hub(atTwo('() => [narrate(name)]')))).toContain('name it first: ({ name }) =>');
  expect(call(['export', '--out', 'a.html'], hub(atTwo("[goTo('dor')]")))).toContain('seems to have faults');
});

test('check shows progress on a terminal, and clears it', async () => {
  const cwd = folderWith(storyWith([hub()], { variables: 'n: stat("N", { max: 5000 })' }));
  const terminal = new Terminal(['check', 'story.mjs'], { cwd });
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw).toContain('Exploring… 4,096 states');
  expect(terminal.screen).toMatch(/^N: 0 to 5000/);
});

describe('a story file', () => {
  test.each([
    ['a syntax error', [hub(), "b: ending('é’'s', [])"], /^emptydesk: story\.mjs:5:15: Expected .* missing comma/],
    [
      'an unknown name',
      [hub(), "b: narate('x')"],
      /^emptydesk: story\.mjs:5:4: narate is not defined\. Did you mean narrate\?/,
    ],
    [
      'a misspelt key',
      [hub(), "b: scene({ hnit: 'x' })"],
      /^emptydesk: story\.mjs:5:1: Scene "b": scene\(\) has no key "hnit"/,
    ],
    [
      'a throw in its opening',
      ['a: scene({\nenter: () => null.x })'],
      /^emptydesk: story\.mjs:5:19: Scene "a": TypeError/,
    ],
  ])('with %s gets its file, line, column and cause', (_, scenes, message) => {
    const { status, stderr } = run(['play', 'story.mjs'], { cwd: folderWith(storyWith(scenes)) });
    expect([status, stderr.trimEnd().split('\n').length, stderr]).toEqual([1, 1, expect.stringMatching(message)]);
  });

  test.each([
    ['', /It should hold: export default/],
    ['export default 1', /It should hold: export default/],
    ["import './gone.mjs';", /story\.mjs:1:8: Could not resolve "\.\/gone\.mjs"/],
    [storyWith([hub()], { variables: 'm: flag(), n: count({ max: 3, start: 9 })' }), /story\.mjs:3:29: Variable "n"/],
  ])('that cannot be a story says what is wrong: %#', (source, message) => {
    expect(run(['check', 'story.mjs'], { cwd: folderWith(source) }).stderr).toMatch(message);
  });

  test.each([
    ['a syntax error', '\n  const = 1;', 'é 100%/part.mjs:2:9: Expected'],
    ['a throw', '\n  null.x;\nexport default 1;', 'é 100%/part.mjs:2:8: Cannot read'],
    [
      'an unreached scene',
      "export default (kit) => ({\n  b: kit.ending('B', []) });",
      'é 100%/part.mjs:2:3: The ending',
    ],
    ['a scene of the same key', "export default (kit) => ({ end: kit.ending('B', []) });", 'at é 100%/part.mjs:1:28.'],
  ])('names the imported file that has %s', (_, part, message) => {
    const source = `import part from './é 100%/part.mjs';${storyWith([hub(), '...part({ ending })'])}`;
    const { status, stdout, stderr } = run(['check', '.'], { cwd: folderWith(source, { 'é 100%/part.mjs': part }) });
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test('may be UTF-16, await, and import files, packages and Node, and nothing is written beside it', () => {
    const source = `#!/usr/bin/env emptydesk
      import { word } from './parts/word.mjs';
      import fromPackage from 'words';
      import fromCommonJs from './parts/old.cjs';
      const words = [await word, fromPackage, fromCommonJs, 'Zoë’s'].join(' ');
      ${storyWith([`a: scene({ enter: [narrate(words)], ask: menu('?', [${OUT}]) })`])}`;
    const besideIt = "module.exports = require('fs').readFileSync(__dirname + '/word.txt', 'utf8');";
    const cwd = folderWith(Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le'), {
      'package.json': '{ "type": "commonjs" }',
      'parts/word.mjs': `import { readFile } from 'node:fs/promises';
        export const word = readFile(new URL('word.txt', import.meta.url), 'utf8');`,
      'parts/old.cjs': besideIt,
      'parts/word.txt': 'near',
      'node_modules/words/index.js': besideIt,
      'node_modules/words/word.txt': 'far',
    });
    const before = readdirSync(cwd, { recursive: true });
    expect(run(['play', 'story.mjs'], { cwd })).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining('near far near Zoë’s'),
    });
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  });

  test('may import another story that has the same keys', () => {
    const cwd = folderWith(`import first from './first.mjs'; first.length;${storyWith([hub()])}`, {
      'first.mjs': storyWith([hub()]),
    });
    expect(run(['check', 'story.mjs'], { cwd }).stdout).toContain('passed');
  });

  test('with a fault in play names the scene, and asks again', () => {
    const { stdout } = run(['play', 'story.mjs'], {
      cwd: folderWith(storyWith([hub(atTwo("[goTo('nowhere')]"))])),
      input: [...'1132'],
    });
    expect(stdout).toMatch(/Scene "a": there is no scene "nowhere"[\s\S]*ENDING: END/);
  });

  test('whose save is in a scene that has been renamed offers a fresh start', async () => {
    const cwd = folderWith(storyWith([hub()]));
    const first = new Terminal(['play', 'story.mjs', '--fast'], { home: cwd });
    await first.answer('1');
    await first.kill();
    writeFileSync(join(cwd, 'story.mjs'), storyWith([hub().replace('a:', 'b:')]).replace("start: 'a'", "start: 'b'"));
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

describe('export', () => {
  test('replaces an earlier export, even with other line ends, and no other file', () => {
    const cwd = folderWith(storyWith([hub()]));
    const exportTo = (out) => run(['export', 'story.mjs', '--out', out], { cwd }).status;
    exportTo('page.html');
    const page = readFileSync(join(cwd, 'page.html'), 'utf8');
    writeFileSync(join(cwd, 'page.html'), page.replaceAll('\n', '\r\n'));
    expect(['page.html', 'story.mjs'].map(exportTo)).toEqual([0, 1]);
    expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toBe(page);
  });

  test.each([
    [`const home = process.env.HOME;${storyWith([hub()])}`, /story\.mjs:1:14: A page has no "process"/],
    [`import 'node:fs';${storyWith([hub()])}`, /story\.mjs:1:8: A page has no "node:fs"/],
    [
      storyWith([hub(atTwo('() => narrate(process.env.HOME)'))]),
      /story\.mjs:4:5: Scene "a": .*A page has no "process"/,
    ],
  ])('writes no page of a story that needs Node: %#', (source, message) => {
    const cwd = folderWith(source);
    const { status, stderr } = run(['export', 'story.mjs', '--out', 'page.html'], { cwd });
    expect([status, stderr, readdirSync(cwd)]).toEqual([1, expect.stringMatching(message), ['story.mjs']]);
  });
});
