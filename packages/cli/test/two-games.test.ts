import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, environment, lines, run } from './command';
import { folderWith, hub, storyWith } from './story-files';

const TURNS = 60;
const STORY = storyWith([hub()], { variables: 'n: stat("N", { max: 99 })' }).replace("'tiny'", "'tiny-0a1b2c3d'");
const PLAY = ['play', 'story.mjs', '--save', 'game.json'];

const gamesIn = (cwd) =>
  readdirSync(cwd)
    .filter((name) => name.startsWith('game.json'))
    .map((name) => JSON.parse(readFileSync(join(cwd, name), 'utf8')).state)
    .map(({ seed, variables }) => `${seed} ${variables.n}`);

test.each([
  ['from a pipe', [], '1'],
  ['with --json', ['--json'], '{"type":"input","text":"1"}'],
])('games that write one file at once all keep their last turn, %s', async (_, flags, answer) => {
  const cwd = folderWith(STORY);
  const games = ['a', 'b', 'c'].map((seed) =>
    spawn(process.execPath, [COMMAND, ...PLAY, ...flags, '--seed', seed], { cwd, env: environment(cwd) }),
  );
  await Promise.all(games.map(({ stdout }) => once(stdout, 'data')));
  for (const { stdin } of games) stdin.end(lines(Array(TURNS).fill(answer)));
  await Promise.all(games.map((game) => once(game, 'exit')));
  expect(gamesIn(cwd)).toEqual(expect.arrayContaining([`a ${TURNS}`, `b ${TURNS}`, `c ${TURNS}`]));
});

test('the lock of a game that was killed stops no other', () => {
  const cwd = folderWith(STORY);
  writeFileSync(join(cwd, '.emptydesk.lock'), String(spawnSync('true').pid));
  run([...PLAY, '--seed', 'a'], { cwd, input: ['1'] });
  expect([gamesIn(cwd), readdirSync(cwd).sort()]).toEqual([['a 1'], ['game.json', 'story.mjs']]);
});
