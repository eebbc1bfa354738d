import { webcrypto } from 'node:crypto';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

// esbuild fails on an import of one of Node's modules, and the context has none of Node's globals.
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../src/index.ts', import.meta.url))],
  bundle: true,
  platform: 'browser',
  globalName: 'tools',
  write: false,
});
const tools = runInNewContext(`${outputFiles[0].text}; tools`, { crypto: webcrypto, TextDecoder, TextEncoder });

const LIMITS = {
  seconds: 60,
  megabytes: 512,
  now: () => performance.now(),
  remainingMs: () => 60_000,
  diagramMegabytes: () => 64,
  reached: () => undefined,
  startProgress: () => ({ show() {}, isInterrupted: async () => false, end() {} }),
};

function inMemory(texts) {
  const resolve = (...paths) => posix.resolve('/', ...paths);
  const files = new Map(Object.entries(texts).map(([path, text]) => [resolve(path), text]));
  const textOf = (path) => files.get(resolve(path));
  return {
    join: posix.join,
    resolve,
    realPath: (path) => (files.has(resolve(path)) ? resolve(path) : undefined),
    stat: (path) => (files.has(resolve(path)) ? { kind: 'file', bytes: textOf(path).length } : undefined),
    list: () => [],
    readText: textOf,
    readBase64: (path) => btoa(textOf(path)),
    appendText: (path, text) => void files.set(resolve(path), (textOf(path) ?? '') + text),
    hashPath: () => '00000000',
  };
}

const pier = (deck = '-> END') =>
  inMemory({
    'tale/pier.ink': 'INCLUDE parts/deck.ink\nThe pier. # IMAGE: pier.png\n* [Board] -> deck\n* [Stay] -> END\n',
    'tale/parts/deck.ink': `== deck\nThe deck.\n* [Sail] You sail.\n${deck}\n`,
    'tale/pier.png': 'picture',
  });
const open = (files) => tools.openInkStory('tale/pier.ink', { files });

test('a check places a fault in an included file', async () => {
  const story = await open(pier(''));
  const text = tools.reportText(story, await tools.runCheck(story, LIMITS), LIMITS);
  expect(text).toMatch(/^tale\/parts\/deck\.ink:3: The flow ran out.*\n {2}Answers: 1, 1\n/);
});

test('a map has the choices of both files', async () => {
  const { mermaid, notes } = await tools.mapStory(await open(pier()), LIMITS);
  expect([mermaid.match(/(?<=\|")\w+/g).sort(), notes]).toEqual([['Board', 'Sail', 'Stay'], []]);
});

test('an export has the story, its picture and the id that its file is given', async () => {
  const files = pier();
  const story = await open(files);
  const plan = await tools.prepareExport(story, LIMITS, { seed: '1' });
  story.identity.ensure({ stores: new Map(), tell() {} });
  const page = tools.pageFor(story, plan, (format) => `play_${format}`);
  expect(page).toMatch(/play_ink\(.*The deck\./);
  expect(page).toContain(`data:image/png;base64,${btoa('picture')}`);
  expect(page).not.toContain('deck.ink');
  expect(files.readText('tale/pier.ink')).toContain(`// emptydesk-id: ${tools.scopeOfPage(page)}`);
});

test.each([
  ['# image: gone.png', /a\.ink:1: .*"gone\.png" is missing/],
  ['# BACKGROUND: gone.png', /a\.ink:1: .*"gone\.png" is missing/],
  ['# IMAGE: https://example.invalid/a.png', /a\.ink:1: .*for a comment.*https:\\\/\\\//],
  ['# LINK: https://example.invalid', /a\.ink:1: .*for a comment/],
])('the tag %s is a fault', async (tag, message) => {
  const story = await tools.openInkStory('a.ink', { files: inMemory({ 'a.ink': `Hi. ${tag}\n-> END` }) });
  expect((await tools.runCheck(story, LIMITS)).faults.map((fault) => fault.message)).toEqual([
    expect.stringMatching(message),
  ]);
});
