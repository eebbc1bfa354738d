import * as builtIn from '@emptydesk/core';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { chatTurn, playerFor } from '@emptydesk/core/player';
import { variablesOf } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { ENGINE, FakeFrontEnd, tale } from './front-end';

const WITH_SEQUEL = createEngine([
  tale(),
  tale('next', { follows: 'tale', carry: ({ variables }) => ({ nerve: variables.nerve }) }),
]);

/** Sends each message, or waits for each number of seconds. */
function chat(engine, messages, stored = undefined) {
  let now = 0;
  let output = [];
  for (const text of stored ? messages : ['hello', ...messages]) {
    if (typeof text === 'number') now += text * 1000;
    else ({ stored, output } = chatTurn(engine, { stored, text, now }));
  }
  const view = engine.view(playerFor(engine).deserialize(stored).game);
  return { stored, view, at: output.at(-1).prompt.id, text: output.map(({ text }) => text).join('\n') };
}

describe('a chat that keeps one string', () => {
  test.each([
    [['Sum', '45', '/undo', '/undo'], 'hall', 'Undone'],
    [['/hint'], 'hall', 'Try a door'],
    [['Run'], 'door', 'You have 10 seconds'],
    [['Run', 9, 'Go'], 'after-ending', 'Endings found: 1'],
    [['Run', 12, 'Go'], 'word', 'Word?'],
    [['Run', 8, '/hint', 4, 'Go'], 'word', 'Word?'],
    [['Run', 60, '/undo'], 'hall', 'Undone'],
    [['Sum', '/restart'], 'hall', 'A long hall'],
    [['Sum', '/save'], 'sum', 'no need'],
    [['End', 'Quit'], 'after-ending', 'no need'],
  ])('after %j is at %s', (messages, at, text) => {
    expect(chat(ENGINE, messages)).toMatchObject({ at, text: expect.stringContaining(text) });
  });

  test('lists only the commands that it has', () => {
    expect(chat(ENGINE, ['/help']).text.match(/^\/\w+/gm)).toEqual(['/help', '/hint', '/stats', '/undo', '/restart']);
  });

  test.each([[[]], [['Wait', '/restart']]])('carries a game into its sequel, also after %j', (more) => {
    const { view } = chat(WITH_SEQUEL, ['Wait', 'End', '4', ...more]);
    expect([view.story, view.stats[0].value]).toEqual(['next', 3]);
  });

  test('gives a stat that the story has gained its start, in the game and in its history', () => {
    const { variables } = tale();
    const edited = createEngine([
      tale('tale', { variables: { ...variables, luck: kit.stat('Luck', { start: 2, max: 5 }) } }),
    ]);
    const { stored } = chat(ENGINE, ['Wait', 'Sum']);
    for (const text of ['/stats', '/undo']) expect(chat(edited, [text], stored).view.stats[1].value).toBe(2);
  });

  test('undoes no further than a scene that the story has lost', () => {
    const { sum, ...scenes } = tale().scenes;
    const edited = createEngine([tale('tale', { scenes })]);
    const { stored } = chat(ENGINE, ['Sum', '45', 'x']);
    expect(chat(edited, ['/undo', '/undo'], stored)).toMatchObject({
      at: 'word',
      text: expect.stringContaining('nothing'),
    });
  });

  test('goes on from a plain save', () => {
    expect(chat(ENGINE, ['Sum'], ENGINE.serialize(ENGINE.start({ seed: 1 })[0])).at).toBe('sum');
  });

  test.each([
    ['{', 'not-a-save'],
    ['{"format":"emptydesk-session","version":2}', 'newer-version'],
    ['{"format":"emptydesk-session","version":1,"game":7}', 'corrupt'],
  ])('refuses %s', (stored, code) => {
    expect(() => chat(ENGINE, ['1'], stored)).toThrow(expect.objectContaining({ name: 'SaveError', code }));
  });
});

describe('a new game', () => {
  const played = (...lines) => new FakeFrontEnd({ engine: WITH_SEQUEL }).play().type(...lines);

  test.each([['2'], ['4'], ['2', '/restart'], ['2', 'Sum', '/undo']])(
    'begun with %s at an ending can be undone',
    (...lines) => {
      const game = played('Wait', 'End', ...lines, '/undo');
      expect([game.at, game.store.sceneIn('autosaves/tale'), game.type('1').at]).toEqual([
        'after-ending',
        'out',
        'hall',
      ]);
    },
  );

  test.each([[[]], [['Wait', 'End', '4']]])('keeps nothing of one with no answers, after %j', (before) => {
    const game = played(...before);
    const saves = game.controls.saves().length;
    expect(game.type('/restart').controls.saves()).toHaveLength(saves);
    expect(game.controls.shelf().some(({ canContinue }) => canContinue)).toBe(false);
  });
});

test('variablesOf reads hidden variables, and only of the story that it is given', () => {
  const [state] = ENGINE.step(ENGINE.start({ seed: 1 })[0], { type: 'choose', id: 'wait' });
  expect(variablesOf(state, tale())).toEqual({ nerve: 3, hasKey: true });
  expect(variablesOf(builtIn.start({ seed: 1 })[0], 'empty-desk').truth).toBe(false);
  expect(() => variablesOf(state, 'heist')).toThrow(TypeError);
});
