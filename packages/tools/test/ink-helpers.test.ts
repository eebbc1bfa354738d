import { expect, test } from 'vitest';
import { runWithinLimits } from '../src/check/run-check';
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

/** When a check starts its helpers, on a clock at which each step takes 100 ms. */
async function helpersStartAt({ seconds, isLarge = false, steps = Number.POSITIVE_INFINITY }) {
  let now = 0;
  let startedAt: number | undefined;
  const limits = {
    now: () => now,
    remainingMs: () => seconds * 1000 - now,
    reached: () => (now >= seconds * 1000 ? 'time' : undefined),
    diagramMegabytes: () => 1,
    startProgress: () => ({ show() {}, end() {}, isInterrupted: async () => false }),
  };
  const check = {
    isLarge,
    step() {
      now += 100;
      return now < steps * 100;
    },
    startHelpers() {
      startedAt = now;
      return () => {};
    },
    activity: () => '',
    report: () => ({}),
  };
  await runWithinLimits({ format: { run: (_ms, work) => work() } }, limits, () => check, { wantsHelpers: true });
  return startedAt;
}

test.each([
  ['once a check has lasted', { seconds: 60 }, 1200],
  ['at once for a large script', { seconds: 60, isLarge: true }, 0],
  ['not for a check that is soon over', { seconds: 60, steps: 5 }, undefined],
  ['not with too little time left to load the script', { seconds: 2 }, undefined],
])('helpers start %s', async (_when, options, ms) => {
  expect(await helpersStartAt(options)).toBe(ms);
});
