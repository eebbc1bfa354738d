import { defineConfig } from 'tsup';
import { bundledTypes } from '../../scripts/bundled-types';
import { licenceNotices } from '../../scripts/licence-notices';

const entry = { index: 'src/index.ts', element: 'src/element.ts' };

// Core is bundled, types and all, so that the tarball installs alone.
export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  platform: 'browser',
  loader: { '.css': 'text' },
  splitting: true,
  dts: bundledTypes('web', entry),
  clean: ['!index.html', '!empty-desk.js', '!players/*'],
  esbuildPlugins: [licenceNotices()],
});
