import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';

const { change, count, ending, goTo, menu, option, scene, story } = kit;

test('a story that is too costly to learn is finished state by state, without waiting for the proof', () => {
  let runs = 0;
  const idle = Object.fromEntries([...'stuvwxyz'].map((name) => [name, count({ max: 999 })]));
  const sumOf = (variables) => Object.keys(idle).reduce((sum, name) => sum + variables[name], 0);
  const raise = (name) => (variables) => {
    runs++;
    return change({ [name]: sumOf(variables) + 1 });
  };
  const ask = ({ a, b }) =>
    menu(`${a} by ${b}`, [
      option('a', 'A', raise('a')),
      option('b', 'B', raise('b')),
      option('out', 'Out', goTo('out')),
    ]);
  const grid = story({
    ...{ id: 'grid', title: 'Grid', start: 'room' },
    variables: { a: count({ max: 199 }), b: count({ max: 199 }), ...idle },
    scenes: { room: scene({ ask }), out: ending('Out', []) },
  });
  const report = explore({ engine: createEngine([grid]), shouldStop: () => runs > 4_000_000 });
  expect(report).toMatchObject({ status: 'passed', exact: true, states: 80_000 });
});
