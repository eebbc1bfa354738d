import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

const storyEntries = Object.fromEntries(
  readdirSync('../core/src/stories')
    .map((id) => [id, `../core/src/stories/${id}/story.ts`] as const)
    .filter(([, path]) => existsSync(path)),
);

const shared: Options = {
  format: 'cjs',
  target: 'node20',
  minify: true,
  esbuildPlugins: [licenceNotices()],
  // The `main` of jsonc-parser is a UMD file, whose parts no bundler can follow.
  esbuildOptions: (options) => Object.assign(options, { mainFields: ['module', 'main'] }),
};

/** Copies what `new` gives an editor. A build of the game alone has no types to copy. */
function copyTypes(): void {
  if (!existsSync('../core/dist/authoring.d.ts')) return;
  const entry = readFileSync('../core/dist/authoring.d.ts', 'utf8');
  const isImported = (name: string): boolean => entry.includes(`'./${name.replace(/\.d\.ts$/, '.js')}'`);
  const chunks = readdirSync('../core/dist').filter((name) => name.endsWith('.d.ts') && isImported(name));
  mkdirSync('dist/types', { recursive: true });
  for (const name of ['authoring.d.ts', ...chunks]) copyFileSync(`../core/dist/${name}`, `dist/types/${name}`);
  copyFileSync('starter/kit.d.ts', 'dist/types/kit.d.ts');
}

export default defineConfig([
  // CommonJS starts fastest. What is behind an `import()`, or in `dependencies`, is not parsed before the first prompt.
  {
    ...shared,
    // Node scans the whole of a file that `import()` loads, so the second entry moves acorn to one that is only required.
    entry: {
      emptydesk: 'src/main.ts',
      syntax: '../tools/src/node/kit/syntax.ts',
      core: '../core/src/index.ts',
      ...storyEntries,
    },
    splitting: true,
    // Without this, tsup turns every `import()` of a split build into `require`, which cannot run a story file.
    treeshake: true,
    clean: ['!authoring.mjs', '!dev-checker.cjs', '!ink-tools.cjs'],
    async onSuccess() {
      // These are read from beside the command, so that only the calls that need them pay to load them.
      cpSync('../web/dist/players', 'dist/players', { recursive: true });
      copyFileSync('../workbench/dist/workbench.html', 'dist/workbench.html');
      for (const name of ['story.mjs', 'jsconfig.json']) copyFileSync(`starter/${name}`, `dist/${name}`);
      copyTypes();
      // With this list, a title screen loads no story.
      writeFileSync('dist/stories.json', JSON.stringify(createRequire(resolve('dist/core.cjs'))('./core.cjs').stories));
    },
  },
  // Other processes and threads start from these. Built with the command, they would split it into more files.
  { ...shared, entry: { 'dev-checker': 'src/dev-checker.ts', 'ink-tools': 'src/ink-tools.ts' } },
  // The kit, for a story that imports it and has not installed it.
  {
    ...shared,
    entry: { authoring: '../core/src/authoring/index.ts' },
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
  },
]);
