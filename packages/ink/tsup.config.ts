import { defineConfig } from 'tsup';
import { bundledTypes } from '../../scripts/bundled-types';
import { licenceNotices } from '../../scripts/licence-notices';

const entry = { index: 'src/index.ts', compile: 'src/compile/index.ts' };

// Core's parts and inkjs are bundled, so that the tarball installs alone and runs on the inkjs that it was tested with.
export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  splitting: true,
  platform: 'neutral',
  dts: bundledTypes('ink', entry),
  clean: true,
  esbuildPlugins: [licenceNotices()],
});
