import { defineConfig } from 'tsup';
import { licenceNotices } from '../../scripts/licence-notices';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    player: 'src/player/index.ts',
    authoring: 'src/authoring/index.ts',
    testing: 'src/testing/index.ts',
    'fast-check': 'src/fast-check/index.ts',
  },
  format: ['esm', 'cjs'],
  // Shared chunks, in CommonJS too, give every entry point the same SaveError and the same built-in engine.
  splitting: true,
  platform: 'neutral',
  dts: true,
  clean: true,
  esbuildPlugins: [licenceNotices()],
});
