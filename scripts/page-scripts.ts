import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';
import { licenceNotices } from './licence-notices';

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

/** tsup's options for scripts that go inside a page. The licences of what they bundle are written to `notices`. */
export function pageScripts(notices: string): Options {
  return {
    format: 'iife',
    platform: 'browser',
    minify: true,
    esbuildPlugins: [minifiedSheets, licenceNotices(notices)],
  };
}

/** Gives the script that was built from an entry, and deletes its file. */
export function takeScript(entry: string): string {
  const script = read(`dist/${entry}.global.js`);
  rmSync(`dist/${entry}.global.js`);
  return script;
}

/** The licences that must travel with a script. Unwrapped, their like paragraphs compress to almost nothing. */
export function licenceComment(notices: string): string {
  const text = `${read('../../LICENSE')}\n${read(notices)}`;
  return `/*!\n${text.replace(/\n=+$/gm, '').replace(/(?<=.)\n(?=.)/g, ' ')}*/\n`;
}
