import { expect, test } from 'vitest';
import { helperCount } from '../src/node/ink-helpers';

const SMALL = 150_000;
const LARGE = 1_700_000;

test.each([
  [1, 2048, SMALL, 0],
  [2, 2048, SMALL, 1],
  [16, 2048, SMALL, 3],
  [16, 2048, LARGE, 1],
  [16, 2048, 10 * LARGE, 1],
  [16, 8192, LARGE, 3],
])('%i cores and %i MB give a script of %i characters %i helpers', (cores, megabytes, characters, helpers) => {
  expect(helperCount(cores, megabytes, characters)).toBe(helpers);
});
