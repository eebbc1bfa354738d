import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deserialize, view } from '@emptydesk/core';
import { createKit } from '@emptydesk/core/authoring';
import { describe, expect, test } from 'vitest';
import { folder, run, saveAfter, TO_ENDING, TO_HALLWAY, TO_TYPING } from './command';
import { QUICK, Terminal } from './terminal';

const autosave = (home) => join(home, 'autosaves', 'empty-desk.json');
const promptIn = (path) => view(deserialize(readFileSync(path, 'utf8'))).prompt.id;

function homeWith(files) {
  const home = folder();
  mkdirSync(join(home, 'autosaves'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return home;
}

const homeAt = (answers) => homeWith({ 'autosaves/empty-desk.json': readFileSync(saveAfter(answers)) });

describe('the autosave', () => {
  test('survives a kill, and the turn that was being shown is shown again whole', async () => {
    const first = new Terminal(['--speed', '0.5'], { home: homeAt(TO_HALLWAY) });
    await first.enter('1');
    await first.until(/The hallway, after/);
    first.press(' ');
    await first.enter('1');
    await first.until(/A note has been/);
    await first.kill();

    const second = new Terminal(QUICK, { home: first.home });
    await second.readOn();
    expect(second.screen).toMatch(/You have an unfinished game\. Memory 100\/100 · Sanity 95\/100/);
    await second.answer('1');
    expect(second.screen).toMatch(/folded into a boat[^>]*\[\+5 MEMORY\][^>]*Memory 100\/100 · Sanity 95\/100/);
  });

  test('opens after each of 100 kills at random moments', async () => {
    const draw = createKit().random('kills', 'moments');
    const save = readFileSync(saveAfter(TO_HALLWAY));
    const killOne = async (delay) => {
      const terminal = new Terminal(QUICK, { home: homeWith({ 'autosaves/empty-desk.json': save }) });
      await terminal.readOn();
      // Each answer is two writes, so the game spends much of its time in the middle of one.
      const typist = terminal.process.onData((data) => data.includes('> ') && terminal.press('1\r'));
      terminal.press('1\r');
      await sleep(delay);
      typist.dispose();
      await terminal.kill();
      return readFileSync(autosave(terminal.home), 'utf8');
    };
    const saves = [];
    while (saves.length < 100) saves.push(...(await Promise.all([0, 1, 2, 3].map(() => killOne(draw() * 200)))));
    expect(saves.map((text) => view(deserialize(text)).prompt.id)).toEqual(Array(100).fill('hallway'));
    expect(new Set(saves).size).toBeGreaterThan(5);
  }, 300_000);

  test.each(['SIGHUP', 'SIGTERM'])('does not swallow a %s that comes in the middle of a write', async (signal) => {
    for (let run = 0; run < 5; run++) {
      const terminal = new Terminal(QUICK);
      // A new game is stored just as its first prompt appears.
      terminal.process.onData(
        (data) => data.includes('> ') && setTimeout(() => terminal.process.kill(signal), run * 4),
      );
      expect(
        await Promise.race([terminal.exited.then(() => 'stopped'), sleep(30_000, 'running', { ref: false })]),
      ).toBe('stopped');
    }
  });

  test('is set aside, not destroyed, by a new game', async () => {
    const terminal = new Terminal(QUICK, { home: homeAt(TO_HALLWAY) });
    await terminal.answer('New game');
    expect(terminal.everything).toContain('To go back to it, type /load empty-desk-1');
    await terminal.answer('/load empty-desk-1');
    expect(terminal.screen).toContain('Where do you go?');
  });

  test('that is damaged is named, kept, and followed by a fresh start', async () => {
    const terminal = new Terminal(QUICK, { home: homeWith({ 'autosaves/empty-desk.json': '{"format":"empt' }) });
    await terminal.answer('1');
    expect(terminal.everything).toMatch(/does not open\. That is not a save: it is cut short/);
    expect(readFileSync(join(terminal.home, 'saves', 'empty-desk-1.json'), 'utf8')).toBe('{"format":"empt');
    expect(promptIn(autosave(terminal.home))).toBe('gender');
  });

  test('that is too large to read is kept, and the new game is saved', async () => {
    const huge = ' '.repeat(2 ** 21);
    const terminal = new Terminal(QUICK, { home: homeWith({ 'autosaves/empty-desk.json': huge }) });
    await terminal.answer('1');
    expect(readFileSync(join(terminal.home, 'saves', 'empty-desk-1.json'), 'utf8')).toHaveLength(huge.length);
    expect(promptIn(autosave(terminal.home))).toBe('player-name');
  });

  test('is not shared by two games at once', async () => {
    const first = new Terminal(QUICK, { home: homeAt(TO_HALLWAY) });
    await first.answer('1');
    const second = new Terminal(QUICK, { home: first.home });
    await second.answer('1', '3');
    await first.answer('4');
    expect(first.everything).toContain('Another game is using the autosave');
    expect(promptIn(autosave(first.home))).toBe('suburbia');
    expect(promptIn(join(first.home, 'saves', 'empty-desk-1.json'))).toBe('office');
  });

  test('survives a disk that takes no more, with one notice, and play goes on', async () => {
    const terminal = new Terminal(QUICK, { home: homeAt(TO_HALLWAY), shell: 'ulimit -f 0; exec "$@"' });
    await terminal.answer('1', '1', '3');
    expect(terminal.everything.match(/Your progress is not being saved/g)).toHaveLength(1);
    expect(terminal.screen).toContain('Which way?');
    expect(promptIn(autosave(terminal.home))).toBe('hallway');
    expect(readdirSync(join(terminal.home, 'autosaves'))).toEqual(['empty-desk.json']);
  });

  test('gives a notice where the data folder cannot be made', async () => {
    const cwd = homeWith({ file: '' });
    const terminal = new Terminal(QUICK, { home: join(cwd, 'file', 'home'), cwd, cols: 200 });
    await terminal.answer(...TO_TYPING);
    expect(terminal.everything).toMatch(/Your progress is not being saved in\s+\S+home\.\s+Part\s+of\s+its\s+path/);
  });
});

describe('/save and /load', () => {
  test('work by slot name and by path', async () => {
    const terminal = new Terminal(QUICK);
    await terminal.answer('1', '/save Early', 'Sam', '/save ./copy.json', '/load early');
    expect(terminal.screen).toMatch(/What is your name\?\n>$/);
    await terminal.answer('/load copy.json');
    expect(terminal.screen).toMatch(/2\. Never mind\n>$/);
    await terminal.answer('/load erly');
    expect(terminal.screen).toContain('Did you mean /load early?');
  });

  test('leave a file that is not a save, and the game in hand, untouched', async () => {
    const terminal = new Terminal(QUICK, { home: homeWith({ 'essay.txt': 'My essay' }) });
    await terminal.answer('1', '/load essay.txt', '/save essay.txt');
    expect(terminal.everything).toMatch(/That is not a save[\s\S]*Cannot save to "essay\.txt"/);
    expect(terminal.screen).toMatch(/What is your name\?\n>$/);
    expect(readFileSync(join(terminal.home, 'essay.txt'), 'utf8')).toBe('My essay');
  });
});

describe('the data folder', () => {
  test('records an ending, which `list` shows while hiding the others', async () => {
    const terminal = new Terminal(QUICK, { home: homeAt(TO_ENDING.slice(0, -1)) });
    await terminal.answer('1', '1');
    const { stdout } = run(['list'], { home: terminal.home });
    expect(stdout).toContain('Endings found: 1 of 3 (???, ???, Equivalent Exchange)');
    await terminal.answer('1', '2');
    expect(terminal.screen).toContain('Endings found: 2 of 3');
  });

  test('remembers settings, and the name fastmode', async () => {
    const terminal = new Terminal(['--speed', '1000']);
    run(['settings', '--no-timers'], { home: terminal.home });
    await terminal.answer('1', 'fastmode');
    expect(run(['settings'], { home: terminal.home }).stdout).toMatch(/fast: on\nspeed: 1\nplain: off\ntimers: off/);
  });

  test('keeps damaged settings and endings as they are, and plays on', async () => {
    const files = { 'settings.json': '{"speed":', 'endings.json': '{"format":"emptydesk-endings","version":2}' };
    const terminal = new Terminal([...QUICK.slice(2), '--load', saveAfter(TO_ENDING)], { home: homeWith(files) });
    await terminal.readOn();
    expect(terminal.everything).toMatch(/cut\s+short[\s\S]*newer\s+version[\s\S]*ENDING/);
    for (const [name, text] of Object.entries(files))
      expect(readFileSync(join(terminal.home, name), 'utf8')).toBe(text);
  });

  test('from version 1 opens whole', async () => {
    const home = folder();
    cpSync(new URL('fixtures/version-1', import.meta.url), home, { recursive: true });
    expect(run(['settings'], { home }).stdout).toMatch(/fast: on\nspeed: 2\nplain: off\ntimers: off\ncolor: off/);
    expect(run(['list'], { home }).stdout).toContain('2 of 3 (Ignorance is Bliss, ???, Equivalent Exchange)');
    const terminal = new Terminal([], { home });
    await terminal.answer('Continue');
    expect(terminal.everything).toMatch(/three icy poles[\s\S]*Which way\?/);
    await terminal.answer('/load quick');
    expect(terminal.screen).toContain('Where do you go?');
  });

  test('is left alone by piped play', () => {
    const home = join(folder(), 'home');
    expect(run(['--seed', '7'], { input: TO_ENDING, home }).stdout).toContain('ENDING');
    expect(existsSync(home)).toBe(false);
  });
});
