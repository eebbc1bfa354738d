import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engineFor, opened, played, reopened, said, saveOf } from './ink';

const NOTICE = [expect.stringContaining('The story has changed.')];
const REFUSAL = /^The save no longer fits the script: /;
const CAT = 'Take the cat?\n* [Yes] Cat taken.\n* [No]\n-\n';
const DOG = 'Shoot the dog?\n* [Yes] Dog shot.\n* [No]\n-\n';
const knot = (body) => `-> k\n== k\n${body}Bye.\n-> END`;
const withTunnel = (body) => `${knot(body)}\n== t\n+ [Go]\n- ->->`;

describe('menus with the same choices', () => {
  test('are told apart when one is added above', () => {
    expect(reopened(knot(CAT), [], knot(DOG + CAT)).said).toEqual([...NOTICE, 'Take the cat?']);
    expect(reopened(knot(CAT), [], knot(DOG + CAT), ['Yes']).said).toEqual(['Cat taken.', 'Bye.']);
  });

  test('are told apart when the first is deleted, or they change places', () => {
    expect(reopened(knot(DOG + CAT), [2], knot(CAT), ['Yes']).said).toEqual(['Cat taken.', 'Bye.']);
    expect(reopened(knot(DOG + CAT), [], knot(CAT + DOG), ['Yes'])).toMatchObject({
      warnings: NOTICE,
      said: ['Dog shot.', 'Bye.'],
    });
    expect(() => reopened(knot(DOG + CAT), [], knot(CAT))).toThrow(REFUSAL);
  });

  test('are refused when nothing says which is which', () => {
    expect(() => reopened(knot(CAT), [], knot(DOG + CAT.replaceAll(/cat/gi, 'hen')))).toThrow(REFUSAL);
  });

  test('go unnoticed when one is added below', () => {
    expect(reopened(knot(CAT), [], knot(CAT + DOG), ['Yes'])).toMatchObject({
      warnings: [],
      said: ['Cat taken.', 'Shoot the dog?'],
    });
  });
});

describe('a save in a tunnel', () => {
  const calls = '-> t ->\nOne.\n-> t ->\nTwo.\n';

  test('returns to its own call when another is added above', () => {
    expect(reopened(withTunnel(calls), [1], withTunnel(`-> t ->\nZero.\n${calls}`), [1])).toMatchObject({
      warnings: NOTICE,
      said: ['Two.', 'Bye.'],
    });
  });

  test('is refused when nothing tells the calls apart', () => {
    expect(() => reopened(withTunnel('-> t ->\n'.repeat(2)), [1], withTunnel('-> t ->\n'.repeat(3)))).toThrow(REFUSAL);
  });

  test('opens in silence when a line is added above the call', () => {
    expect(reopened(withTunnel(calls), [1], withTunnel(calls.replaceAll('-> t', 'New.\n-> t')), [1])).toMatchObject({
      warnings: [],
      said: ['Two.', 'Bye.'],
    });
  });
});

describe('variables', () => {
  const shop = (top = '', price = '') => knot(`${top}\n* [In]\n- * [Look]\n- * [Buy${price}] Paid${price}.\n- `);

  test.each([
    ['3', [1, 1]],
    ['3', [1]],
    ['1 + 2', []],
  ])('a new temp of %s has its value after the answers %j', (value, answers) => {
    const rest = Array(3 - answers.length).fill(1);
    expect(reopened(shop(), answers, shop(`~ temp price = ${value}`, ' {price}'), rest).said[0]).toBe('Paid 3.');
  });

  test('a new temp that should have been worked out in an earlier turn is named', () => {
    expect(() => reopened(shop(), [1], shop('~ temp price = 1 + 2', ' {price}'))).toThrow('no value for "price"');
  });

  test('a VAR that has become a LIST starts again', () => {
    const story = (top, value) => `${top}\n~ mood = ${value}\n* [A]\n- * [B] {mood == ${value}: Glad.|Not.}\n- -> END`;
    expect(reopened(story('VAR mood = 0', 2), [1], story('LIST mood = sad, glad', 'glad'), [1])).toMatchObject({
      warnings: [expect.stringContaining('"mood"')],
      said: ['Not.'],
    });
  });

  test('one that the script itself gave another type keeps its value', () => {
    const story = 'VAR pet = 0\n~ pet = "cat"\n* [A]\n- * [B] A {pet}.\n- -> END';
    expect(reopened(story, [1], story.replace('A {', 'The {'), [1])).toMatchObject({
      warnings: [],
      said: ['The cat.'],
    });
  });

  test('a list keeps its other items when one is removed', () => {
    const story = (items) => `LIST bag = ${items}\n~ bag = LIST_ALL(bag)\n* [A]\n- * [B] {bag}\n- -> END`;
    expect(reopened(story('rope, lamp, key'), [1], story('rope, key'), [1])).toMatchObject({
      warnings: [expect.stringContaining('"bag"')],
      said: ['rope, key'],
    });
  });

  const coins =
    'VAR coins = 0\n* [Work]\n  ~ coins += 2\n* [Beg]\n  ~ coins += 1\n- * [On]\n- * [Count] {coins}\n- -> END';
  test.each([
    ['+= 2', '+= 3', true],
    ['coins = 0', 'coins = 5', true],
    ['+= 1', '+= 4', undefined],
  ])('changing %s to %s alters the game only if it has run', (from, to, isAltered) => {
    const engine = engineFor(coins.replace(from, to));
    const state = engine.deserialize(saveOf(coins, [1, 1]));
    const [next] = engine.step(state, { type: 'input', text: '1' });
    expect([engine.view(state).isAltered, engine.view(next).isAltered]).toEqual([isAltered, undefined]);
  });

  test('text that ends up in a variable is not mere prose', () => {
    const story = 'VAR who = ""\n~ who = "{name()}"\n* [A]\n- * [B] {who}\n- -> END\n== function name()\nAnn';
    expect(reopened(story, [1], story.replace('Ann', 'Eve')).warnings).toEqual(NOTICE);
  });
});

