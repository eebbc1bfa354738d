import * as core from '@emptydesk/core';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore, moves } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { playTrace } from './empty-desk-player';
import { breakIn } from './heist-player';

const { askText, change, count, ending, goTo, menu, option, scene, set, stat, story, text, wording } = kit;

const engineOf = (scenes, variables = {}) =>
  createEngine([
    story({ id: 'tiny', title: 'Tiny', start: 'a', variables, scenes: { ...scenes, end: ending('End', []) } }),
  ]);

test('without its office, headphones and photos, The Empty Desk never lets Memory below 75', () => {
  const closed = ['office', 'headphones', 'photos'];
  const step = (state, action) =>
    core.step(state, closed.includes(action.id) ? { type: 'choose', id: 'closed' } : action);
  const { stats, faults } = explore({ engine: { ...core, step }, seed: 1 });
  expect(stats[0]).toEqual({ id: 'memory', label: 'Memory', min: 75, max: 100 });
  expect(faults.map(({ kind, scene }) => `${kind} ${scene}`)).toEqual([
    'unreached-scene office',
    'unreached-scene photos',
  ]);
});

describe('moves', () => {
  test('are each option on offer, with a timeout on a clock, and none after an ending', () => {
    expect(moves(breakIn().state).map(({ id, type }) => id ?? type)).toEqual([
      'lobby',
      'alarm',
      'car-park',
      'dither',
      'one-more',
      'timeout',
    ]);
    expect(moves(playTrace('B').state)).toEqual([]);
  });

  test('at Wordle are the answer and one fresh miss', () => {
    const { state } = playTrace('A', { until: 'wordle' }).type('crane');
    expect(moves(state)).toEqual(['TRACE', 'MOIST'].map((text) => ({ type: 'input', text })));
  });
});

describe('explore', () => {
  const counter = (max) =>
    engineOf(
      { a: scene({ ask: menu('?', [option('up', 'Up', [change({ n: 1 })]), option('out', 'Out', [goTo('end')])]) }) },
      { n: stat('N', { max }) },
    );

  test('counts states, and gives each stat’s range', () => {
    expect(explore({ engine: counter(9) })).toMatchObject({
      status: 'passed',
      states: 20,
      stats: [{ min: 0, max: 9 }],
    });
  });

  test('is incomplete one state short of the whole, and reports no false fault', () => {
    expect(explore({ engine: counter(9), maxStates: 20 }).status).toBe('passed');
    for (const maxStates of [1, 2, 19]) {
      expect(explore({ engine: counter(9), maxStates })).toMatchObject({
        status: 'incomplete',
        states: maxStates,
        faults: [],
      });
    }
  });

  test('ignores wording variables', () => {
    const ask = askText('?', { samples: ['Ann', 'Bob', 'Cy'] }, (name) => [set({ name }), goTo('end')]);
    expect(
      [text(), wording(text())].map((name) => explore({ engine: engineOf({ a: scene({ ask }) }, { name }) }).states),
    ).toEqual([6, 2]);
  });

  test('counts a scene that only passes through as reached', () => {
    const engine = engineOf({
      a: scene({ enter: goTo('b') }),
      b: scene({ ask: menu('?', [option('go', 'Go', goTo('end'))]) }),
    });
    expect(explore({ engine }).faults).toEqual([]);
  });

  test('with several seeds, counts what any of them reaches', () => {
    const go = (_, seed) => goTo(seed === 'lucky' ? 'rare' : 'end');
    const engine = engineOf({ a: scene({ ask: menu('?', [option('go', 'Go', go)]) }), rare: ending('Rare', []) });
    expect([1, [1, 'lucky']].map((seed) => explore({ engine, seed }).status)).toEqual(['failed', 'passed']);
  });

  test('reports a check of the caller’s own with its shortest route', () => {
    const engine = counter(9);
    const onTurn = ({ after }) => expect(engine.view(after).stats[0].value).toBeLessThan(3);
    expect(explore({ engine, onTurn }).faults).toMatchObject([
      { kind: 'failed-check', route: { answers: ['1', '1', '1'] } },
    ]);
  });

  test('works on an engine with no insides to show', () => {
    const whole = engineOf(
      { a: scene({ ask: askText('?', { samples: ['x'] }, () => [change({ n: 1 })]) }) },
      { n: count({ max: 1 }) },
    );
    const engine = { ...whole, stories: structuredClone(whole.stories) };
    expect(explore({ engine, seed: 1 }).faults.map(({ kind }) => kind)).toEqual(['trap', 'unreached-ending']);
  });
});
