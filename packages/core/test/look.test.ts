import * as core from '@emptydesk/core';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { checkLaws, explore } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { flashed, glimpsedWord, playTrace } from './empty-desk-player';
import { breakIn, keepTheSwitch, readTheTell, rightExit, talkItOpen } from './heist-player';
import { Game, proseOf, textOf } from './play';
import { SEED_FOR_EACH_CASE } from './whodunit-cases';
import { detective } from './whodunit-player';

const { change, count, ending, flag, goTo, menu, narrate, option, returnTo, scene, set, setting, story } = kit;

/** What a player who closes the game here sees on coming back. */
const looking = ({ engine, state }) => engine.step(engine.deserialize(engine.serialize(state)), { type: 'look' })[1];
const reminder = (game) => proseOf(looking(game));

describe('without a look of its own, a scene', () => {
  const ask = menu('?', [
    option('up', 'Up', change({ n: 1 })),
    ...['a', 'b', 'end'].map((id) => option(`go-${id}`, `go ${id}`, goTo(id))),
    ...['a', 'b'].map((id) => option(`back-${id}`, `back ${id}`, returnTo(id))),
  ]);
  const firstTime = ({ seen }) => (seen ? narrate('Again.') : [narrate('First.'), set({ seen: true })]);
  const sayN = ({ n }) => narrate(`It is ${n}.`);

  function gameWith(enter, { last = narrate('Done.'), ...rest } = {}) {
    const scenes = { a: scene({ enter, ask }), b: scene({ enter: narrate('B.'), ask }), end: ending('End', last) };
    const variables = { seen: flag(), n: count({ max: 3 }) };
    return new Game(
      { seed: 1 },
      createEngine([story({ id: 'tiny', title: 'Tiny', start: 'a', variables, scenes, ...rest })]),
    );
  }

  test.each([
    [[], 'First.'],
    [['up'], 'First.'],
    [['go a'], 'Again.'],
    [['back a'], 'First.'],
    [['go b', 'back a'], 'First.'],
    [['go b', 'go a', 'back b', 'back a'], 'Again.'],
    [['back b'], ''],
  ])('repeats what it last said, after %j', (answers, said) => {
    expect(reminder(gameWith(firstTime).type(...answers))).toBe(said);
  });

  test('repeats each part as it was said, whatever has changed since', () => {
    const onChange = (_, { n }) => n === 1 && change({ n: 1 });
    expect(reminder(gameWith([sayN, change({ n: 1 }), sayN], { onChange }).type('up'))).toBe('It is 0.\nIt is 2.');
  });

  test('does not say what a jump skipped', () => {
    const [before, after] = [narrate('Before.'), narrate('After.')];
    expect(reminder(gameWith([before, goTo('b'), after]).type('back a'))).toBe('Before.');
    expect(reminder(gameWith([change({ n: 1 }), after], { onChange: () => goTo('b') }).type('back a'))).toBe('');
  });

  test('does not change a setting again', () => {
    expect(looking(gameWith(setting('fast', true))).map(({ type }) => type)).toEqual(['prompt']);
  });

  test('repeats an ending as it was said', () => {
    expect(reminder(gameWith([], { last: firstTime }).type('go end'))).toBe('First.');
  });

  test('keeps the laws, and adds no state to a search', () => {
    const { engine } = gameWith([firstTime, sayN]);
    expect(checkLaws({ engine }).violations).toEqual([]);
    expect(explore({ engine }).states).toBe(3 * 4);
  });

  test.each(
    [undefined, 'a', [null], [['gone']], [['a', { gone: 1 }]], [['a', { n: 9 }]], [['a', null]]].map((each) => [each]),
  )('opens from a save whose `entered` is %j', (entered) => {
    const { engine, state } = gameWith(sayN).type('up');
    const save = JSON.parse(engine.serialize(state));
    const opened = engine.deserialize(JSON.stringify({ ...save, state: { ...save.state, entered } }));
    expect(reminder({ engine, state: opened })).toBe('It is 1.');
  });

  test('is forgotten in time, so that a save does not grow with the story', () => {
    const room = (at) =>
      scene({ enter: narrate('A room.'), ask: menu('?', [option('on', 'On', goTo(`room-${at + 1}`))]) });
    const scenes = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`room-${at}`, room(at)]));
    const engine = createEngine([story({ id: 'long', title: 'Long', start: 'room-0', scenes })]);
    const sizeAfter = (turns) =>
      engine.serialize(new Game({ seed: 1 }, engine).type(...'1'.repeat(turns)).state).length;
    expect(sizeAfter(90)).toBe(sizeAfter(20));
  });
});

