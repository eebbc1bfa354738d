import { mergeConfig } from 'vitest/config';
import base from '../vitest.config.ts';

// These install from the registry and build a second copy of the project, so `npm test` leaves them out.
export default mergeConfig(base, {
  test: { include: ['test/*.install.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
