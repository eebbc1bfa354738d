import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';

const { change, count, ending, goTo, menu, option, pick, random, roll, scene, set, story } = kit;
const STORIES = 60;
const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

/** A small story whose way is decided by rolls and picks. */
function storyOfDraws(number) {
  const draw = random(String(number), 'story');
  const anyOf = (...items) => items[Math.floor(draw() * items.length)];
  const place = () => goTo(anyOf('a', 'b', 'c', 'won', 'lost'));
  const effect = () => anyOf(place(), place(), change({ n: anyOf(1, -1) }), 'Nothing.', ({ n }) => set({ n: n + 1 }));
  function script() {
    const outcomes = Array.from({ length: anyOf(2, 3) }, effect);
    const name = `${anyOf('x', 'y')}${outcomes.length}`;
    const gated = place();
    return anyOf(
      roll(name, outcomes),
      (_, seed) => pick(seed, name, outcomes),
      effect(),
      ({ n }) => n > 1 && gated,
    );
  }
  const room = () => scene({ ask: menu('?', [option('one', 'One', [script()]), option('two', 'Two', [script()])]) });
  const scenes = { a: room(), b: room(), c: room(), won: ending('Won', []), lost: ending('Lost', []) };
  return story({ id: 'draws', title: 'Draws', start: 'a', variables: { n: count({ max: 3 }) }, scenes });
}

const claimOf = ({ kind, scene: where }) => `${kind} ${where}`;
const met = ({ faults }) => faults.filter(({ route }) => route).map(claimOf);
const unreached = ({ faults }) => faults.filter(({ route }) => !route).map(claimOf);

test('the proof for every seed agrees with a plain search of each', () => {
  const seen = [];
  for (let number = 0; number < STORIES; number++) {
    const engine = createEngine([storyOfDraws(number)]);
    const plain = (seed) => explore({ engine, seed, maxStates: 1e6 });
    const all = explore({ engine });
    const each = SEEDS.map(plain);
    expect(met(all), `story ${number}`).toEqual(expect.arrayContaining(each.flatMap(met)));
    for (const report of each)
      expect(unreached(report), `story ${number}`).toEqual(expect.arrayContaining(unreached(all)));
    for (const fault of all.faults)
      if (fault.route) expect(met(plain(fault.route.seed)), `story ${number}`).toContain(claimOf(fault));
    seen.push(all.allSeeds && !all.exact && met(all).length > met(each[0]).length);
  }
  // Some stories must have been proved, and have had a fault that the first seed misses.
  expect(seen.filter(Boolean).length).toBeGreaterThan(5);
});
