import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { homeWith, run } from './command';
import { Terminal } from './terminal';

const FIXTURES = new URL('../../core/test/fixtures/version-1/heist.json', import.meta.url);
const LOAD = ['--load', 'game.json'];

/** A folder with a heist that has opened four safes before it is asked how many to try. */
function impossibleHeist() {
  const { save } = JSON.parse(readFileSync(FIXTURES, 'utf8')).find(({ at }) => at === 'safe-count');
  save.state.variables.bags = 4;
  return homeWith({ 'game.json': JSON.stringify(save) });
}

describe('a save that opens but leads to a fault refuses that answer, and plays on', () => {
  const PLAYS_ON = /Every safe is already open[\s\S]*How many[\s\S]*Safe 5 of 5/;

  test.each([
    ['with --json', ['--json'], 0, (text) => JSON.stringify({ type: 'input', text })],
    ['from a pipe', [], 1, String],
  ])('%s', (_, flags, status, lineFor) => {
    const result = run([...LOAD, ...flags], { input: ['4', '5'].map(lineFor), cwd: impossibleHeist() });
    expect(result).toEqual({ status, stderr: '', stdout: expect.stringMatching(PLAYS_ON) });
  });

  test('on a terminal', async () => {
    const terminal = new Terminal([...LOAD, '--fast'], { home: impossibleHeist(), cols: 200 });
    await terminal.answer('4', '5');
    expect(terminal.everything.replaceAll('\n', ' ')).toMatch(PLAYS_ON);
  });
});
