import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

function writeCodeCache(): void {
  const env = { ...process.env, NODE_OPTIONS: '', TERM: 'xterm', EMPTYDESK_HOME: 'dist/warm-up' };
  execFileSync(process.execPath, ['dist/write-cache.cjs', '--fast'], { input: '', env });
  for (const name of ['write-cache.cjs', 'warm-up']) rmSync(`dist/${name}`, { recursive: true, force: true });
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
