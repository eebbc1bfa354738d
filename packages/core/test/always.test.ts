import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { expect, test } from 'vitest';

const { askNumber, change, count, ending, goTo, menu, oneOf, option, scene, set, story, wording } = kit;

const engine = createEngine([
  story({
    id: 'shop',
    title: 'Shop',
    start: 'shop',
    variables: { coins: count({ max: 5 }), hat: wording(oneOf('red', 'blue')) },
    scenes: {
      shop: scene({
        ask: menu('Well?', [
          option('earn', 'Earn', change({ coins: 1 })),
          option('hat', 'Change hats', set({ hat: 'blue' })),
          option('go', 'Go', goTo('home')),
        ]),
      }),
      home: ending('Home'),
    },
  }),
]);

const faultsFor = (always, options) =>
  explore({ engine, always, ...options }).faults.map(({ kind, message, route }) => [
    kind,
    message,
    route.answers.join(''),
  ]);

test('a rule that holds is proved, and each that does not is one fault with the shortest route', () => {
  const always = {
    'Rule 1': (v) => v.coins < 2,
    'Rule 2': (v, at) => at !== 'home' || v.coins < 1,
    Sane: (v) => v.coins < 6,
  };
  expect(explore({ engine, always }).rules.map(({ verdict }) => verdict)).toEqual(['broken', 'broken', 'holds']);
  expect(faultsFor(always)).toEqual([
    ['broken-rule', 'Scene "shop": the rule "Rule 1" is broken.', '11'],
    ['broken-rule', 'Scene "home": the rule "Rule 2" is broken.', '13'],
  ]);
});

test.each([{}, { maxStates: 100 }])('a rule is tested for each value of a wording variable, with %j', (options) => {
  const always = { Hat: ({ hat, coins }) => hat === 'red' || coins < 3 };
  expect(faultsFor(always, options).map(([kind]) => kind)).toEqual(['broken-rule']);
});

test('a search that is cut short leaves a rule undecided', () => {
  expect(explore({ engine, always: { Sane: () => true }, maxStates: 2 }).rules[0].verdict).toBe('undecided');
});

test.each([
  [(v) => v.coinz > 0, 'unknown-variable', 'there is no variable "coinz"'],
  [(v) => v.hat.size.big, 'threw', 'throws TypeError'],
  [(v) => void v.coins, 'malformed', 'Is a return missing?'],
  [() => Math.random() < 2, 'impure', 'Math.random()'],
])('a rule that cannot be tested is named: %s', (rule, kind, words) => {
  expect(faultsFor({ Odd: rule })).toEqual([[kind, expect.stringMatching(/the rule "Odd"/), '']]);
  expect(faultsFor({ Odd: rule })[0][1]).toContain(words);
});

test('a rule that is no function, or names no scene, is refused', () => {
  expect(() => faultsFor({ Odd: 'coins > 0' })).toThrow('should be a function');
  expect(() => faultsFor({ Odd: (_, at) => at !== 'hom' })).toThrow('names "hom"');
});

test('to allow a rule at one scene does not hide it at the others', () => {
  const allow = [{ kind: 'broken-rule', scene: 'shop', why: 'It is paid back.' }];
  expect(faultsFor({ Poor: (v) => v.coins === 0 }, { allow })).toHaveLength(1);
});

test.each([
  [500, 'broken'],
  [5000, 'holds-for-samples'],
])('with a bid of up to %i, a rule that one bid breaks is %s', (max, verdict) => {
  const bid = askNumber('Bid?', { min: 0, max, samples: [1] }, (typed) => [set({ left: max - typed }), goTo('home')]);
  const scenes = { bid: scene({ ask: bid }), home: ending('Home') };
  const auction = story({ id: 'auction', title: 'Auction', start: 'bid', variables: { left: count({ max }) }, scenes });
  const always = { Odd: ({ left }) => left !== 137 };
  expect(explore({ engine: createEngine([auction]), always }).rules[0].verdict).toBe(verdict);
});
