import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

const read = (path: string): string => readFileSync(path, 'utf8');

/** Puts the page's script, and the licences that must travel with it, inside its HTML. */
async function writePage(): Promise<void> {
  const parts: Record<string, string> = {
    script: read('dist/page.global.js').replace(/<(?=\/script|!--)/gi, '\\x3c'),
    licences: `${read('LICENSE')}\n${read('dist/THIRD-PARTY-NOTICES.txt')}`,
  };
  writeFileSync(
    'dist/index.html',
    read('src/page.template').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? ''),
  );
  rmSync('dist/page.global.js');
}

export default defineConfig({
  entry: ['src/page.ts'],
  format: 'iife',
  platform: 'browser',
  loader: { '.css': 'text' },
  minify: true,
  esbuildPlugins: [licenceNotices()],
  onSuccess: writePage,
});
