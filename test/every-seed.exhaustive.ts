import { stories } from '@emptydesk/core';
import { explore } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';

test.each(stories.map(({ id }) => id))('%s passes a check with no seed, and reaches every ending', (story) => {
  const { status, endings, assumptions } = explore({ story });
  expect([status, endings.filter(({ route }) => !route)]).toEqual(['passed', []]);
  expect(assumptions.join()).not.toContain('never');
});
