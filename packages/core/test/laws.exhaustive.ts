import { stories } from '@emptydesk/core';
import { checkLaws } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';

// Seed 1 is searched by test/whole-story.ts.
test.each(stories.map(({ id }) => id))('%s passes checkLaws, with its search for traps', (story) => {
  const { status, violations, turns } = checkLaws({ story, seed: 7 });
  expect([status, violations]).toEqual(['passed', []]);
  expect(turns).toBeGreaterThan(500);
});
