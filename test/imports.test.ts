import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

/** Each may import from itself and from those before it. */
const LAYERS = ['engine', 'kit', 'minigames', 'authoring', 'stories', 'player', 'testing', 'fast-check', 'index.ts'];

/** Every relative import in a package's source, as the top-level folders that it runs from and to. */
function importsIn(name) {
  const source = fileURLToPath(new URL(`../packages/${name}/src`, import.meta.url));
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((file) =>
    [...readFileSync(join(source, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)].map(([, path]) => ({
      file,
      path,
      from: file.split(sep)[0],
      to: relative(source, join(source, dirname(file), path)).split(sep)[0],
    })),
  );
}

test('imports in core run one way', () => {
  const imports = importsIn('core');
  expect(new Set(imports.map(({ from }) => from))).toEqual(new Set(LAYERS));
  expect(imports.filter(({ from, to }) => !LAYERS.slice(0, LAYERS.indexOf(from) + 1).includes(to))).toEqual([]);
});

test.each(['cli', 'web'])('%s reaches core only through its entry points', (name) => {
  expect(importsIn(name).filter(({ to, path }) => to === '..' && !path.endsWith('package.json'))).toEqual([]);
});
