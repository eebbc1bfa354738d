import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/explore-one.ts', 'src/inklecate.ts', 'src/meter.ts', 'src/random-play.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
});
