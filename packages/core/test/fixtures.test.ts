import { readdirSync, readFileSync } from 'node:fs';
import * as engine from '@emptydesk/core';
import { deserialize, step, stories, view } from '@emptydesk/core';
import { kit } from '@emptydesk/core/authoring';
import { chatTurn } from '@emptydesk/core/player';
import { moves } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';

// Real saves from released versions. Never edit or regenerate one: add a folder for each new version.
const fixtures = new URL('fixtures/', import.meta.url);

/** The endings that have come since each version. */
const ADDED = { '0.2.0': ['long-division'] };

/** The whodunit's second night once shared the first night's scenes. Its questions now have these ids. */
function sceneNow(at, { storyVersion, state: { variables } }) {
  if (storyVersion >= 3 || !variables.later || /-|killed/.test(at)) return at;
  if (at === 'lounge') return variables.stage === 'sulk' ? 'sulk' : 'challenge';
  return at === 'vote' && variables.stage !== 'usual' ? variables.stage : `second-${at}`;
}

describe.each(readdirSync(fixtures))('%s', (version) => {
  describe.each(readdirSync(new URL(version, fixtures)))('%s', (file) => {
    const saves = JSON.parse(readFileSync(new URL(`${version}/${file}`, fixtures), 'utf8'));

    test.each(saves)('a save at $at opens whole', ({ at, stats, journal, save }) => {
      const state = deserialize(JSON.stringify(save));
      const seen = view(state);
      expect((seen.prompt ?? seen.ending).id).toBe(sceneNow(at, save));
      expect(state).not.toHaveProperty('dropped');
      expect(seen.stats.map(({ value }) => value)).toEqual(stats);
      expect(seen.journal.map(({ id }) => id)).toEqual(expect.arrayContaining(journal));
      expect(step(state, { type: 'look' })[1].length, 'look shows the scene, and then the prompt').toBeGreaterThan(1);
    });

    test.each(saves.filter(({ save }) => view(deserialize(JSON.stringify(save))).prompt))(
      'a save at $at plays on to an ending',
      ({ at, save }) => {
        const draw = kit.random(at, 'player');
        let state = deserialize(JSON.stringify(save));
        for (let turn = 0; turn < 2000 && view(state).prompt; turn++) {
          const offered = moves(state);
          [state] = step(state, offered[Math.floor(draw() * offered.length)]);
        }
        expect(view(state).ending).not.toBeNull();
      },
    );

    test('has a save at every ending that it then had', () => {
      const { endings } = stories.find(({ id }) => id === saves[0].save.story);
      expect(saves.map(({ at }) => at)).toEqual(
        expect.arrayContaining(endings.map(({ id }) => id).filter((id) => !ADDED[version]?.includes(id))),
      );
    });
  });
});

test('a chat that 0.3.0 stored opens with its undo', () => {
  const stored = readFileSync(new URL('session-fixtures/0.3.0.json', import.meta.url), 'utf8');
  const undone = chatTurn(engine, { stored, text: '/undo', now: 0 });
  expect(chatTurn(engine, { stored: undone.stored, text: '/undo', now: 0 }).output.at(-1).text).toContain('your name');
});
