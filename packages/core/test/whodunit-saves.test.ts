import { readFileSync } from 'node:fs';
import { deserialize } from '@emptydesk/core';
import { describe, expect, test } from 'vitest';
import { Game } from './play';
import { releasedGames, returnTo } from './returning';
import { killerOf, NAMES, playOut, story } from './whodunit-cases';

const RELEASES = ['version-1', '0.2.0'];

const savesOf = (release) =>
  JSON.parse(readFileSync(new URL(`fixtures/${release}/${story}.json`, import.meta.url), 'utf8'));

/** Opens a released save, as it would be with some other values. */
function opened({ save }, changes, scene = save.state.scene) {
  const state = { ...save.state, scene, variables: { ...save.state.variables, ...changes } };
  return returnTo(
    Object.assign(new Game({ seed: 1, story }), { state: deserialize(JSON.stringify({ ...save, state })) }),
  );
}

const [secondMorning] = savesOf('0.2.0');
const secondNightAt = (stage) => savesOf('0.2.0').find(({ save }) => save.state.variables.stage === stage);

describe.each(RELEASES)('a save of %s', (release) => {
  test.each(releasedGames(story, release).filter(({ view }) => view.prompt))(
    'at $at plays on to an ending of its own night',
    (game) => {
      expect(playOut(game).lastText).toMatch(
        release === 'version-1' ? /wrapper came from|was broken at nine/ : /The prints were/,
      );
    },
  );

  test('keeps its killer, whichever case it was dealt', () => {
    const vote = savesOf(release).find(({ at }) => at === 'vote');
    for (let deal = 0; deal < 64; deal++) {
      const game = opened(vote, { deal });
      expect([game.state.dropped, killerOf(game)]).toEqual([undefined, NAMES[deal % 4]]);
    }
  });

  test.each(releasedGames(story, release).filter(({ view }) => view.ending))(
    'at $at leads to the right night',
    (before) => {
      const night = (release === 'version-1' ? 0 : 1) + Number(/doll-destroyed|killer-caught/.test(before.at));
      const game = new Game({ seed: 1, story, after: before.state });
      expect(game.view.prompt.options[0].id).toBe(`night-${night + 1}`);
      expect(killerOf(game.type('1'))).not.toBe(killerOf(before));
    },
  );
});

test.each([
  [false, 'doll'],
  [true, 'second-doll'],
])('a save of 0.2.0 at the opening, with later %s, can be won', (later, scene) => {
  const game = opened(secondMorning, { later }, 'doll');
  expect([game.at, playOut(game).at]).toEqual([scene, 'doll-destroyed']);
});

test('a second night keeps the clues that it had shown', () => {
  expect(opened(secondNightAt('sulk'), {}).transcript).toContain(
    'The main fuse blew at eight, and was changed at ten. The boiler log says the fire died on Monday, and was relit on Tuesday. The newspaper lists football at eight, then questions and prizes. The only plug is deep in old cobwebs.',
  );
});

test('a second night that could no longer afford the scissors is given them', () => {
  expect(opened(secondMorning, { gold: 4 }).transcript).toContain('JOURNAL: Scissors');
  expect(opened(secondNightAt('sulk'), { gold: 7 }).transcript).toContain('JOURNAL: Scissors');
  expect(opened(secondMorning, { gold: 7 }).transcript).not.toContain('JOURNAL: Scissors');
});
