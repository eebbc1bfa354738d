// The built command under Wine, with Windows' own Node. See docs/platforms.md.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMAND, environment, folder, lines, run, TO_ENDING, TO_HALLWAY } from './command';
import { folderWith } from './story-files';

const { WINDOWS_NODE } = process.env;
if (!WINDOWS_NODE) throw new Error('Name a node.exe in WINDOWS_NODE. See docs/platforms.md.');

const prefix = mkdtempSync(join(tmpdir(), 'emptydesk-wine-'));
// The two overrides keep Wine from offering to download .NET and a browser.
const WINE = { WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=' };
const wine = (args, options) =>
  spawnSync('wine', args, { env: environment(undefined, WINE), stdio: 'ignore', ...options });

beforeAll(() => expect(wine(['winecfg', '-v', 'win10']).status).toBe(0));
afterAll(() => {
  spawnSync('wineserver', ['--wait'], { env: { ...process.env, ...WINE } });
  rmSync(prefix, { recursive: true, force: true });
});

/** Node for Windows cannot use a Unix pipe, so each standard stream is a file. */
function onWindows(args, { input = '', cwd = folder() } = {}) {
  const streams = folder();
  const paths = ['in', 'out', 'err'].map((name) => join(streams, name));
  writeFileSync(paths[0], Array.isArray(input) ? lines(input) : input);
  const stdio = paths.map((path, index) => openSync(path, index === 0 ? 'r' : 'w'));
  const { status } = wine([WINDOWS_NODE, `Z:${COMMAND}`, ...args], { cwd, stdio });
  stdio.forEach(closeSync);
  return { status, stdout: readFileSync(paths[1], 'utf8'), stderr: readFileSync(paths[2], 'utf8') };
}

const TALE = {
  'my tale/Café.ink': '\ufeffINCLUDE parts\\deck.ink\r\nThe pier. # IMAGE: art/sea.svg\r\n* [Board] -> deck\r\n',
  'my tale/parts/deck.ink': '== deck\r\n* [Hide] You hide. -> END\r\n* [Sail] Away.\r\n',
  'my tale/art/sea.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
};

test('plays a whole game as it does here, from answers as PowerShell writes them', () => {
  const input = Buffer.from(`\ufeff${TO_ENDING.join('\r\n')}\r\n`, 'utf16le');
  const played = onWindows(['--seed', '7'], { input });
  expect(played.stdout).toContain('EQUIVALENT EXCHANGE');
  expect(played).toEqual(run(['--seed', '7'], { input: TO_ENDING }));
});

test('saves, goes on from the save, and keeps a copy of a game that it replaces', () => {
  const cwd = folder();
  const save = ['--save', 'my saves\\game.json'];
  expect(onWindows(['--seed', '7', ...save], { input: TO_HALLWAY, cwd }).status).toBe(0);
  const rest = onWindows(['--load', 'my saves\\game.json'], { input: TO_ENDING.slice(TO_HALLWAY.length), cwd });
  expect(rest.stdout).toContain('EQUIVALENT EXCHANGE');
  onWindows(['--seed', '8', ...save], { input: ['1'], cwd });
  expect(existsSync(join(cwd, 'my saves/game.json.bak'))).toBe(true);
});

test('remembers a setting in the user’s AppData', () => {
  onWindows(['settings', '--speed', '3']);
  const { stdout } = onWindows(['settings']);
  expect(stdout).toMatch(/speed\W+3/i);
  expect(stdout).toContain('AppData\\Local\\emptydesk\\Data');
});

test('checks a built-in story', () => {
  expect(onWindows(['check', 'whodunit', '--seed', '1'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('passed'),
  });
});

test('checks a folder of ink, reaches a line of it, and exports it with its picture', () => {
  const cwd = folderWith('', TALE);
  rmSync(join(cwd, 'story.mjs'));
  const checked = onWindows(['check', 'my tale', '--sarif', 'faults.sarif'], { cwd });
  expect([checked.status, checked.stdout]).toEqual([1, expect.stringMatching(/deck\.ink:3: The flow ran out/)]);
  expect(readFileSync(join(cwd, 'faults.sarif'), 'utf8')).toContain('my%20tale/parts/deck.ink');
  const story = 'my tale\\Café.ink';
  expect(onWindows(['reach', story, 'parts\\deck.ink:2'], { cwd }).stdout).toContain('Answers: 1 (');
  expect(onWindows(['export', story, '--out', 'tale.html'], { cwd }).status).toBe(0);
  const page = readFileSync(join(cwd, 'tale.html'), 'utf8');
  expect([page.includes('data:image/svg+xml'), page.includes('Z:\\')]).toEqual([true, false]);
  expect(readFileSync(join(cwd, 'my tale/Café.ink'), 'utf8')).toMatch(/\r\n\/\/ emptydesk-id: \S+\r\n$/);
});
