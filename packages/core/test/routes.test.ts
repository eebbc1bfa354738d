import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from './play';

// Games of The Empty Desk as 0.1.0 played them. Its rules are fixed, so never edit or regenerate one. A route has its
// seed, `[prompt, stats, ending]` at the start, and `[answer, prompt, stats, ending]` for each step.
const routes = JSON.parse(readFileSync(new URL('routes/0.1.0/empty-desk.json', import.meta.url), 'utf8'));

const seen = ({ view }) => [view.prompt?.id ?? null, view.stats.map(({ value }) => value), view.ending?.id ?? null];

test.each(routes)('recorded route %# reaches the same prompts, stats and ending', ({ seed, start, steps }) => {
  const game = new Game({ seed });
  expect(seen(game)).toEqual(start);
  expect(steps.map(([answer]) => [answer, ...seen(game.replay([answer]))])).toEqual(steps);
});
