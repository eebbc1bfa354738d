import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

/** The `*.test.ts` files that need a browser. */
const IN_BROWSER = ['packages/web/test/**/*.test.ts', 'test/docs.test.ts'];

/** It needs checkouts of other people's ink. */
const PUBLIC_SCRIPTS = 'packages/ink/test/public.slow.ts';

/** A set of tests, which `--project NAME` runs. */
function project(name: string, include: string[], options: TestProjectInlineConfiguration['test']) {
  return { extends: true, test: { name, include, ...options } } as const;
}

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@emptydesk\/(core|ink|tools)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@emptydesk\/(core|ink|tools|web)\/(.+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    // By default Vitest leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    projects: [
      // No test mocks a module or sets a global, so these share a worker's loaded and warmed code.
      project('quick', ['**/*.test.ts'], {
        exclude: [...defaultExclude, ...IN_BROWSER],
        isolate: false,
        testTimeout: 120_000,
      }),
      project('browser', IN_BROWSER, { testTimeout: 120_000 }),
      project('slow', ['**/*.slow.ts'], { exclude: [...defaultExclude, PUBLIC_SCRIPTS] }),
      project('packages', ['test/*.install.ts'], {}),
      project('exhaustive', ['**/*.exhaustive.ts'], {}),
      project('windows', ['**/*.windows.ts'], {}),
      project('engines', ['**/*.engines.ts'], {}),
      project('public', [PUBLIC_SCRIPTS], {}),
    ],
  },
});
