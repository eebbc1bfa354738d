import { expect, test } from 'vitest';
import { input, proseOf, seeds } from './play';
import {
  describeCase,
  firstNight,
  hintIn,
  killerOf,
  playOut,
  playTo,
  SEED_FOR_EACH_CASE,
  slipping,
} from './whodunit-cases';
import { detective } from './whodunit-player';

const NAMED_TRAIT = /\b(tall|short|hat|mints?|toffees?)\b/i;

test('there are 64 cases, and each suspect is the killer about equally often', () => {
  expect(SEED_FOR_EACH_CASE).toHaveLength(64);
  const killers = seeds(1600).map((seed) => killerOf(firstNight(seed)));
  expect(new Set(killers).size).toBe(4);
  for (const name of new Set(killers))
    expect(killers.filter((each) => each === name).length / 1600).toBeCloseTo(0.25, 1);
});

// whodunit.exhaustive.ts has the rest.
describeCase('first', SEED_FOR_EACH_CASE[0]);

test('a guess on the first day needs the killer and the motive, and the ending says that clues were short', () => {
  const guessing = (player) => (shown) => (/^(evening|vote)$/.test(shown.at(-1).prompt.id) ? '1' : player(shown));
  const winsBy = (player) =>
    SEED_FOR_EACH_CASE.map((seed) => playOut(firstNight(seed), guessing(player()))).filter(
      ({ at }) => at !== 'wrong-vote',
    );
  const wins = winsBy(() => detective);
  expect([wins.length, winsBy(() => slipping(/motive/)).length]).toEqual([16, 0]);
  for (const { lastText } of wins) expect(lastText).toContain('short of clues');
});

test('each killer has a confession of their own, which only the right motive draws out', () => {
  const confessionOf = (seed) => playTo(firstNight(seed), 'showdown').last.find(({ speaker }) => speaker).text;
  expect(new Set(seeds(20).map(confessionOf)).size).toBe(4);
  const game = playOut(firstNight(1), slipping(/motive/));
  expect([game.at, game.lastText]).toEqual(['doll-destroyed', expect.stringContaining('never says why')]);
});

test('a lullaby lets Chuckles go, and a killer who was understood takes his blow', () => {
  const outcomes = [slipping(/showdown/), slipping(/motive|showdown/, 2)].map((player) =>
    playOut(firstNight(1), player),
  );
  expect(outcomes.map(({ at, lastText }) => [at, lastText.includes('-60 HEALTH')])).toEqual([
    ['killer-caught', false],
    ['killer-caught', true],
  ]);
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

test('a hint only nudges, until the player has been hurt', () => {
  expect(hintIn(playTo(firstNight(1), 'vote'))).toMatch(/^What was each of them eating\?/);
  const nudge = hintIn(playTo(firstNight(1), 'bedroom'));
  const noKit = (player) => (shown) => (shown.at(-1).prompt.label.includes('first-aid') ? '2' : player(shown));
  expect(hintIn(playTo(firstNight(1), 'bedroom', noKit(slipping(/stairs/))))).toBe(
    `${nudge} Think where those things are kept.`,
  );
});

test('the suspects do something else each night, and react to the day’s clue', () => {
  const game = playTo(firstNight(1), 'evening');
  const firstDinner = game.lastText;
  const secondDinner = playTo(game.type('2'), 'evening').lastText;
  expect(firstDinner).toMatch(/cold beans[\s\S]*lay the wrapper on the table/);
  expect(secondDinner).toMatch(/one candle[\s\S]*(take out the repair book|mention the tape)/);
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
