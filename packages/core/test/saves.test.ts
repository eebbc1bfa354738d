import { deserialize, SaveError, serialize, start, view } from '@emptydesk/core';
import { createEngine, createKit, kit } from '@emptydesk/core/authoring';
import { createStoryFileEngine } from '@emptydesk/core/stores';
import { describe, expect, test } from 'vitest';
import { MISSES, playTrace, rightSum, typeAbout } from './empty-desk-player';
import { Game } from './play';

const { state } = playTrace('A', { until: 'wordle' }).type('zzzzz');
const good = serialize(state);

function edited(edit, text = good) {
  const save = JSON.parse(text);
  edit(save, save.state);
  return JSON.stringify(save);
}

function failure(text, read = deserialize) {
  try {
    read(text);
  } catch (error) {
    expect(error).toBeInstanceOf(SaveError);
    return `${error.code}: ${error.message}`;
  }
  return 'opened';
}

describe('a save', () => {
  test('with a long value is not said to have hidden characters where the message cuts it', () => {
    const text = edited((_, saved) => Object.assign(saved, { scene: `${'x'.repeat(39)} and more` }));
    expect(failure(text)).toContain(`"${'x'.repeat(39)}", which the story does not have`);
  });

  test('has the documented envelope', () => {
    expect(JSON.parse(good)).toMatchObject({
      format: 'emptydesk-save',
      version: 1,
      story: 'empty-desk',
      storyVersion: 1,
    });
  });

  test('is under 1 KB with the longest seed and names', () => {
    const game = new Game({ seed: '😀'.repeat(64) }).type('1', '😀'.repeat(32), '1', '🙂'.repeat(32));
    const answers = [
      typeAbout(0),
      rightSum,
      rightSum,
      rightSum,
      '4',
      '1',
      '3',
      '3',
      '4',
      '2',
      '1',
      '2',
      ...MISSES,
      '3',
      '2',
      '1',
    ];
    for (const answer of answers) expect(Buffer.byteLength(serialize(game.type(answer).state))).toBeLessThan(1024);
    expect(game.view.ending).not.toBeNull();
  });

  test('reads the same with a BOM, re-indented, or with its keys sorted', () => {
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const tidied = `\ufeff${JSON.stringify(JSON.parse(good), sorted, 2).replaceAll('\n', '\r\n')}`;
    expect(serialize(deserialize(tidied))).toBe(good);
  });

  test.each([
    ['empty', '', /^not-a-save: .*empty/],
    ['cut short', good.slice(0, 90), /^not-a-save: .*cut short/],
    ['other JSON', '{"name":"x"}', /^not-a-save: .*other JSON/],
    ['not text', null, /^not-a-save/],
    ['nested 100,000 deep', `${'['.repeat(1e5)}${']'.repeat(1e5)}`, /^not-a-save/],
    [
      'holding a stat nested 100,000 deep',
      good.replace(/"memory":\d+/, `"memory":${'['.repeat(1e5)}${']'.repeat(1e5)}`),
      /^corrupt: .*memory/,
    ],
    ['over 1 MiB', good + ' '.repeat(2 ** 20), /^too-large/],
    ['over 1 MiB only in bytes', edited((save) => Object.assign(save, { note: '山'.repeat(400_000) })), /^too-large/],
  ])('that is %s is refused', (_, text, message) => {
    expect(failure(text)).toMatch(message);
  });

  test.each([
    ['version', 2, /^newer-version/],
    ['version', '1', /^corrupt: .*version/],
    ['storyVersion', 2, /^newer-version/],
    ['story', '__proto__', /^unknown-story: .*__proto__/],
    ['state', null, /^corrupt: .*no state/],
    ['state.seed', '', /^corrupt: .*seed/],
    ['state.scene', 'attic', /^corrupt: .*"attic"/],
    ['state.scene', 'constructor', /^corrupt: .*"constructor"/],
    ['state.scene', 'hallway', /^corrupt: .*puzzle/],
    ['state.scene', 'maths', /^corrupt: .*puzzle/],
    ['state.puzzle', null, /^corrupt: .*puzzle/],
    ['state.puzzle.guesses', MISSES.map((miss) => miss.toUpperCase()), /^corrupt: .*puzzle/],
    ['state.spent', ['hallway/leave'], /^corrupt: .*hallway\/leave/],
    ['state.variables.memory', 999, /^corrupt: .*"memory" is 999.*0 to 100/],
    ['state.variables.memory', null, /^corrupt: .*"memory" is null/],
    ['state.variables.memory', 1.5, /^corrupt: .*"memory"/],
    ['state.variables.sanity', undefined, /^corrupt: .*"sanity" is missing/],
    ['state.variables.gold', 1, /^corrupt: .*"gold"/],
    [
      'state.variables.name',
      '\x1b[2JSam',
      /^corrupt: The save is damaged: "name" is "Sam" with hidden characters, but should be plain text/,
    ],
  ])('whose %s is %j is refused', (path, value, message) => {
    const keys = path.split('.');
    const last = keys.pop();
    const text = edited((save) =>
      Object.assign(
        keys.reduce((part, key) => part[key], save),
        { [last]: value },
      ),
    );
    expect(failure(text)).toMatch(message);
  });
});

