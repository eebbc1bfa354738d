import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from './command';
import { startDev, statusWhere } from './dev-server';
import { folderWith, hub, storyWith } from './story-files';

test('dev serves only its own host, and only the pictures and sounds in the story’s folder', async () => {
  const cwd = folderWith('', {
    'tale/story.mjs': storyWith([hub()]),
    'tale/art/in.png': 'in',
    'tale/.hidden/a.png': 'hidden',
    'tale/notes.txt': 'notes',
    'out.png': 'out',
  });
  symlinkSync(join(cwd, 'out.png'), join(cwd, 'tale/link.png'));
  symlinkSync(cwd, join(cwd, 'tale/up'));
  symlinkSync(join(cwd, 'tale/notes.txt'), join(cwd, 'tale/notes.png'));
  const url = new URL(await startDev(cwd, 'tale'));
  const status = async (path, host = url.host) =>
    (await once(get(url, { path, headers: { host } }), 'response'))[0].resume().statusCode;

  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(`${url}media?name=art/in.png`)).text()).toBe('in');
  expect([await status('/'), await status('/', `story.example:${url.port}`)]).toEqual([200, 403]);
  const names = ['../out.png', '%2e%2e%2fout.png', join(cwd, 'out.png'), 'link.png', 'up/out.png', '.hidden/a.png'];
  const paths = [...names, 'notes.txt', 'notes.png', '%00.png', '%'].map((name) => `/media?name=${name}`);
  for (const path of [...paths, '/../out.png', '/story.mjs']) expect([path, await status(path)]).toEqual([path, 404]);
  expect(run(['dev', 'tale', '--port', url.port], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});

test('dev goes on once a missing import has been written', async () => {
  const cwd = folderWith(`import './late.mjs';${storyWith([hub()])}`);
  const url = await startDev(cwd);
  expect((await statusWhere(url, ({ errors }) => errors[0])).errors[0].text).toMatch(
    /^story\.mjs:1:8: Could not resolve/,
  );
  writeFileSync(join(cwd, 'late.mjs'), '');
  expect((await statusWhere(url, ({ checks }) => checks[0]?.isFinished)).checks[0].status).toBe('passed');
});

test('dev changes the settings only for its own page, and keeps their comments', async () => {
  const cwd = folderWith(storyWith([hub()]), { 'emptydesk.json': '{\n  // Mine.\n  "minShown": 0\n}\n' });
  const url = await startDev(cwd);
  await statusWhere(url, ({ draft }) => draft);
  const body = JSON.stringify({ type: 'settings', change: { always: { Small: 'n < 9' } } });
  const post = async (origin) => (await fetch(`${url}request`, { method: 'POST', headers: { origin }, body })).status;
  const written = () => readFileSync(join(cwd, 'emptydesk.json'), 'utf8');
  expect([await post('http://story.example'), written()]).toEqual([405, expect.not.stringContaining('Small')]);
  expect([await post(url.slice(0, -1)), written()]).toEqual([
    200,
    expect.stringMatching(/Mine\.[\s\S]*"Small": "n < 9"/),
  ]);
});
