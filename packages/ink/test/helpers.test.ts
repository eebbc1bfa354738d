import { createInkEngine } from '@emptydesk/ink';
import { expect, test } from 'vitest';
import { openInk, startHelper } from '../src/check';
import { compiled } from './ink';

const SOURCE = `-> gate
== gate
A gate.
+ [Wait] -> gate
+ [Climb] -> wall
+ [Leave] -> home
== wall
A wall.
+ [Back] -> gate
+ [Jump] You fall.
== home
Home. -> END
== shed
+ [Rummage] Rust.`;

/** A check that has taken no step, and what a helper has found, as it would come from another thread. */
function helped({ game = {}, target } = {}) {
  const ink = openInk(compiled(SOURCE), { id: 'tale', name: 'Tale', file: 'story.ink', game });
  const { settings } = ink.guess;
  const helper = startHelper({ compiled: compiled(SOURCE), id: 'tale', game: settings, target }, 0);
  for (let turn = 0; turn < 300; turn++) helper.step();
  const engine = createInkEngine(compiled(SOURCE), { id: 'tale', ...settings });
  const replay = ({ seed, actions }) =>
    actions.reduce(([state], action) => engine.step(state, action), engine.start({ seed }))[0];
  return { check: ink.startCheck({ target }), finds: structuredClone(helper.takeFinds()), helper, engine, replay };
}

test.each([
  ['from its start', { entries: [] }, [10]],
  ['by its knots', { entries: ['gate', 'shed'] }, [10, 14]],
])("a helper's faults are reported with routes that replay, in a script that is entered %s", (_, game, lines) => {
  const { check, finds, replay } = helped({ game });
  expect(check.report('time').faults).toEqual([]);
  check.addFinds(finds);
  const { faults } = check.report('time');
  expect(faults.map(({ line }) => line).sort()).toEqual(lines);
  for (const { route } of faults) expect(() => replay(route)).toThrow('ran out');
});

test("a helper's lines, endings and route to the target count as the check's own", () => {
  const { check, finds, engine, replay } = helped({ game: { entries: [] }, target: 'wall' });
  check.addFinds(finds);
  const { lines, endings } = check.report('time');
  expect(lines.undecided).toBe(0);
  expect(endings.map(({ route }) => engine.view(replay(route)).ending.id)).toEqual(endings.map(({ id }) => id));
  expect(endings).toHaveLength(1);
  expect(check.reach().route.answers).toEqual(['2']);
});

test('of two routes to a fault, the shorter is kept, whichever comes first', () => {
  const { finds } = helped({ game: { entries: [] } });
  const [{ route, ...fault }] = finds.faults;
  const detour = { ...route, actions: [route.actions[0], ...route.actions], answers: ['1', ...route.answers] };
  for (const routes of [
    [route, detour],
    [detour, route],
  ]) {
    const { check } = helped({ game: { entries: [] } });
    for (const each of routes) check.addFinds({ ...finds, faults: [{ ...fault, route: each }] });
    expect(check.report('time').faults.map((each) => each.route)).toEqual([route]);
  }
});

test('a helper says each thing once', () => {
  expect(helped().helper.takeFinds()).toEqual({ faults: [], endings: [], shown: [] });
});
