import { readFileSync } from 'node:fs';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { checkLaws } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';

const { comeBack, ending, goTo, menu, option, scene, story, talk, visit } = kit;
const OLD = JSON.parse(readFileSync(new URL('talk-fixtures/0.2.0.json', import.meta.url), 'utf8'));

const yesNo = (thing, yes = 'Yes') => [
  `Take the ${thing}?`,
  { [yes]: `The ${thing} is yours.`, No: `The ${thing} stays.` },
];
const way = (bus = 'The bus') => ({
  'Ask the way': ['Which way?', { [bus]: 'Stand four.', 'The train': 'Downstairs.' }],
  Leave: [],
});
const [CAT, DOG, HEN] = ['cat', 'dog', 'hen'].map((thing) => yesNo(thing));
const engineOf = (scenes, start = 'kiosk') =>
  createEngine([story({ id: 'tiny', title: 'Tiny', start, scenes: { ...scenes, end: ending('End', []) } })]);
const kiosk = (...beats) => engineOf({ kiosk: talk(...beats, goTo('end')) });
const FIRST = kiosk('Hello.', way(), CAT, DOG);

const answer = (engine, state, text) => engine.step(state, { type: 'input', text: String(text) });
const saveAfter = (engine, answers) =>
  engine.serialize(answers.reduce((state, text) => answer(engine, state, text)[0], engine.start({ seed: 1 })[0]));

/** The notice on opening, if there is one, and then the first line after the first option. */
function reopened(engine, save) {
  const state = engine.deserialize(save);
  const notices = engine.step(state, { type: 'look' })[1].filter(({ tone }) => tone === 'warning');
  expect(engine.view(state).isAltered).toBe(notices.length > 0 || undefined);
  return [...notices, answer(engine, state, 1)[1][0]].map(({ text }) => text);
}

const LOST = 'The story has changed. Lost or changed: "your place in the conversation".';

describe('a save in a talk', () => {
  test.each([
    ['its first option is reworded', [1], kiosk('Hello.', way('A coach'), CAT, DOG), 'Stand four.'],
    ['a like question is put before it', [2], kiosk('Hello.', way(), HEN, CAT, DOG), 'The cat is yours.'],
    ['a like question before it is removed', [2, 1], kiosk('Hello.', way(), DOG), 'The dog is yours.'],
    ['it changes places with a like question', [2], kiosk('Hello.', way(), DOG, CAT), 'The cat is yours.'],
    ['a like question is reworded', [2, 1], kiosk('Hello.', way(), yesNo('cat', 'Aye'), DOG), 'The dog is yours.'],
    ['all of its words change', [2], kiosk('Hello.', way(), yesNo('kitten', 'Aye'), DOG), 'The kitten is yours.'],
    ['a new first question is added', [], kiosk(HEN, 'Hello.', way(), CAT, DOG), 'Which way?'],
  ])('keeps its place when %s', (_, answers, edited, line) => {
    expect(reopened(edited, saveAfter(FIRST, answers))).toEqual([line]);
  });

  test('whose question is gone goes back to the start, and says so without an id', () => {
    expect(reopened(kiosk('Hello.', way(), DOG), saveAfter(FIRST, [2]))).toEqual([LOST, 'Which way?']);
  });

  test('does not choose between questions that read the same', () => {
    const save = saveAfter(kiosk('Hello.', way(), CAT, CAT), [2]);
    expect(reopened(kiosk('Hello.', way(), CAT, CAT, CAT), save)[0]).toBe(LOST);
  });

  test('keeps a used option, and the way back from a visit, with their question', () => {
    const ask = (thing) => [
      thing,
      menu('?', [option('peek', 'Peek', { once: true }, visit('shed')), option('on', 'On', `Left ${thing}`)]),
    ];
    const shed = scene({ ask: menu('?', [option('back', 'Back', comeBack())]) });
    const draft = (...things) =>
      engineOf({
        kiosk: talk(
          'Hello.',
          { Hi: [] },
          things.map((thing) => [ask(thing), `Past ${thing}`]),
          goTo('end'),
        ),
        shed,
      });
    const edited = draft('hen', 'cat', 'dog');
    const save = saveAfter(draft('cat', 'dog'), [1, 1]);
    expect(reopened(edited, save)).toEqual(['Past cat']);
    expect(edited.serialize(edited.deserialize(save))).toContain('"spent":["kiosk--peek-2/peek"]');
  });

  test('keeps the laws', () => {
    expect(checkLaws({ engine: FIRST, runs: 5 }).violations).toEqual([]);
  });
});

describe('a save from 0.2.0 in a talk', () => {
  test.each([
    ['way', 'nothing has changed', FIRST, ['Stand four.']],
    ['way', 'its first option is reworded', kiosk('Hello.', way('A coach'), CAT, DOG), ['Stand four.']],
    ['cat', 'its first option is reworded', kiosk('Hello.', way(), yesNo('cat', 'Aye'), DOG), ['The cat is yours.']],
    ['dog', 'a like question is reworded', kiosk('Hello.', way(), yesNo('cat', 'Aye'), DOG), ['The dog is yours.']],
    ['cat', 'a like question is added', kiosk('Hello.', way(), HEN, CAT, DOG), [LOST, 'Which way?']],
    ['cat', 'its question is removed', kiosk('Hello.', way(), DOG), [LOST, 'Which way?']],
    [
      'way',
      'another question is added',
      kiosk('Hello.', way(), HEN, CAT, DOG),
      [expect.stringContaining('possibly'), 'Stand four.'],
    ],
  ])('at the %s, when %s', (name, _, edited, lines) => {
    expect(reopened(edited, JSON.stringify(OLD[name]))).toEqual(lines);
  });
});

test('a save whose scene has been renamed says that the story has changed', () => {
  const renamed = engineOf({ stall: talk('Hello.', way(), goTo('end')) }, 'stall');
  const message = 'The story has changed: the save stands at the scene "kiosk", which has been renamed or removed.';
  expect(() => renamed.deserialize(saveAfter(FIRST, [1]))).toThrow(
    expect.objectContaining({ code: 'corrupt', message }),
  );
});
