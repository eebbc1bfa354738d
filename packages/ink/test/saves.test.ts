import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engineFor, PIER, played, reopened, said } from './ink';

describe('saves', () => {
  const save = engineFor(PIER).serialize(played(engineFor(PIER), [1, 1])[0]);
  const openIn = (from, to) => {
    const engine = engineFor(PIER.replaceAll(from, to));
    const state = engine.deserialize(save);
    return [said(engine.step(state, { type: 'look' })[1]), said(engine.step(state, { type: 'input', text: '1' })[1])];
  };

  test('one opens after its prose is edited or a variable is added', () => {
    expect(openIn('You have', 'You hold')[1][0]).toBe('You hold 2, and 0.25 more.');
    expect(openIn('VAR coins', 'VAR fresh = 1\nVAR coins')[0]).toEqual(['Haul them all.']);
  });

  test('a count that is printed keeps its true value', () => {
    const engine = engineFor('-> hub\n== hub\n{hub} {TURNS()} {hub > 2: many}\n+ [Wait] -> back\n== back\n-> hub');
    const [state, output] = played(engine, Array(8).fill(1));
    const [, later] = engine.step(engine.deserialize(engine.serialize(state)), { type: 'input', text: '1' });
    expect([said(output), said(later)]).toEqual([['9 8 many'], ['10 9 many']]);
  });

  test.each(['version-1', '0.2.0', 'version-2'])('the fixture %s opens whole', (name) => {
    const stored = readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
    const engine = engineFor(PIER);
    const { trace: _, ...game } = played(engine, [1, 1])[0];
    expect(engine.deserialize(stored)).toEqual({ ...game, trace: expect.anything() });
  });

  test('the outline in the latest fixture is still understood', () => {
    const stored = readFileSync(new URL('fixtures/version-2.json', import.meta.url), 'utf8');
    const engine = engineFor(PIER.replace('You have', 'You hold'));
    expect(engine.deserialize(stored)).toEqual(played(engine, [1, 1])[0]);
  });

  test('fields that it does not know are ignored', () => {
    const engine = engineFor(PIER);
    expect(engine.serialize(engine.deserialize(save.replace('{', '{"identity":"x",')))).toBe(save);
  });

  test('the player is told what an edit dropped', () => {
    expect(openIn('coins', 'pence')[0][0]).toBe('The story has changed. Lost or changed: "events in pier".');
    expect(openIn('[Talk]', '[Sing] -> pier\n* [Talk]')[0][0]).toContain('"events in talk"');
  });

  test.each([
    ['pay', 'wages', 'choice that it stands at, in "pay"'],
    ['-> pay -> pier', '-> pier', 'tunnel that it stands at, in "pier"'],
  ])('one whose place is gone says that it no longer fits (%#)', (from, to, cause) => {
    const message = `The save no longer fits the script: the ${cause}, has been changed or removed.`;
    expect(() => openIn(from, to)).toThrow(expect.objectContaining({ name: 'SaveError', code: 'corrupt', message }));
  });

  test.each([PIER, PIER.replace('You have', 'You hold')])(
    'damage to any field is refused, or gives a game that can be shown (%#)',
    (source) => {
      const engine = engineFor(source);
      const places = [...save.matchAll(/(?<=[:[,])("[^"]*"(?!:)|\d+)/g)];
      const results = places.flatMap(({ index, 0: text }) =>
        ['null', '-1', '"x"', '[]', '{"items":["no.such"]}'].map((damage) => {
          try {
            const state = engine.deserialize(save.slice(0, index) + damage + save.slice(index + text.length));
            return engine.step(state, { type: 'look' })[1].at(-1).type;
          } catch (error) {
            return error.name;
          }
        }),
      );
      expect(new Set(results)).toEqual(new Set(['SaveError', 'prompt']));
    },
  );
});

describe('a save after an edit', () => {
  const hub = (body) => `-> hub\n== hub\n${body}\n+ [Again] -> back\n== back\n-> hub`;

  test.each([
    ['{&Monday|Tuesday|Wednesday}. {!A coin.}', 'Wednesday.'],
    ['{&a|b|c}\n{&a|b|c}', 'c c'],
    ['{hub > 1:\n{&a|b|c}\n}\n{&a|b|c}', 'b c'],
    ['{true:\n{stopping:\n- a\n- b\n- c\n}\n}', 'c'],
  ])('sequences keep their counts when a line comes or goes before them (%#)', (body, wanted) => {
    const [short, long] = [hub(body), hub(`New.\n${body}`)];
    for (const { warnings, said } of [reopened(short, [1], long, [1]), reopened(long, [1], short, [1])])
      expect([warnings, said.join(' ').replace('New. ', '')]).toEqual([[], wanted]);
  });

  test('a sequence that has been reworded keeps its count', () => {
    expect(reopened(hub('{&a|b|c}'), [1], hub('{&x|b|c}'), [1])).toMatchObject({
      warnings: [],
      said: ['c'],
    });
  });

  test('a nested menu and its label are found after a line is added before them', () => {
    const source = '* [In]\n  Hall.\n  - - (top) Seen {top}.\n  * * [A] -> top\n  * * [B] -> top\n  + + [C] -> END';
    expect(reopened(source, [1, 1], source.replace('Hall.', 'Hall.\n  Dark.'), [1])).toEqual({
      warnings: [],
      labels: ['B', 'C'],
      said: ['Seen 3.'],
    });
  });

  const shop = (text) =>
    `VAR n = 2\n- (top)\n* [Look] -> top\n* ${text}\n  Got.\n  -> END\n* {n > 5} [Steel] -> END\n* [No] -> top`;
  test.each([
    ['[Recieve it]', 'Receive it'],
    ['Recieve[ it] it all.', 'Receive it'],
    ['{n > 1} [Recieve {n} {n > 1:coins|coin}]', 'Receive 2 coins'],
  ])('a typo corrected in %s shows at once', (text, label) => {
    const opened = reopened(shop(text), [1], shop(text.replace('Recieve', 'Receive')), [1]);
    expect([opened.warnings, opened.labels, opened.said.at(-1)]).toEqual([[], [label, 'No'], 'Got.']);
  });

  test('a typo in a choice that is not on offer goes unnoticed', () => {
    const source = shop('[Take]');
    expect(reopened(source, [1], source.replace('Steel', 'Steal'))).toMatchObject({
      warnings: [],
      labels: ['Take', 'No'],
    });
  });
});
