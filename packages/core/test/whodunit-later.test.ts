import * as core from '@emptydesk/core';
import { createPlayer } from '@emptydesk/core/player';
import { describe, expect, test } from 'vitest';
import { Game, input, seeds } from './play';
import { returnTo } from './returning';
import {
  describeCase,
  firstNight,
  killerOf,
  NAMES,
  playOut,
  playTo,
  secondNight,
  secondNightSeeds,
  slipping,
  story,
  thirdNight,
  thirdNightSeeds,
} from './whodunit-cases';
import { detective } from './whodunit-player';

const SECOND_SEEDS = secondNightSeeds();
const THIRD_SEEDS = thirdNightSeeds();
const labelsOf = ({ view }) => view.prompt.options.map(({ label }) => label.split(':')[0]);

// whodunit-later.exhaustive.ts has the rest.
describeCase('second', SECOND_SEEDS[0]);
describeCase('third', THIRD_SEEDS[0]);

test('there are 64 cases on the second night, and 48 on the third', () => {
  expect([SECOND_SEEDS.length, THIRD_SEEDS.length]).toEqual([64, 48]);
});

describe.each([
  ['winning night one', () => playOut(firstNight(1)), 'Night two'],
  ['losing night one', () => playOut(firstNight(1), slipping(/vote/, 4)), 'Night one'],
  ['winning night two', () => playOut(secondNight(1)), 'Night three'],
  ['losing night two', () => playOut(secondNight(1), slipping(/how/)), 'Night two'],
  ['saving Mr Pym but not finding Charlie', () => playOut(thirdNight(1), slipping(/nine/)), 'Night three'],
  ['finding Charlie', () => playOut(thirdNight(1)), 'Night one'],
])('after %s', (_, play, next) => {
  const before = play();
  const after = (seed) => new Game({ seed, story, after: before.state });

  test(`${next} is offered first, and the other two can be chosen`, () => {
    const [first] = labelsOf(after(1));
    expect([first, new Set([first, ...labelsOf(after(1).type('2'))]).size]).toEqual([next, 3]);
  });

  test('the killer is anyone but the last', () => {
    const killers = new Set(seeds(30).map((seed) => killerOf(after(seed).type('1'))));
    expect([killers.size, killers.has(killerOf(before))]).toEqual([3, false]);
  });
});

test('the menu after an ending leads to the choice of night', () => {
  const player = createPlayer(core);
  const [session, output] = player.load(core.serialize(playOut(firstNight(1)).state), {});
  const { key } = output.at(-1).prompt.options.find(({ label }) => label === 'Choose your next night');
  expect(player.step(session, input(key))[1].at(-1).text).toContain('Night two');
});

test.each([
  ['second', secondNight, SECOND_SEEDS],
  ['third', thirdNight, THIRD_SEEDS],
])('a player who comes back at every prompt wins every case of the %s night unhurt', (_, open, caseSeeds) => {
  for (const seed of caseSeeds) {
    const game = open(seed);
    while (game.view.prompt) game.type(detective(returnTo(game).shown));
    expect([seed, game.at, game.view.stats[0].value]).toEqual([seed, 'doll-destroyed', 100]);
  }
});

describe('the second night', () => {
  const SOME_SEEDS = SECOND_SEEDS.slice(0, 24);

  test('is won one time in sixteen by a player who has every clue, and guesses the killer and the proof', () => {
    const guesses = NAMES.flatMap((name) => ['11', '12', '21', '22'].map((keys) => [name, ...keys]));
    for (const seed of SOME_SEEDS) {
      const game = playTo(secondNight(seed), 'second-vote');
      const { state } = game;
      const wins = guesses.filter(([name, how, why]) => {
        game.state = state;
        while (!game.view.prompt.label.includes(name)) game.type('2');
        return game.type('1', how, why).at === 'second-showdown';
      });
      expect(wins).toHaveLength(1);
    }
  });

  test('convicts nobody before the clues are in', () => {
    const game = playTo(playTo(secondNight(1), 'second-evening').type('1'), 'second-vote');
    while (!game.view.prompt.label.includes(killerOf(game))) game.type('2');
    expect([game.type('1').at, game.lastText]).toEqual(['wrong-vote', expect.stringContaining('can’t make it stick')]);
  });

  test.each([/how/, /why/])('lets the killer go after a wrong answer at %s', (scene) => {
    expect(playOut(secondNight(1), slipping(scene)).at).toBe('wrong-vote');
  });

  test('lets one unbroken story be worked out from the other three', () => {
    for (const seed of SOME_SEEDS) {
      const player = slipping(/challenge/);
      const game = playOut(secondNight(seed), (shown) => (shown.at(-1).prompt.id === 'sulk' ? '2' : player(shown)));
      expect([game.at, game.transcript]).toEqual(['doll-destroyed', expect.stringContaining('is still lying')]);
    }
  });

  test('sells cocoa for a second try, but never at the cost of the scissors', () => {
    const game = playTo(secondNight(1), 'second-vote', slipping(/challenge/, 4));
    expect(game.transcript).toMatch(/won’t say another word[\s\S]*-4 GOLD\]\n.*\n.*All right![\s\S]*JOURNAL: Scissors/);
  });

  test('punishes a miscount whichever way it errs, and twice is the end', () => {
    const games = SOME_SEEDS.map((seed) => playOut(secondNight(seed), slipping(/cellar|office|showdown/, 2)));
    expect(new Set(games.flatMap(({ transcript }) => transcript.match(/Fooled you|Too slow/g))).size).toBe(2);
    expect(games.some(({ at }) => at === 'killed')).toBe(true);
  });
});

describe('the third night', () => {
  test('forgives two tactless openings, and a third loses that story', () => {
    const silent = (slips) =>
      playTo(thirdNight(1), 'third-vote', slipping(/witness/, slips)).lastText.match(/would not say/g);
    expect([silent(2), silent(3)]).toEqual([null, ['would not say']]);
  });

  test('costs Mr Pym his life if the hiding place is wrong', () => {
    const game = playOut(thirdNight(1), slipping(/hideout/));
    expect([game.at, game.lastText]).toEqual(['wrong-vote', expect.stringContaining('too slow')]);
  });

  test('stops the museum’s key once Charlie is found, whatever becomes of the doll', () => {
    for (const key of '12')
      expect(playTo(thirdNight(1), 'reunion').type(key).lastText).toContain('one minute past nine');
  });
});
