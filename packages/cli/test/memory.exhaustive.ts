import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND, environment, folder } from './command';
import { folderWith, storyWith } from './story-files';

/** Tests that a piped game waits for its reader, and keeps only its transcript, of up to 20,000 passages. */
function testSlowReader({ answers, passageBytes, heapMegabytes }) {
  test.each([
    ['typed', '1', ''],
    ['JSON', '{"type":"choose","id":"on"}', '--json'],
  ])(`${answers} %s answers go to a slow reader in a heap smaller than their output`, (_, answer, flag) => {
    const scene = `a: scene({ ask: menu('?', [option('on', 'On', () => narrate('a longish '.repeat(${passageBytes / 10})))]) })`;
    const game = `"$0" --max-old-space-size=${heapMegabytes} "$1" play story.mjs ${flag}`;
    const line = `yes "$2" | head -${answers} | ${game} | { sleep 5; wc -c; }`;
    const options = { cwd: folderWith(storyWith([scene])), env: environment(folder()), encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync('sh', ['-c', line, process.execPath, COMMAND, answer], options);
    expect(stderr).toBe('');
    expect(Number(stdout)).toBeGreaterThan(answers * passageBytes);
  });
}

testSlowReader({ answers: 100_000, passageBytes: 2000, heapMegabytes: 64 });
