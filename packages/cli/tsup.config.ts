import { copyFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

// One CommonJS file starts fastest, and with everything bundled the tarball installs alone.
export default defineConfig({
  entry: { emptydesk: 'src/main.ts' },
  format: 'cjs',
  target: 'node20',
  minify: true,
  clean: true,
  // These are read from beside the command, so that only the calls that need them pay to load them.
  async onSuccess() {
    copyFileSync('../web/dist/index.html', 'dist/page.html');
    copyFileSync('starter/story.mjs', 'dist/story.mjs');
  },
  esbuildPlugins: [licenceNotices()],
});
