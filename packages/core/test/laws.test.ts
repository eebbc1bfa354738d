import { deserialize, serialize, start, step, stories, view } from '@emptydesk/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

function freeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const revoked = Proxy.revocable({}, {});
revoked.revoke();

const sensible = fc
  .constantFrom('1', '2', '3', '4', '12.5', 'Sam', 'crane', 'moist')
  .map((text) => ({ type: 'input', text }));
const hostile = fc.oneof(
  fc.string({ unit: 'binary' }).map((text) => ({ type: 'input', text })),
  fc.record({
    type: fc.constantFrom('input', 'choose', 'timeout', 'look', 'hint'),
    id: fc.anything(),
    text: fc.anything(),
  }),
  fc.anything(),
);
const actions = fc.array(fc.oneof({ arbitrary: sensible, weight: 4 }, hostile), { maxLength: 120, size: 'max' });

describe.each(stories.map(({ id }) => id))('%s', (story) => {
  test('holds the laws under sensible and hostile actions', () => {
    const laws = fc.property(fc.nat(), actions, (seed, list) => {
      let [state] = start({ seed, story });
      for (const action of list) {
        const [after, output] = step(freeze(state), action);
        const { prompt, ending } = view(after);
        expect(step(state, action)).toEqual([after, output]);
        expect(JSON.parse(JSON.stringify([after, output]))).toStrictEqual([after, output]);
        expect(output.filter(({ type }) => type === 'prompt' || type === 'ending')).toEqual([output.at(-1)]);
        expect(output.at(-1)).toMatchObject(prompt ? { prompt } : ending);
        if (output[0].type === 'rejected' || ['look', 'hint'].includes(action.type)) expect(after).toBe(state);
        expect(deserialize(serialize(after))).toStrictEqual(after);
        state = after;
      }
    });
    fc.assert(laws, { seed: 1, numRuns: 100 });
  });

  test('refuses an action that throws when it is read', () => {
    const [state] = start({ seed: 1, story });
    expect(step(state, revoked.proxy)[1][0].reason).toBe('bad-action');
  });
});
