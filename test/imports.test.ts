import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** Each may import from itself and from those before it. */
const LAYERS =
  'messages engine kit minigames authoring stories player stores check formats testing fast-check index.ts'.split(' ');

/** The files that join the built-in stories to the rest. `/authoring` promises to pull in none, so it is not one. */
const MAY_KNOW_STORIES = [
  'index.ts',
  'player/index.ts',
  'player/built-in-player.ts',
  'testing/index.ts',
  'testing/variables-of.ts',
  'testing/built-in-rules.ts',
  'fast-check/index.ts',
];

/** Every import of a package's own files, with the top-level folders that it runs from and to. */
function importsIn(name) {
  const source = fileURLToPath(new URL(`../packages/${name}/src`, import.meta.url));
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files
    .map((file) => file.replaceAll(sep, '/'))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(join(source, file), 'utf8'))
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.') || fileName.startsWith(`@emptydesk/${name}`))
        .map(({ fileName }) => (fileName.startsWith('.') ? posix.join(file, '..', fileName) : fileName))
        .map((target) => ({ file, target, from: file.split('/')[0], to: target.split('/')[0] })),
    );
}

const core = importsIn('core');

test('imports in core run one way', () => {
  expect(core.map(({ from }) => from)).toContain('engine');
  expect(core.filter(({ from, to }) => !LAYERS.slice(0, LAYERS.indexOf(from) + 1).includes(to))).toEqual([]);
});

test('only the entry points know the built-in stories', () => {
  const importers = core.filter(({ from, to }) => to === 'stories' && from !== 'stories').map(({ file }) => file);
  expect(importers).toContain('index.ts');
  expect(importers.filter((file) => !MAY_KNOW_STORIES.includes(file))).toEqual([]);
});

test('nothing in core reaches the stories through an entry point', () => {
  const isJoined = ({ target }) =>
    [`${target}.ts`, posix.join(target, 'index.ts')].some(
      (file) => file.endsWith('index.ts') && MAY_KNOW_STORIES.includes(file),
    );
  expect(core.filter(isJoined)).toEqual([]);
});

test.each(['cli', 'web', 'ink', 'tools', 'workbench'])(
  '%s reaches other packages only through their entry points',
  (name) => {
    expect(importsIn(name).filter(({ to, target }) => to === '..' && !target.endsWith('package.json'))).toEqual([]);
  },
);

test('nothing in the tools that runs in a browser imports from their Node entry', () => {
  expect(importsIn('tools').filter(({ from, to }) => to === 'node' && from !== 'node')).toEqual([]);
});
