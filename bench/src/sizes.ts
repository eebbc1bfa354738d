import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { figure, printTable } from './timing';

const AUTHORING = '../packages/core/dist/authoring.js';

function bundled(names: string, from: string): Uint8Array {
  const stdin = { contents: `export { ${names} } from '${from}';`, resolveDir: '.' };
  return (
    buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0]?.contents ??
    Buffer.of()
  );
}

/** What each thing adds to a page, minified and gzipped. */
export function measureSizes(): void {
  const bundles: readonly (readonly [string, Uint8Array])[] = [
    ['The engine (`createEngine`)', bundled('createEngine', AUTHORING)],
    ['The engine and the kit (`createKit`)', bundled('createEngine, createKit', AUTHORING)],
    ['The engine, the kit and all four minigames', bundled('createEngine, kit', AUTHORING)],
    ['The player (`playerFor`)', bundled('playerFor', '../packages/core/dist/player.js')],
    ['XState (`setup`, `assign`, `transition`)', bundled('setup, assign, transition, initialTransition', 'xstate')],
    ['The whole page, with four stories', readFileSync('../packages/web/dist/index.html')],
  ];
  printTable('Size', [
    ['Bundle', 'kB'],
    ...bundles.map(([name, bytes]) => [name, figure(gzipSync(bytes, { level: 9 }).length / 1000)]),
  ]);
}
