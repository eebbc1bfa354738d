import { describe, expect, test } from 'vitest';
import { input, proseOf, seeds } from './play';
import { releasedGames } from './returning';
import { describeCase, firstNight, killerOf, playOut, SEED_FOR_EACH_CASE, story } from './whodunit-cases';
import { detective } from './whodunit-player';

const NAMED_TRAIT = /\b(tall|short|hat|mints?|toffees?)\b/i;

function playTo(game, prompt) {
  while (game.at !== prompt) game.type(detective(game.shown));
  return game;
}

test('there are 64 cases, and each suspect is the killer about equally often', () => {
  expect(SEED_FOR_EACH_CASE).toHaveLength(64);
  const killers = seeds(400).map((seed) => killerOf(firstNight(seed)));
  expect(new Set(killers).size).toBe(4);
  for (const name of new Set(killers))
    expect(killers.filter((each) => each === name).length / 400).toBeCloseTo(0.25, 1);
});

// whodunit.exhaustive.ts has the rest.
describeCase('first', SEED_FOR_EACH_CASE[0]);

test('a guess on the first day wins one time in four, and is called a guess', () => {
  const guesser = (shown) => (/^(evening|vote)$/.test(shown.at(-1).prompt.id) ? '1' : detective(shown));
  const wins = SEED_FOR_EACH_CASE.map((seed) => playOut(firstNight(seed), guesser)).filter(
    ({ at }) => at !== 'wrong-vote',
  );
  expect(wins).toHaveLength(16);
  for (const { lastText } of wins) expect(lastText).toContain('lucky guess');
});

test('no trait is named before the ending, in the story or in the journal', () => {
  for (const seed of SEED_FOR_EACH_CASE) {
    const { transcript, view } = playTo(firstNight(seed), 'showdown');
    expect([transcript, ...view.journal.map(({ text }) => text)].join('\n')).not.toMatch(NAMED_TRAIT);
  }
});

test('the rule about ticking is told once, and an unhurt player gets no other alert', () => {
  const { shown } = playOut(firstNight(1));
  expect(proseOf(shown).match(/he ticks/g)).toHaveLength(1);
  expect(shown.filter(({ tone }) => tone === 'warning')).toEqual([]);
});

test('hints climb from where to look, to what to compare, to what a clue means', () => {
  const game = firstNight(1);
  const hintAt = (prompt) => playTo(game, prompt).engine.step(game.state, { type: 'hint' })[1][0].text;
  expect(['morning', 'evening', 'vote'].map(hintAt)).toEqual([
    expect.stringContaining('Look in a new place'),
    expect.stringContaining('What was each of them eating?'),
    expect.stringContaining('came from a toffee'),
  ]);
});

test('the suspects do something else each night, and react to the day’s clue', () => {
  const game = playTo(firstNight(1), 'evening');
  const firstDinner = game.lastText;
  const secondDinner = playTo(game.type('2'), 'evening').lastText;
  expect(firstDinner).toMatch(/cold beans[\s\S]*lay the wrapper on the table/);
  expect(secondDinner).toMatch(/one candle[\s\S]*take out the repair book/);
});

test('only the number is accepted', () => {
  const game = firstNight(1);
  for (const text of ['Wave', '3', '']) expect(game.send(input(text)).last[0].text).toMatch(/Type 1 or 2\.$/);
  expect(game.type(' 2 ').at).toBe('morning');
});

test('the vote shows each of the four in turn, and passing them all skips it', () => {
  const game = playTo(firstNight(1), 'evening');
  expect(game.type('1').lastText).toContain('The killer dropped a sweet wrapper');
  const turns = [0, 1, 2, 3].map(() => [game.last, game.type('2')][0]);
  const portraits = turns.map((output) => output.find(({ type }) => type === 'picture'));
  const suspects = game.view.journal.filter(({ id }) => id.startsWith('suspect-'));
  expect(turns.map((output) => output.at(-1).prompt.options[0].label)).toEqual(
    suspects.map(({ label }) => `Accuse ${label}`),
  );
  expect(portraits.map(({ text }) => text)).toEqual(suspects.map(({ text }) => text));
  expect(new Set(portraits.map(({ src }) => src)).size).toBe(4);
  expect(Math.max(...portraits.flatMap(({ art }) => art.map((row) => row.length)))).toBeLessThanOrEqual(48);
  expect([game.at, game.view.stats[2].value]).toEqual(['morning', 2]);
});

describe.each(releasedGames(story).filter(({ view }) => view.prompt))('a save of 0.1.0 at $at', (game) => {
  test('opens with nothing lost, and plays on as a first night', () => {
    expect(game.state).not.toHaveProperty('dropped');
    expect(playOut(game).lastText).toMatch(/The killer was [\s\S]*(wrapper came from|was broken at nine)/);
  });
});