describe('a save from an earlier version of its story', () => {
  const { count, ending, scene, goTo, story } = createKit();
  const scenes = (id) => ({ start: scene({ enter: goTo(id) }), [id]: ending('The end', []) });
  const first = createEngine([story({ id: 'tale', title: 'Tale', start: 'start', scenes: scenes('pier') })]);
  const second = (migrate) =>
    createEngine([
      story({
        id: 'tale',
        title: 'Tale',
        version: 2,
        migrate,
        start: 'start',
        variables: { fish: count({ max: 3 }) },
        scenes: scenes('jetty'),
      }),
    ]);
  const old = first.serialize(first.start({ seed: 1 })[0]);

  test('opens through the migration', () => {
    const engine = second((saved) => ({ ...saved, scene: 'jetty', variables: { fish: 0 } }));
    expect(engine.view(engine.deserialize(old)).ending.id).toBe('jetty');
  });

  test('is still checked afterwards, and is refused without one', () => {
    expect(failure(old, second((saved) => saved).deserialize)).toMatch(/^corrupt: .*"pier"/);
    expect(failure(old, second(undefined).deserialize)).toMatch(/^corrupt: .*older draft/);
  });
});

describe('start', () => {
  test('takes 7 and "7" as one seed', () => {
    expect(start({ seed: 7 })).toEqual(start({ seed: '7' }));
    expect(view(start({ seed: 7 })[0]).seed).toBe('7');
  });

  test.each([
    [{ seed: '' }, /empty/],
    [{ seed: 'x'.repeat(65) }, /64/],
    [{ seed: Number.NaN }, /finite/],
    [undefined, /seed/],
    [{ seed: 1, story: 'toString' }, /Unknown story: "toString"/],
  ])('names what is wrong with %j', (options, message) => {
    expect(() => start(options)).toThrow(RangeError);
    expect(() => start(options)).toThrow(message);
  });
});

test('a save from 0.1.0 may have parts that no longer fit only if its story is a file, whatever `strict` is', () => {
  const stories = [kit.story({ id: 'a', title: 'A', start: 'a', scenes: { a: kit.ending('End', []) } })];
  const engine = createEngine(stories, { strict: true });
  const { shape: _, ...old } = JSON.parse(engine.serialize(engine.start({ seed: 1 })[0]));
  const save = JSON.stringify({ ...old, state: { ...old.state, variables: { gone: 1 } } });
  expect(() => engine.deserialize(save)).toThrow('damaged');
  expect(() => createStoryFileEngine(stories).deserialize(save)).not.toThrow();
});
