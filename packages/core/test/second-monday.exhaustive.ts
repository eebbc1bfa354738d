import { explore } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';
import { FIRST_GAMES, secondMonday } from './second-monday-player';

test.each(Object.keys(FIRST_GAMES))('after %s, a complete search finds no fault and all six endings', (first) => {
  const report = explore({ from: secondMonday(first, first).state });
  expect(report).toMatchObject({ story: 'second-monday', status: 'passed', complete: true, faults: [] });
  expect(report.endings).toHaveLength(6);
});
