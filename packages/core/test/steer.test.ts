import { createEngine, kit } from '@emptydesk/core/authoring';
import { steer } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';
import { FakeFrontEnd } from './front-end';

const { change, comeBack, count, ending, goTo, story, talk, visit } = kit;
const scenes = {
  street: talk({ Shop: visit('shop') }, goTo('end')),
  shop: talk('A bell.', change({ n: 1 }), { Leave: comeBack() }),
  end: ending('End', []),
};
const engine = createEngine([
  story({ id: 'a', title: 'A', start: 'street', variables: { n: count({ max: 3 }) }, scenes }),
]);
const [opening] = engine.start({ seed: 1 });

test('a jump plays the scene’s enter, and can come back', () => {
  const [state, output] = steer(engine, opening).jump('shop');
  expect(output).toMatchObject([{ text: 'A bell.' }, { prompt: { id: 'shop' } }]);
  expect(steer(engine, state).variables).toMatchObject([{ id: 'n', value: 1 }]);
  expect(engine.view(engine.step(state, { type: 'input', text: '1' })[0]).prompt.id).toBe('street');
});

test('a variable takes only what it can hold', () => {
  const { set } = steer(engine, opening);
  expect(steer(engine, set('n', 3)[0]).variables[0].value).toBe(3);
  expect(() => set('n', 4)).toThrow('cannot set "n" to 4');
});

test('the player goes on from a steered turn as the same game, and undo takes it back', () => {
  const front = new FakeFrontEnd({ engine }).play({ seed: 1 }).type('1');
  const state = engine.deserialize(front.controls.game().save);
  front.controls.show(steer(engine, state).jump('street'));
  expect([front.at, front.store.sceneIn('autosaves/a'), front.controls.saves()]).toEqual(['street', 'street', []]);
  expect(front.type('/undo').at).toBe('shop');
});

test('a steered turn sets aside a stored game that does not open', () => {
  const front = new FakeFrontEnd({ engine });
  front.store.set('autosaves/a', '{');
  front.play().controls.show(steer(engine, opening).jump('shop'));
  expect([front.at, front.controls.saves().map(({ save }) => save)]).toEqual(['shop', ['{']]);
});
