import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@emptydesk/ink/compile';
import { expect, test } from 'vitest';
import { run } from './command';
import { checked, project } from './project';

const TALK = 'EXTERNAL mood()\nVAR met = false\n== greet\n{met && mood() > 1: -> sulk}\nHello. -> END\n== sulk\nHm.\n';

test('a route through entries, variables and externals replays, and the guesses can be pasted', () => {
  const cwd = project({ 'talk.ink': TALK });
  const { faults, assumptions, warnings } = checked(cwd, 'talk.ink');
  const input = faults[0].route.answers;
  for (const command of ['play', 'trace']) {
    const { status, stdout, stderr } = run([command, 'talk.ink', '--seed', '1'], { cwd, input });
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('talk.ink:7: The flow ran out')]);
  }
  expect([assumptions.length, warnings]).toMatchObject([3, [{ file: 'talk.ink', line: 7 }]]);
  writeFileSync(join(cwd, 'emptydesk.json'), /^\{$.*^\}$/ms.exec(run(['check', 'talk.ink'], { cwd }).stdout)[0]);
  expect(checked(cwd, 'talk.ink')).toMatchObject({ faults, assumptions: [] });
});

test('--entry overrides the guess on each command, and a page guesses no entries', () => {
  const cwd = project({ 'a.ink': '== one\nOne. -> END\n== two\nTwo. -> END\n' });
  expect(checked(cwd, 'a.ink', '--entry', 'two').unreached).toEqual([{ file: 'a.ink', line: 2 }]);
  expect(run(['map', 'a.ink', '--entry', 'two'], { cwd }).stdout).toMatch(/^(?!.*"one").*"two"/s);
  expect(run(['text', 'a.ink', '--entry', 'two'], { cwd }).stdout).not.toContain('One.');
  expect(run(['play', 'a.ink', '--entry', 'tow'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"two"'),
  });
  expect(run(['export', 'a.ink', '--out', 'a.html'], { cwd }).stderr).toContain('--entry');
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain('"entries":[]');
});

test('a folder is checked script by script, with the settings above them', () => {
  const cwd = project({
    'emptydesk.json': {
      entries: ['ana'],
      allow: [
        { kind: 'trap', file: 'bo.ink', why: 'He never stops.' },
        { kind: 'threw', why: 'Old.' },
      ],
    },
    'talk/globals.ink': 'VAR n = 0',
    'talk/ana.ink': 'INCLUDE Globals.ink\n== ana\nHi. -> END\nTODO: more',
    'talk/deep/bo.ink': 'INCLUDE ../globals.ink\n- (top) Blah.\n+ [Nod] -> top',
  });
  expect(checked(cwd, 'talk')).toMatchObject({
    exit: 0,
    status: 'passed',
    warnings: [{ file: 'emptydesk.json', line: 11 }],
    stories: [
      {
        file: 'talk/ana.ink',
        warnings: [
          { line: 1, message: expect.stringContaining('globals.ink') },
          { line: 4, message: 'TODO: more' },
        ],
      },
      { file: 'talk/deep/bo.ink', faults: [], allowed: [{ kind: 'trap' }] },
    ],
  });
  writeFileSync(join(cwd, 'talk/cy.ink'), [...'abcdefgh'].map((knot) => `-> ${knot}`).join('\n'));
  const { exit, status, stories } = checked(cwd, 'talk');
  expect([exit, status, stories[1].status, stories[1].errors.map(({ line }) => line)]).toEqual([
    1,
    'failed',
    'error',
    [1, 2, 3, 4, 5, 6, 7, 8],
  ]);
});

test.each([
  ['{\n  "entrys": []\n}', 2, 'Did you mean "entries"?'],
  ['{\n  "minshown": 1\n}', 2, 'Did you mean "minShown"?'],
  ['{ "minShown": 90 }', 1, 'from 0 to 1'],
  ['{\n "entries": [\n"gret"] }', 3, 'Did you mean "greet"?'],
  ['{ "variables": { "met": true } }', 1, 'a list of values'],
  ['{ "allow": [{ "kind": "trap" }] }', 1, 'needs "why"'],
  ['{\n “entries”: [] }', 2, 'straight double quotes'],
  ['{ "assets": "www" }', 1, 'no folder "www"'],
])('the settings %j are refused at their line', (settings, line, advice) => {
  expect(checked(project({ 'talk.ink': TALK, 'emptydesk.json': settings }), 'talk.ink')).toEqual({
    exit: 1,
    status: 'error',
    errors: [{ file: 'emptydesk.json', line, message: expect.stringContaining(advice) }],
  });
});

test('with minShown, a check that is cut short exits with 0 if it has shown enough', () => {
  const cwd = project({ 'a.ink': 'Hi.\n* [A] Ah.\n- * [B] -> END', 'emptydesk.json': { minShown: 0.9 } });
  expect(checked(cwd, 'a.ink', '--max-states', '1')).toMatchObject({ exit: 0, status: 'incomplete' });
});

test('a missing picture has its line, and assets says where it is', () => {
  const cwd = project({ 'a.ink': 'Hi. # AUDIO: door_slam\nLook. # IMAGE: pier.png\n', 'www/pier.png': 'picture' });
  expect(checked(cwd, 'a.ink').faults).toMatchObject([{ line: 2, message: expect.stringContaining('"assets"') }]);
  writeFileSync(join(cwd, 'emptydesk.json'), '{ "assets": "www" }');
  expect(run(['export', 'a.ink', '--out', 'a.html'], { cwd }).stdout).toContain('The page includes pier.png');
});

test('an INCLUDE that two files match is an error that names both', () => {
  const cwd = project({ 'a.ink': 'INCLUDE Parts/One.ink', 'parts/one.ink': 'A.', 'parts/ONE.ink': 'B.' });
  expect(checked(cwd, 'a.ink').errors).toMatchObject([
    { line: 1, message: expect.stringMatching(/parts\/ONE\.ink or parts\/one\.ink/) },
  ]);
});

test('Inky’s story.js is read as compiled ink, and never run', () => {
  const script = `\ufeffvar storyContent = ${compile('Hello.')};`;
  expect(run(['play', '.'], { cwd: project({ 'story.js': script }) }).stdout).toContain('Hello.');
  const { errors } = checked(project({ 'story.js': `${script} process.exit(7); {}` }), 'story.js');
  expect(errors[0].message).toContain('not compiled ink');
});
