import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { Game } from './play';

const { change, count, ending, goTo, menu, narrate, option, scene, set, stat, story } = kit;

describe('onChange', () => {
  function gameWith(onChange) {
    const a = scene({ ask: menu('?', [option('up', 'Up', change({ n: 1 }))]) });
    const tiny = story({
      id: 'tiny',
      title: 'Tiny',
      start: 'a',
      variables: { n: count({ max: 99 }) },
      scenes: { a },
      onChange,
    });
    return new Game({ seed: 1 }, createEngine([tiny]));
  }

  test('is not called for a value that stays the same', () => {
    const game = gameWith((before, { n }) => [narrate(`${before.n} to ${n}`), set({ n }), change({ n: 0 })]);
    expect(game.type('1').lastText).toBe('0 to 1\n?\n1. Up');
  });

  test('may set itself off until the variables settle', () => {
    expect(gameWith((_, { n }) => [change({ n: 1 }), n === 99 && narrate('Full.')]).type('1').last[0].text).toBe(
      'Full.',
    );
  });

  test('that never settles is a named fault', () => {
    expect(() => gameWith((_, { n }) => set({ n: 3 - n })).type('1')).toThrow(
      expect.objectContaining({ code: 'malformed', scene: 'a', message: expect.stringContaining('"onChange"') }),
    );
  });
});

describe('an argument of the wrong type', () => {
  const leave = () => goTo('end');
  const nothing = () => null;
  const words = () => 'words';

  /** A story that gives every builder every argument. Each goes through `$`, which may spoil it. */
  function everything($) {
    const call = (name, ...args) => kit[name](...args.map($));
    const parts = (given) => Object.fromEntries(Object.entries(given).map(([key, value]) => [key, $(value)]));
    const asks = {
      text: call('askText', '?', parts({ samples: ['x'], maxLength: 5, entry: 'name' }), () => call('refuse', 'No.')),
      number: call('askNumber', '?', parts({ samples: [1], min: 0, max: 2, decimals: 1 }), leave),
      typing: call(
        'typingTest',
        parts({ label: '?', sentence: words, seconds: 1, sampleScores: [0], onResult: leave }),
      ),
      maths: call('mathsQuiz', parts({ introduce: nothing, onAnswer: nothing, onFinish: leave })),
      wordle: call(
        'wordle',
        parts({ label: '?', word: words, introduce: nothing, onMiss: nothing, hint: words, onResult: leave }),
      ),
      duel: call(
        'duel',
        parts({
          opponent: () => ({ name: 'It', strength: 1, moves: ['open'] }),
          special: parts({ label: '!', when: () => true, effect: () => ({ damage: 1, blocks: true }) }),
          ...{ tell: nothing, onRound: nothing, onWin: leave, hint: words },
        }),
      ),
    };
    const enter = [
      [call('title', 'T', ['art']), call('heading', 'H'), call('pause', 1), call('flash', 'F', 1)],
      [
        call('narrate', 'N', parts({ pace: 1 })),
        call('think', 'T'),
        call('say', 'S', 'S'),
        call('notice', 'system', 'N'),
      ],
      [call('change', parts({ n: 1 })), call('set', parts({ f: true })), call('setting', 'fast', true)],
    ];
    const options = Object.keys(asks).map((id) => option(id, id, goTo(id)));
    const out = call('option', 'out', 'Out', parts({ once: true, when: () => true }), call('goTo', 'end'));
    const scenes = {
      a: call(
        'scene',
        parts({ enter, hint: 'H', ask: call('menu', '?', [...options, out]), seconds: 1, timeout: leave }),
      ),
      ...Object.fromEntries(Object.entries(asks).map(([id, ask]) => [id, scene({ ask, seconds: 1, timeout: leave })])),
      end: call('ending', 'End', []),
    };
    const variables = {
      n: call('stat', 'N', parts({ start: 0, min: 0, max: 1, meter: true })),
      ...{
        c: call('count', { max: 1 }),
        f: call('flag', false),
        o: call('oneOf', 'a'),
        t: call('wording', call('text', '', 5)),
      },
    };
    return call(
      'story',
      parts({
        ...{ id: 'all', title: 'All', blurb: 'B', version: 1, start: 'a', variables, scenes },
        journal: { e: call('entry', parts({ label: 'L', text: 'T', when: ({ f }) => f })) },
        ...{
          onChange: nothing,
          distort: words,
          refusals: ['No.'],
          messages: parts({ ending: words, noHint: 'None.' }),
        },
      }),
    );
  }

  function complaintsOf(build) {
    try {
      const engine = createEngine([build()]);
      const { last } = new Game({ seed: 1 }, engine).type('nonsense');
      const notText = last.filter(({ text }) => typeof text !== 'string').map(() => 'TypeError: no text');
      return [...notText, ...explore({ engine, seed: 1 }).faults.map(({ message }) => message)];
    } catch (error) {
      return [String(error)];
    }
  }

  test.each([[7], ['seven'], [true], [null], [undefined], [{}], [[]]])('such as %j is never a TypeError', (wrong) => {
    let total = 0;
    expect(complaintsOf(() => everything((value) => [value, total++][0]))).toEqual([]);
    const spoiling = (place) => {
      let next = 0;
      return complaintsOf(() => everything((value) => (next++ === place ? wrong : value)));
    };
    const complaints = Array.from({ length: total }, (_, place) => spoiling(place)).flat();
    expect(complaints.filter((message) => /TypeError/.test(message))).toEqual([]);
  });

  test('is named, as with a function for a stat’s label', () => {
    const variables = { n: stat(() => 'N', { max: 1 }) };
    expect(() => story({ id: 'tiny', title: 'Tiny', start: 'a', variables, scenes: { a: ending('End', []) } })).toThrow(
      'Variable "n": stat() needs "label" to be text, but it is a function.',
    );
  });
});

test('a part that a condition has left out, as false, is no mistake', () => {
  const ask = kit.menu('?', [kit.option('go', 'Go', { when: false }, kit.goTo('end'))]);
  const scenes = { a: kit.scene({ ask }), end: kit.ending('End', []) };
  const engine = createEngine([
    kit.story({ id: 'a', title: 'A', start: 'a', scenes, onChange: false, distort: false }),
  ]);
  expect(engine.step(engine.start({ seed: 1 })[0], { type: 'input', text: '1' })[1].at(-1).id).toBe('end');
});
