// Holds `always` and `reach` to a plain search of bare inkjs.
import { expect, test } from 'vitest';
import { random } from '../../core/src/engine/random';
import { checked, engineFor, searched } from './ink';
import { plainSearch } from './plain-search';
import { randomScript } from './random-script';

const FACTS = [
  'flag',
  'n == 1',
  'n < 2',
  'a > 1',
  'b',
  'b % 2 == 0',
  'bag ? red',
  'TURNS_SINCE(-> a) == 1',
  'TURNS() > 1',
];

/** All the text of a route, up to any failure. */
function textOn(source, { seed, actions }) {
  const engine = engineFor(source);
  let [state, output] = engine.start({ seed });
  for (const action of actions) [state, output] = engine.step(state, action);
  return JSON.stringify(output);
}

export function testQuestions(firstSeed, count, mostStates) {
  test('always and reach answer as a plain search would', () => {
    const seen = new Set();
    for (let seed = firstSeed; seed < firstSeed + count; seed++) {
      const draw = random(String(seed), 'questions');
      const any = (items) => items[Math.floor(draw() * items.length)];
      const fact = () => `(true && ${any(FACTS)})`;
      const invariants = [0, 1, 2].map((index) => ({ name: `rule${index}`, function: `rule${index}` }));
      const script = randomScript(seed);
      const functions = invariants.map(
        ({ name }) => `\n== function ${name}\n~ return ${fact()} && ${any(['', 'not '])}${fact()}`,
      );
      const source = script + functions.join('');
      const plain = plainSearch(
        source,
        mostStates,
        invariants.map(({ name }) => name),
      );
      if (!plain) continue;
      const about = `Seed ${seed}:\n${source}\n`;
      const options = { readsPerRun: 1 + (seed % 3), playsFirst: seed % 4 === 0, minShown: 0 };
      const { rules } = checked(source, { ...options, invariants });
      expect(rules, about).toEqual(
        invariants.map(({ name }) => ({ name, verdict: plain.true.has(name) ? 'broken' : 'holds' })),
      );
      for (const { verdict } of rules) seen.add(verdict);
      const lines = script.match(/\bL\d+/g).map((each) => Number(each.slice(1)));
      for (const line of [any(lines), any(lines), any(lines)]) {
        const { verdict, route } = searched(script, { ...options, target: `story.ink:${line}` }).reach();
        expect(verdict, `Line ${line}. ${about}`).toBe(plain.lines.has(line) ? 'reached' : 'never');
        if (route && plain.errors.size === 0)
          expect(textOn(script, route), about).toMatch(new RegExp(`L${line}(?!\\d)`));
        seen.add(verdict);
      }
      expect(searched(script, { ...options, target: 'END' }).reach().verdict, about).toBe(
        checked(script, options).endings[0].route ? 'reached' : 'never',
      );
    }
    expect([...seen].sort()).toEqual(['broken', 'holds', 'never', 'reached']);
  });
}