describe('a player who comes back at every prompt', () => {
  /** Leaves a game showing only its journal and a look, as if nothing had been shown before. */
  function forget(game) {
    const journal = game.view.journal.map(({ label, text }) => ({
      type: 'journal',
      text: `[JOURNAL: ${label}] ${text}`,
    }));
    game.shown = [...journal, ...looking(game)];
    return game;
  }

  test('solves every case of the whodunit unhurt', () => {
    for (const seed of SEED_FOR_EACH_CASE) {
      const game = new Game({ seed, story: 'whodunit' });
      while (game.view.prompt) game.type(detective(forget(game).shown));
      expect([seed, game.at, game.view.stats[0].value]).toEqual([seed, 'doll-destroyed', 100]);
    }
  });

  test.each(['1', '2', '3'])('gets away with all five safes and the best cut, with tool %s', (tool) => {
    const game = new Game({ seed: 7, story: 'heist' }).type('4', 'Zero', tool, '1', 'Haggle');
    game.type(String(2 * Number(/(\d+)%[\s\S]*four people\. Eight/.exec(forget(game).transcript)[1])));
    const answers = { 'safe-count': () => '5', getaway: rightExit, van: keepTheSwitch, terms: '3' };
    while (game.view.prompt) forget(game).type(answers[game.at] ?? (({ shown }) => talkItOpen(shown)));
    expect([game.at, game.lastText]).toEqual(['clean-getaway', expect.stringContaining('$3,975.00')]);
  });

  test('has the sentence and the word of The Empty Desk, and must ask for the names', () => {
    const at = (until) => forget(playTrace('A', { until }));
    expect(at('missing-name').transcript).not.toContain('Husain');
    expect(at('missing-name').send({ type: 'hint' }).lastText).toContain('Idris, Husain and Maryam');
    expect(at('typing').type(flashed).lastText).toContain('Accuracy: 100%');
    expect(at('wordle').type(glimpsedWord(at('desk'))).lastText).toContain('Unlocked');
  });

  // The heist follows a warning with one more line: the lock's tell, or its question.
  test.each([
    ['whodunit', -1],
    ['heist', -2],
  ])('is given again each warning that led up to it, in %s', (id, place) => {
    const missing = new Set();
    let warnings = 0;
    const onTurn = ({ output, after }) => {
      const last = output.filter(({ type }) => type === 'say').at(place);
      if (last?.tone !== 'warning' || output.at(-1).type !== 'prompt') return;
      warnings++;
      if (!textOf(core.step(after, { type: 'look' })[1]).includes(last.text)) missing.add(last.text);
    };
    explore({ story: id, seed: 1, maxStates: 10_000, onTurn });
    expect([[...missing], warnings > 0]).toEqual([[], true]);
  });

  test('is told the heist’s rule about bags, and when it is the last dither', () => {
    const game = new Game({ seed: 7, story: 'heist' }).type('4', 'Zero', '1', '1', 'Accept');
    while (game.at === 'gateway') game.type(readTheTell(game.shown));
    expect(reminder(game)).toContain('With three, the wrong exit costs you one.');
    expect(reminder(breakIn().type('Dither'))).not.toContain('once more');
    expect(reminder(breakIn().type('Dither', 'Dither'))).toContain('Dither once more and the exits will close.');
  });
});

test('a save whose scene cannot be shown says that the story fails there', () => {
  const look = ({ n }) => narrate(['Zero.'][n].trim());
  const a = scene({ look, ask: menu('?', [option('stay', 'Stay', [])]) });
  const engine = createEngine([
    story({ id: 'tiny', title: 'Tiny', start: 'a', variables: { n: count({ max: 1 }) }, scenes: { a } }),
  ]);
  const save = engine.serialize(engine.start({ seed: 1 })[0]);
  expect(() => engine.deserialize(save.replace('"n":0', '"n":1'))).toThrow(
    expect.objectContaining({
      code: 'corrupt',
      message: expect.stringMatching(
        /^The story fails at the scene where the save stands\. Scene "a": TypeError: .*trim/,
      ),
      cause: expect.objectContaining({ name: 'StoryError', scene: 'a' }),
    }),
  );
});
