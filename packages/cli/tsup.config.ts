import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

function writeCodeCache(): void {
  const args = ['dist/write-cache.cjs', '--save', 'dist/warm-up.json'];
  execFileSync(process.execPath, args, { input: '1\n', env: { ...process.env, NODE_OPTIONS: '' } });
  for (const file of ['write-cache.cjs', 'warm-up.json']) rmSync(`dist/${file}`);
}

// CommonJS starts fastest, and with everything bundled the tarball installs alone.
export default defineConfig({
  entry: { emptydesk: 'src/main.ts', program: 'src/run-command.ts', 'write-cache': 'src/write-cache.ts' },
  format: 'cjs',
  target: 'node20',
  minify: true,
  clean: true,
  esbuildPlugins: [licenceNotices()],
  async onSuccess() {
    // These are read from beside the command, so that only the calls that need them pay to load them.
    copyFileSync('../web/dist/index.html', 'dist/page.html');
    copyFileSync('starter/story.mjs', 'dist/story.mjs');
    writeCodeCache();
  },
});
