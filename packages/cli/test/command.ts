import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const COMMAND = fileURLToPath(new URL('../dist/emptydesk.cjs', import.meta.url));

/** With seed 7: the answers up to each prompt of The Empty Desk, and to an ending. */
export const SENTENCE = 'The desk by the window is still a little warm.';
export const TO_TYPING = ['1', 'Sam', '2'];
export const TO_HALLWAY = [...TO_TYPING, SENTENCE, '35', '42', '48'];
export const TO_WORDLE = [...TO_HALLWAY, '3', '2', '2'];
export const TO_ENDING = [...TO_WORDLE, 'trace', '1'];

export const lines = (answers) => answers.map((answer) => `${answer}\n`).join('');

/** An empty folder that is removed when the test ends. */
export function folder() {
  const path = mkdtempSync(join(tmpdir(), 'emptydesk-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function environment(home, extra = {}) {
  const { CI, NO_COLOR, FORCE_COLOR, ...inherited } = process.env;
  return { ...inherited, TERM: 'xterm-256color', EMPTYDESK_HOME: home, ...extra };
}

/** Runs the built command with no terminal. */
export function run(args, { input = '', cwd = folder(), home = join(cwd, 'home'), env } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input: Array.isArray(input) ? lines(input) : input,
    cwd,
    env: environment(home, env),
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  return { status, stdout, stderr };
}

/** A save of the game that these answers reach. */
export function saveAfter(answers, args = []) {
  const cwd = folder();
  run([...args, '--seed', '7', '--save', 'game.json'], { input: answers, cwd });
  return join(cwd, 'game.json');
}

export const autosave = (home) => join(home, 'autosaves', 'empty-desk.json');

/** A data folder that holds these files. */
export function homeWith(files) {
  const home = folder();
  mkdirSync(join(home, 'autosaves'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return home;
}
