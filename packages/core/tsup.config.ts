import { defineConfig } from 'tsup';
import { bundledTypes } from '../../scripts/bundled-types';
import { licenceNotices } from '../../scripts/licence-notices';

const entry = {
  index: 'src/index.ts',
  player: 'src/player/index.ts',
  authoring: 'src/authoring/index.ts',
  testing: 'src/testing/index.ts',
  'fast-check': 'src/fast-check/index.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  // Shared chunks, in CommonJS too, give every entry point the same SaveError and the same built-in engine.
  splitting: true,
  platform: 'neutral',
  dts: bundledTypes('core', entry),
  clean: true,
  esbuildPlugins: [licenceNotices()],
});
