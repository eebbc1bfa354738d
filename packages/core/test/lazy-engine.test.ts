import * as engine from '@emptydesk/core';
import { playerFor } from '@emptydesk/core/player';
import { lazyEngine } from '@emptydesk/core/stores';
import { expect, test } from 'vitest';
import { emptyDesk } from '../src/stories/empty-desk/story';
import { heist } from '../src/stories/heist/story';

function lazy() {
  const sources = { 'empty-desk': emptyDesk, heist };
  const loaded = [];
  const listed = JSON.parse(JSON.stringify(engine.stories.filter(({ id }) => id in sources)));
  return { loaded, engine: lazyEngine(listed, (id) => loaded.push(id) && sources[id]) };
}

test('a lazy engine loads only the story of a save, and plays it as the whole engine does', () => {
  const { loaded, engine: light } = lazy();
  const save = engine.serialize(engine.start({ seed: 7, story: 'heist' })[0]);
  const play = (player) => player.step(player.load(save)[0], { type: 'input', text: '1' });
  expect(play(playerFor(light))).toEqual(play(playerFor(engine)));
  expect(loaded).toEqual(['heist']);
});

test('a lazy engine has a story’s own messages and its cover, and refuses what the whole engine does', () => {
  const { engine: light } = lazy();
  expect(light.stories[0].messages.playNext('It')).toBe('Go on to Part Two: It');
  expect(light.stories[0].cover()).toEqual(engine.stories[0].cover());
  expect(() => light.deserialize('{}')).toThrow(engine.SaveError);
  expect(() => light.start({ seed: 1, story: 'other' })).toThrow('The stories are: empty-desk, heist.');
});