describe('a count that an edit starts to read is the true one', () => {
  const cellar = (end, label = '') =>
    `-> hall\n== hall\n- (top)\n+ ${label} [Down] -> cellar\n+ [Wait] -> top\n+ [Leave] ${end}\n-> END\n== cellar\n= stairs\n-> hall`;

  test.each([
    ['{cellar: Seen.|Never.}', 'Seen.'],
    ['{cellar} {cellar.stairs} {hall} {top} {down}', '2 2 3 6 2'],
    ['{TURNS()} {TURNS_SINCE(-> cellar)}', '6 3'],
  ])('%s', (end, line) => {
    const edited = cellar(end, '(down)');
    expect(said(played(engineFor(edited), [1, 2, 1, 2, 2, 3])[1])).toEqual([line]);
    expect(reopened(cellar(''), [1, 2, 1, 2, 2], edited, [3])).toMatchObject({ warnings: [], said: [line] });
  });

  test('above the number that it was compared with', () => {
    const story = cellar('{cellar > 1}');
    expect(reopened(story, Array(6).fill(1), story.replace('> 1', '> 3'), [3]).said).toEqual(['true']);
  });
});

describe('a menu', () => {
  test('shows its question in the new words', () => {
    expect(reopened(knot(CAT), [], knot(DOG))).toMatchObject({ warnings: [], said: ['Shoot the dog?'] });
  });

  test.each([
    ['* [A] -> top\n* [C] -> top\n* [B] -> top', ['C', 'B']],
    ['* [C] -> top\n* [B] -> top\n* [A] -> top', ['C', 'B']],
    ['* [A] -> top\n* {false} [B] -> top\n* [C] -> top\n* [D] -> top', ['C', 'D']],
  ])('offers what the edited script would (%#)', (edited, labels) => {
    const source = '- (top)\n* [A] -> top\n* [B] -> top\n* [C] -> top';
    expect(reopened(source, [1], `- (top)\n${edited}`).labels).toEqual(labels);
  });

  test('that a shuffle chose stays chosen when a new line moves the shuffle', () => {
    const story = (top) =>
      `${top}{~-> a|-> b|-> c}${['a', 'b', 'c'].map((name) => `\n== ${name}\n* [${name}] -> END`).join('')}`;
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const save = saveOf(story(''), [], seed);
      expect(opened(save, story('New.\n'))).toMatchObject({ warnings: [], labels: opened(save, story('')).labels });
    }
  });
});

test('a finished game goes on if the story now does', () => {
  expect(reopened('* [A] -> END', [1], '* [A]\n- * [B] -> END')).toMatchObject({ warnings: NOTICE, labels: ['B'] });
});

test('a save does not grow as a loop is played', () => {
  const [short, long] = [20, 90].map((turns) => saveOf('- (top)\n+ [Wait] -> top', Array(turns).fill(1)).length);
  expect(long).toBe(short);
});

describe('a save from 0.2.0', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/0.2.0-edits.json', import.meta.url), 'utf8'));
  const open = (name, from, to, next) =>
    opened(JSON.stringify(stored[name].save), stored[name].source.replace(from, to), next);

  test.each([
    ['cat', 'Cat taken', 'Cat held', 'Cat held.'],
    ['cat', 'Take the cat?', 'Look.\nPick it up?', 'Cat taken.'],
    ['cat', /Yes(.*\n.*)No/, 'Aye$1Nay', 'Cat taken.'],
    ['cat', CAT, DOG + CAT, 'Cat taken.'],
    ['catAfterDog', DOG, '', 'Cat taken.'],
    ['catAfterDog', 'Take the cat', 'Lift the cat', 'Cat taken.'],
    ['dogThenCat', DOG + CAT, CAT + DOG, 'Dog shot.'],
    ['tunnel', 'One.', 'One.\nTwo.', 'Bye.'],
    ['twoCalls', '== k\n', '== k\n-> t ->\nZero.\n', 'Two.'],
    ['bag', /, lamp/g, '', 'rope, 2.'],
    ['bag', 'VAR mood = 0', 'LIST mood = (sad), glad', 'rope, lamp, sad.'],
  ])('%s keeps its place, with a notice (%#)', (name, from, to, line) => {
    const { warnings, said } = open(name, from, to, [1]);
    expect([warnings, said[0]]).toEqual([NOTICE, line]);
  });

  test.each([
    ['dogThenCat', DOG, ''],
    ['silentCalls', '== k\n', '== k\n-> t ->\n'],
  ])('%s is refused when its place is in doubt', (name, from, to) => {
    expect(() => open(name, from, to)).toThrow(REFUSAL);
  });

  test('shows a reworded question in its new words', () => {
    expect(open('cat', 'Take the cat', 'Lift the cat').said).toEqual([...NOTICE, 'Lift the cat?']);
  });

  test('once saved again, is silent at a rewording, but not at a count that it may lack', () => {
    const { source, save } = stored.cat;
    const engine = engineFor(source);
    const again = engine.serialize(engine.deserialize(JSON.stringify(save)));
    expect(opened(again, source.replace('[Yes]', '[Aye]'))).toMatchObject({ warnings: [], labels: ['Aye', 'No'] });
    expect(opened(again, source.replace('Bye.', '{k}')).warnings).toEqual(NOTICE);
  });
});
