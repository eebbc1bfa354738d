import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@emptydesk/ink/compile';
import { expect, test } from 'vitest';
import { run } from './command';
import { DECK, inkFolder, PIER } from './ink-files';

test('a script plays with its include, as Windows saves them, and goes on from a save', () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const cwd = inkFolder({
    'pier.ink': windows(PIER.replace('parts/', 'parts\\')),
    'parts/deck.ink': Buffer.from(windows(DECK), 'utf16le'),
  });
  const first = run(['play', 'pier.ink', '--plain', '--save', 'game.json'], { cwd, input: ['2', '/undo', 'Haul'] });
  expect(first.stdout).toMatch(/The Pier[\s\S]*by Ann[\s\S]*Undone[\s\S]*1\. Board/);
  const input = '{"type":"input","text":"1"}\n';
  const turns = run(['play', 'pier.ink', '--json', '--load', 'game.json'], { cwd, input }).stdout.trim().split('\n');
  expect(JSON.parse(turns[1]).output[0].text).toBe('The café is <b>shut</b>.');
});

test('check prints each fault at its line, with answers that trace replays', () => {
  const cwd = inkFolder();
  const { status, stdout } = run(['check', 'pier.ink'], { cwd });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^parts\/deck\.ink:5: The flow ran out.*\n {2}Answers: 1, 1, 2\n/),
  ]);
  expect(stdout).toContain('1 line of text can never be shown, which is no fault:\n  pier.ink: 12\n');
  const traced = run(['trace', 'pier.ink', '--seed', '1'], { cwd, input: ['1', '1', '2'] });
  expect([traced.status, traced.stderr]).toEqual([
    1,
    expect.stringMatching(/\nemptydesk: parts\/deck\.ink:5: The flow ran out.*\n$/),
  ]);
});

test('check --json lists unreached lines, which fail nothing, and a missing picture, which does', () => {
  const deck = DECK.replace('Splash.', 'Splash. -> END');
  const report = (files) => JSON.parse(run(['check', 'pier.ink', '--json'], { cwd: inkFolder(files) }).stdout);
  expect(report({ 'parts/deck.ink': deck })).toMatchObject({
    status: 'passed',
    complete: true,
    unreached: [{ file: 'pier.ink', line: 12 }],
  });
  expect(report({ 'parts/deck.ink': deck.replace('Splash.', 'Splash. # IMAGE: {coins}.png\n') }).faults).toMatchObject([
    { kind: 'malformed', message: expect.stringContaining('"2.png" is missing') },
  ]);
});

test('map and text take compiled JSON, as Inky saves it', () => {
  const json = compile(PIER, { readFile: () => DECK }).replace(/,"emptydeskSource".*/, '}');
  const cwd = inkFolder({ 'pier.json': `\ufeff${json}` });
  expect(run(['map', 'pier.json'], { cwd }).stdout).toMatch(
    /n0\["pier"\][\s\S]*n0 -->\|"Board"\| n1[\s\S]*n1 -->\|"Sleep"\| n2/,
  );
  const { stdout } = run(['text', 'pier.json'], { cwd });
  expect(stdout).toMatch(/^# The Pier\n\n\d+ words\.\n[\s\S]*## deck\n\nThe café is \\<b\\>shut\\<\/b\\>\./);
  expect(stdout).not.toContain('yours');
});

test.each([
  ['pier.ink', PIER.replace('-> deck', '-> dock'), /^pier\.ink:11: Divert target not found: '-> dock'$/],
  ['pier.ink', PIER.replace('parts/', 'bits/'), /^pier\.ink:3: Cannot read the INCLUDE bits\/deck\.ink\. \w[^\n]*\.$/],
  ['old.json', '{"inkVersion":11,"root":[]}', /^old\.json: This was compiled by an older version of ink[^\n]*$/],
])('a file that cannot be played gets one line (%#)', (name, text, message) => {
  const { status, stdout, stderr } = run(['play', name], { cwd: inkFolder({ [name]: text }) });
  expect([
    status,
    stdout,
    stderr
      .replace(/.*: Warning: .*\n/g, '')
      .replace('emptydesk: ', '')
      .trimEnd(),
  ]).toEqual([1, '', expect.stringMatching(message)]);
});

test('each of a script’s mistakes gets a line', () => {
  const { stderr } = run(['check', 'two.ink'], { cwd: inkFolder({ 'two.ink': '-> here\n-> there' }) });
  expect(stderr).toMatch(/^emptydesk: two\.ink:1: .*here'\nemptydesk: two\.ink:2: .*there'\n$/);
});

test('a save that no longer fits says so, and is left as it was', () => {
  const cwd = inkFolder();
  mkdirSync(join(cwd, 'saves'));
  run(['play', 'pier.ink', '--save', 'saves/game.json'], { cwd, input: ['1'] });
  const save = readFileSync(join(cwd, 'saves/game.json'), 'utf8');
  writeFileSync(join(cwd, 'pier.ink'), PIER.replaceAll('pier\n', 'quay\n'));
  const { status, stderr } = run(['play', 'pier.ink', '--load', 'saves/game.json', '--save', 'saves/game.json'], {
    cwd,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('The save no longer fits the script')]);
  expect(readFileSync(join(cwd, 'saves/game.json'), 'utf8')).toBe(save);
});
