import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type MinifyOptions, minify_sync } from 'terser';
import { defineConfig, type Options } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

/** The game itself, and the page that `emptydesk export` puts a story file into. */
const PAGES = { index: 'src/page-built-in.ts', 'story-file': 'src/page-story-file.ts' };
/** The page for an ink story, and the one that `emptydesk dev` serves. Only these hold inkjs, and so its licence. */
const INK_PAGES = { ink: 'src/page-ink.ts', dev: 'src/page-dev.ts' };
const [NOTICES, INK_NOTICES] = ['dist/THIRD-PARTY-NOTICES.txt', 'dist/ink-notices.txt'];

/** Terser is slow, so only two pages get it. The game gets just its names, which gzip better than esbuild's. */
const TERSER: Readonly<Record<string, MinifyOptions>> = {
  index: { compress: false },
  'story-file': { ecma: 2020, compress: { passes: 2, keep_fargs: false, unsafe_arrows: true } },
};

const read = (path: string): string => readFileSync(path, 'utf8');

/** Loads a style sheet as minified text. The suffix keeps tsup's own loader off it. */
const minifiedSheets: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'minified-sheets',
  setup({ onResolve, onLoad, esbuild }): void {
    onResolve({ filter: /\.css$/ }, ({ resolveDir, path }) => ({
      path: `${join(resolveDir, path)}.txt`,
      namespace: 'sheet',
    }));
    onLoad({ filter: /./, namespace: 'sheet' }, async ({ path }) => {
      const { code } = await esbuild.transform(read(path.replace(/\.txt$/, '')), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

/** The licences that must travel with a script. Unwrapped, their like paragraphs compress to almost nothing. */
const licences = (notices: string): string =>
  `${read('LICENSE')}\n${read(notices)}`.replace(/\n=+$/gm, '').replace(/(?<=.)\n(?=.)/g, ' ');

function takeScript(entry: string): string {
  const script = read(`dist/${entry}.global.js`);
  rmSync(`dist/${entry}.global.js`);
  const options = TERSER[entry];
  return (options && minify_sync(script, options).code) ?? script;
}

/** Puts a page's script inside its HTML. */
function writePage(page: string, notices: string): void {
  const parts: Record<string, string> = {
    script: takeScript(page).replace(/<(?=\/script|!--)/gi, '\\x3c'),
    licences: licences(notices),
  };
  writeFileSync(
    `dist/${page}.html`,
    read('src/page.template').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? ''),
  );
}

const shared: Options = { format: 'iife', platform: 'browser', minify: true };

export default defineConfig([
  {
    ...shared,
    entry: { ...PAGES, element: 'src/element.ts' },
    esbuildPlugins: [minifiedSheets, licenceNotices()],
    async onSuccess(): Promise<void> {
      for (const page of Object.keys(PAGES)) writePage(page, NOTICES);
      // The element as one classic script, for a page with no bundler.
      writeFileSync('dist/empty-desk.js', `${takeScript('element')}/*!\n${licences(NOTICES)}*/\n`);
    },
  },
  {
    ...shared,
    entry: INK_PAGES,
    esbuildPlugins: [minifiedSheets, licenceNotices(INK_NOTICES)],
    async onSuccess(): Promise<void> {
      for (const page of Object.keys(INK_PAGES)) writePage(page, INK_NOTICES);
      rmSync(INK_NOTICES);
    },
  },
]);
