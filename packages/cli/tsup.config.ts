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
  // `emptydesk export` reads the page from beside the command, so that no other call pays to load it.
  onSuccess: async () => copyFileSync('../web/dist/index.html', 'dist/page.html'),
  esbuildPlugins: [licenceNotices()],
});
