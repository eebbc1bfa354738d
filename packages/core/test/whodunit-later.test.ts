import * as core from '@emptydesk/core';
import { createPlayer } from '@emptydesk/core/player';
import { describe, expect, test } from 'vitest';
import { input, seeds, textOf } from './play';
import { releasedGames, returnTo } from './returning';
import {
  dealOf,
  describeCase,
  firstNight,
  killerOf,
  laterNight,
  playOut,
  SEED_FOR_EACH_CASE,
  story,
} from './whodunit-cases';
import { detective } from './whodunit-player';

const WON = ['doll-destroyed', 'killer-caught'];
const other = (key) => (key === '1' ? '2' : '1');
const questionIn = (shown) => shown.at(-1).prompt.label;

/** The detective, who gets the first few questions of one kind wrong. */
function slipping(question, times) {
  let left = times;
  return (shown) => (question.test(questionIn(shown)) && left-- > 0 ? other(detective(shown)) : detective(shown));
}

// whodunit-later.exhaustive.ts has the rest.
describeCase('later', SEED_FOR_EACH_CASE[0]);

test('there are 64 later cases', () => {
  expect(new Set(SEED_FOR_EACH_CASE.map((seed) => dealOf(laterNight(seed)))).size).toBe(64);
});

describe.each(releasedGames(story).filter(({ view }) => view.ending))('the game after $at', (before) => {
  test('is a later night only if that was a win', () => {
    expect(firstNight(1, before.state).transcript.includes('All four are lying')).toBe(WON.includes(before.at));
  });

  test('has any killer but the last', () => {
    const killers = new Set(seeds(60).map((seed) => killerOf(firstNight(seed, before.state))));
    expect([killers.size, killers.has(killerOf(before))]).toEqual([3, false]);
  });
});

test('the menu after a win offers the next night, and a later night leads to another', () => {
  const player = createPlayer(core);
  let [session, output] = player.load(core.serialize(playOut(laterNight(1)).state), {});
  const { key } = output.at(-1).prompt.options.find(({ label }) => label === 'Play the next night');
  [session, output] = player.step(session, input(key));
  expect(textOf(output)).toContain('All four are lying');
});

test('a player who has every clue, and guesses the killer and the proof, wins one time in sixteen', () => {
  const guesses = ['Moss', 'Quill', 'Bell', 'Fig'].flatMap((name) =>
    ['11', '12', '21', '22'].map((keys) => [name, ...keys]),
  );
  for (const seed of SEED_FOR_EACH_CASE) {
    const game = laterNight(seed);
    while (game.at !== 'vote') game.type(detective(game.shown));
    const { state } = game;
    const wins = guesses.filter(([name, how, why]) => {
      game.state = state;
      while (!game.view.prompt.label.includes(name)) game.type('2');
      return game.type('1', how, why).at === 'showdown';
    });
    expect(wins).toHaveLength(1);
  }
});

test('naming the killer before the clues are in convicts nobody', () => {
  const game = laterNight(1);
  const killer = killerOf(laterNight(1));
  while (game.at !== 'vote') game.type(game.at === 'evening' ? '1' : detective(game.shown));
  while (!game.view.prompt.label.includes(killer)) game.type('2');
  expect([game.type('1').at, game.lastText]).toEqual(['wrong-vote', expect.stringContaining('You have no proof')]);
});

test.each([
  ['the wrong way in', /^How did/, 'wrong-vote'],
  ['the wrong clue in the proof', /rules out/, 'wrong-vote'],
])('%s lets the killer go', (_, question, ending) => {
  expect(playOut(laterNight(1), slipping(question, 1)).at).toBe(ending);
});

test('one story left unbroken can be worked out from the other three', () => {
  for (const seed of SEED_FOR_EACH_CASE) {
    const player = slipping(/breaks that story/, 1);
    const game = playOut(laterNight(seed), (shown) => (questionIn(shown) === 'Make up?' ? '2' : player(shown)));
    expect([game.at, game.transcript]).toEqual(['doll-destroyed', expect.stringContaining('is still lying')]);
  }
});

test('cocoa buys back a story that was not broken', () => {
  const game = playOut(laterNight(1), slipping(/breaks that story/, 1));
  expect(game.transcript).toMatch(/won’t say another word[\s\S]*-6 GOLD\]\n.*\n.*All right!/);
});

test('miscounting the spring is a hit whichever way it errs, and twice is the end', () => {
  const games = SEED_FOR_EACH_CASE.map((seed) => playOut(laterNight(seed), slipping(/run down/, 2)));
  const hitBy = games.flatMap(({ transcript }) => transcript.match(/Fooled you|Too slow/g));
  expect(new Set(hitBy).size).toBe(2);
  expect(games.some(({ at }) => at === 'killed')).toBe(true);
});

test('a player who comes back at every prompt wins every case unhurt', () => {
  for (const seed of SEED_FOR_EACH_CASE) {
    const game = laterNight(seed);
    while (game.view.prompt) game.type(detective(returnTo(game).shown));
    expect([seed, game.at, game.view.stats[0].value]).toEqual([seed, 'doll-destroyed', 100]);
  }
});
