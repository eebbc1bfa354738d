import { defineConfig } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

// One CommonJS file starts fastest, and with everything bundled the tarball installs alone.
export default defineConfig({
  entry: { emptydesk: 'src/main.ts' },
  format: 'cjs',
  target: 'node20',
  minify: true,
  clean: true,
  esbuildPlugins: [licenceNotices()],
});
