import { deserialize, serialize, step } from '@emptydesk/core';
import { expect, test } from 'vitest';
import { playTrace } from './empty-desk-player';
import { seeds } from './play';

/** The lines of `look` in the hallway, over many seeds, with the stats set through a save. */
function linesAt(memory, sanity) {
  const save = JSON.parse(serialize(playTrace('C', { until: 'hallway' }).state));
  Object.assign(save.state.variables, { memory, sanity });
  return seeds(600).flatMap((seed) => {
    save.state.seed = seed;
    return step(deserialize(JSON.stringify(save)), { type: 'look' })[1].filter(({ type }) => type === 'say');
  });
}

const thoughtsAt = (memory, sanity) => linesAt(memory, sanity).filter(({ tone }) => tone === 'thought');
const total = (lines, field, pattern) =>
  lines.reduce((sum, line) => sum + (line[field].match(pattern)?.length ?? 0), 0);

test.each([
  [55, 0.05, 0],
  [50, 0.1, 0],
  [45, 0.15, 0.2],
  [0, 0.6, 0.2],
])('at Sanity %i, words repeat with chance %d and stop with chance %d', (sanity, repeat, stop) => {
  const thoughts = thoughtsAt(100, sanity);
  const words = total(thoughts, 'plain', /\S+/g);
  const stops = total(thoughts, 'text', /\.\.\.stop\.\.\./g);
  expect(Math.abs((total(thoughts, 'text', /\S+/g) - stops) / words - 1 - repeat)).toBeLessThan(0.015);
  expect(Math.abs(stops / words - stop)).toBeLessThanOrEqual(stop === 0 ? 0 : 0.015);
});

test.each([
  [55, 0.05],
  [30, 0.3],
  [0, 0.6],
])('at Memory %i, letters are lost with chance %d', (memory, loss) => {
  const thoughts = thoughtsAt(memory, 100);
  expect(Math.abs(1 - total(thoughts, 'text', /\p{L}/gu) / total(thoughts, 'plain', /\p{L}/gu) - loss)).toBeLessThan(
    0.01,
  );
  for (const { text, plain } of thoughts) expect(text).toHaveLength(plain.length);
});

test('nothing is distorted at 60, and only thoughts ever are', () => {
  const untouched = [...linesAt(60, 60), ...linesAt(0, 0).filter(({ tone }) => tone !== 'thought')];
  expect(untouched.length).toBe(1800);
  for (const { text, plain } of untouched) expect(text).toBe(plain);
});

test('falling below 60 is told in plain narration', () => {
  expect(playTrace('A').transcript).toContain('Your thoughts have begun to snag and repeat');
  expect(playTrace('D').transcript).toContain('Your own thoughts come to you with holes in them.');
  expect(playTrace('B').transcript).not.toMatch(/snag and repeat|holes in them/);
});
