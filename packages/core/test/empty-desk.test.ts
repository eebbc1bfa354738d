import { describe, expect, test } from 'vitest';
import { flashed, glimpsedWord, MISSES, playTrace, rightSum, TRACES, typeAbout, wrongSum } from './empty-desk-player';
import { countWords, Game, seeds, textOf } from './play';

const named = (name, gender = '1') => new Game({ seed: 7 }).type(gender, name);
const missing = (game) => game.view.journal.find(({ id }) => id === 'missing')?.text;
const statLines = (game) => game.last.filter(({ type }) => type === 'stat').map(({ text }) => text);
const said = (game) => game.shown.filter(({ type }) => type === 'say');
const times = (count, answer) => Array(count).fill(answer);

describe('traces', () => {
  test.each(Object.keys(TRACES))('trace %s holds row by row for 100 seeds', (name) => {
    for (const seed of seeds(100)) {
      const game = new Game({ seed });
      for (const [prompt, answer, stats] of TRACES[name].rows) {
        expect(game.at).toBe(prompt);
        expect(game.type(answer).stats).toBe(stats);
      }
      expect(game.last.at(-1)).toMatchObject({ type: 'ending', id: TRACES[name].ending });
    }
  });

  test('at Sanity 85, three bad answers get calm refusals and change nothing', () => {
    for (const seed of seeds(50)) {
      const game = playTrace('D', { seed, until: 'hallway' });
      const { state } = game;
      for (const answer of ['hello', '5', '']) {
        expect(game.type(answer).state).toBe(state);
        expect(game.last[0].text).toMatch(
          /^(Try again|Focus|Take a breath|Read it once more|That was not one of the choices)\. Type 1, 2, 3 or 4\.$/,
        );
      }
      expect(game.type('2').stats).toBe('95/80');
    }
  });

  test('trace B reads at least 1,500 words, and trace A 2,000 to 2,800, with or without menus and distortion', () => {
    for (const seed of seeds(20)) {
      const prose = (name) =>
        countWords(
          said(playTrace(name, { seed }))
            .map(({ plain }) => plain)
            .join(' '),
        );
      expect(prose('B')).toBeGreaterThanOrEqual(1500);
      expect(prose('A')).toBeGreaterThanOrEqual(2000);
      expect(countWords(playTrace('A', { seed }).transcript)).toBeLessThanOrEqual(2800);
    }
  });

  test.each(['B', 'D'])('about a fifth of trace %s, which stays steady, is thought', (name) => {
    const lines = said(playTrace(name));
    const words = (some) => countWords(some.map(({ plain }) => plain).join(' '));
    const share = words(lines.filter(({ tone }) => tone === 'thought')) / words(lines);
    expect(share).toBeGreaterThan(0.15);
    expect(share).toBeLessThan(0.25);
  });
});

describe('names', () => {
  test('an empty name is Player', () => {
    expect(named('').lastText).toContain('Player: present.');
  });

  test('Abdullah is taken', () => {
    expect(named('aBDULLAH').last[0]).toMatchObject({ type: 'rejected', text: expect.stringContaining('taken') });
  });

  test('fastmode turns on instant text and asks again', () => {
    const game = named('FastMode');
    expect(game.last[0]).toMatchObject({ type: 'setting', name: 'fast', value: true });
    expect(game.at).toBe('player-name');
  });

  test('abdia gets a message in base64', () => {
    expect(atob(named('Abdia').last[0].text)).toBe('I was standing at the door when you said it.');
  });

  test.each([
    ['1', 'husain', 'Fatima', /\bher\b/],
    ['2', 'FATIMA', 'Husain', /\bhim\b/],
    ['2', 'Husain', 'Fatima', /\bher\b/],
  ])('gender %s named %s is missing %s', (gender, name, classmate, pronoun) => {
    const game = named(name, gender);
    expect(game.lastText).toContain('deleted record');
    expect(missing(game.type('2'))).toBe(classmate);
    expect(game.lastText).toMatch(pronoun);
  });

  test('the true name is glimpsed before it is asked for, and counts in any case', () => {
    const game = named('Sam').type('1');
    expect(game.transcript).toContain('Husain');
    expect(missing(game)).toBeUndefined();
    expect(game.type('').last[0].type).toBe('rejected');
    expect(missing(game.type('hUSAIN'))).toBe('Husain');
  });

  test('the name shifts with the stats', () => {
    const game = playTrace('D', { until: 'hallway' });
    expect(missing(game)).toBe('Layla');
    expect([game.type('2').stats, missing(game)]).toEqual(['95/80', 'Layla']);
    expect([game.type('2').stats, missing(game)]).toEqual(['95/75', 'Fatima']);
    expect([game.type('4', '1').stats, missing(game)]).toEqual(['70/90', 'Layla']);
    expect([game.type('3', '4', '1').stats, missing(game)]).toEqual(['35/100', 'someone']);
  });

  test('the truth fixes the name whatever the stats', () => {
    const game = playTrace('D', { until: 'suburbia' }).type('4', '2', '2', glimpsedWord, '3', '1');
    expect([game.stats, missing(game)]).toEqual(['70/70', 'Fatima']);
  });
});

describe('the typing test', () => {
  test('has at least eight fair sentences, with a pangram and the true name among them', () => {
    const pool = [...new Set(seeds(200).map((seed) => flashed(playTrace('A', { seed, until: 'typing' }))))];
    expect(pool.length).toBeGreaterThanOrEqual(8);
    for (const sentence of pool) expect(sentence).toMatch(/^[A-Za-z ]{34,54}\.$/);
    expect(pool.some((sentence) => new Set(sentence.toLowerCase().match(/[a-z]/g)).size === 26)).toBe(true);
    expect(pool.some((sentence) => sentence.includes('Husain'))).toBe(true);
  });

  test.each([
    [81, '[+10 MEMORY]'],
    [80, '[-5 SANITY]'],
    [51, '[-5 SANITY]'],
    [50, '[-15 SANITY]'],
  ])('a score of %i gives %s', (score, change) => {
    const attempts = (sentence) =>
      Array.from({ length: 60 }, (_, extra) => sentence + '#'.repeat(extra)).filter(
        (attempt) => Math.floor((100 * sentence.length) / attempt.length) === score,
      );
    const game = seeds(20)
      .map((seed) => playTrace('A', { seed, until: 'typing' }))
      .find((each) => attempts(flashed(each)).length > 0);
    expect(game.type(attempts(flashed(game))[0]).lastText).toContain(`Accuracy: ${score}%`);
    expect(statLines(game)).toEqual([change]);
  });

  test('says where the attempt first strayed', () => {
    const game = playTrace('A', { until: 'typing' });
    const sentence = flashed(game);
    game.type(sentence.slice(0, -1));
    expect(game.lastText).toContain(`The sentence was: ${sentence}`);
    expect(game.lastText).toContain(`character ${sentence.length}: it has ‘.’, and you typed nothing.`);
  });

  test('an empty answer scores 0', () => {
    expect(playTrace('A', { until: 'typing' }).type('').lastText).toContain('Accuracy: 0%');
  });
});

describe('the passcode', () => {
  const narration = (game) => textOf(game.last.filter(({ tone }) => tone === 'narration'));

  test('is one of at least 100 words', () => {
    const words = new Set(seeds(1500).map((seed) => glimpsedWord(new Game({ seed }).type('1', 'Sam'))));
    expect(words.size).toBeGreaterThanOrEqual(100);
    for (const word of words) expect(word).toMatch(/^[a-z]{5}$/);
  });

  test('surfaces, in a memory, only above Memory 90', () => {
    const clear = playTrace('C', { until: 'wordle' });
    expect(narration(clear).match(/\b[A-Z]{5}\b/g)).toEqual([glimpsedWord(clear).toUpperCase()]);
    const hazy = playTrace('C', { until: 'suburbia' }).type('4', '2', '2');
    expect(hazy.stats).toMatch(/^90\//);
    expect(narration(hazy)).not.toMatch(/\b[A-Z]{5}\b/);
  });

  test('when solved makes two changes, in order', () => {
    const game = playTrace('C', { until: 'night' });
    expect(statLines(game)).toEqual(['[+10 MEMORY]', '[-5 SANITY]', '[+20 MEMORY]', '[-20 SANITY]']);
  });

  test('is shown after six misses, which cost 10 Sanity', () => {
    const game = playTrace('C', { until: 'wordle' }).type(...MISSES);
    expect([game.at, game.stats]).toEqual(['night', '100/65']);
    expect(game.lastText).toContain(glimpsedWord(game).toUpperCase());
  });
});

describe('menus', () => {
  test.each([
    ['hallway', ['4', '2'], 'hallway', ['[+5 MEMORY]', '[-10 SANITY]']],
    ['house', ['1'], 'house', ['[+5 MEMORY]', '[-20 SANITY]']],
    ['house', ['3'], 'night', ['[-5 MEMORY]', '[+5 SANITY]']],
    ['night', ['3', '2'], 'night', ['[+10 MEMORY]', '[-10 SANITY]']],
  ])('at %s, %j leads to %s with %j', (until, answers, next, changes) => {
    const game = playTrace('C', { until }).type(...answers);
    expect([game.at, statLines(game)]).toEqual([next, changes]);
  });

  test('a used option leaves its menu, and the others keep their keys', () => {
    const game = playTrace('C', { until: 'suburbia' }).type('3');
    expect(game.view.prompt.options.map(({ key, id }) => `${key} ${id}`)).toEqual([
      '1 home',
      '2 detour',
      '4 headphones',
    ]);
    expect(game.type('3').last[0].reason).toBe('not-an-option');
  });

  test.each(['1', '2'])('hallway option %s says something new three times, without the opening', (key) => {
    const game = playTrace('C', { until: 'hallway' });
    const visits = times(4, key).map((answer) => game.type(answer).last[0].text);
    expect(new Set(visits).size).toBe(4);
    expect(game.transcript.match(/THE HALLWAY/g)).toHaveLength(1);
  });

  test('refusals come from three separate pools of at least four', () => {
    const pool = (listens) => {
      const game = playTrace('D', { until: 'hallway' }).type(...times(listens, '2'));
      return new Set(seeds(80).map((typed) => game.type(typed).last[0].text));
    };
    const [at85, at40, at35, at20, at15] = [0, 9, 10, 13, 14].map(pool);
    expect(at40).toEqual(at85);
    expect(at20).toEqual(at35);
    for (const each of [at40, at20, at15]) expect(each.size).toBeGreaterThanOrEqual(4);
    expect(new Set([...at40, ...at20, ...at15]).size).toBe(at40.size + at20.size + at15.size);
  });

  test('every prompt has a hint of its own, and looking at a menu shows a thought', () => {
    for (const [name, { rows }] of Object.entries(TRACES)) {
      for (const [until] of rows) {
        const game = playTrace(name, { until });
        expect(game.send({ type: 'hint' }).last[0].text).not.toMatch(/no hint/);
        if (game.view.prompt.kind !== 'choice') continue;
        expect(game.send({ type: 'look' }).last.map(({ tone }) => tone)).toContain('thought');
      }
    }
  });
});

describe('endings', () => {
  const withoutTruth = (listens) => playTrace('C', { until: 'hallway' }).type(...times(listens, '2'), '3', '2', '3');

  test('YES at Sanity 40 is an exchange, and at 35 The Keeper', () => {
    expect([withoutTruth(9).stats, withoutTruth(9).type('1').at]).toEqual(['95/40', 'equivalent-exchange']);
    expect([withoutTruth(10).stats, withoutTruth(10).type('1').at]).toEqual(['95/35', 'the-keeper']);
  });

  test('with little Memory, YES forgets above Sanity 60, and at 60 the true name comes back', () => {
    const ask = (listens) =>
      new Game({ seed: 7 })
        .type('2', 'Sarah', '2', typeAbout(0), wrongSum, wrongSum, rightSum, '4', '1', ...times(listens, '2'))
        .type('3', '4', '1');
    expect([ask(8).stats, ask(8).type('1').at]).toEqual(['30/65', 'ignorance-is-bliss']);
    expect([ask(9).stats, ask(9).type('1').at]).toEqual(['30/60', 'equivalent-exchange']);
    expect(ask(9).type('1').lastText).toContain('Fatima');
  });

  test('each ending reads differently with the truth, and forgetting by YES has a text of its own', () => {
    const texts = [
      ...['A', 'B', 'C', 'D'].map((name) => playTrace(name)),
      playTrace('C', { until: 'night' }).type('2'),
      withoutTruth(0).type('1'),
      withoutTruth(10).type('1'),
    ].map(({ last }) => last.map(({ plain }) => plain).join('\n'));
    expect(new Set(texts).size).toBe(7);
  });
});

test('what you find fades from the journal with Memory', () => {
  const note = (game) => game.view.journal.find(({ id }) => id === 'note')?.text;
  const game = playTrace('D', { until: 'hallway' }).type('1');
  expect(game.last).toContainEqual({ type: 'journal', id: 'note', text: '[JOURNAL: The paper boat]' });
  expect(note(game)).toContain('green pen');
  expect(note(game.type('4', '1', '3', '4'))).toBe('A note from somebody who was not angry.');
  expect(note(game.type('1', '3', '1'))).toBeUndefined();
});

test.each(['I don’t know', 'dunno', '???'])(
  '“%s” is not taken for the missing name, and costs what a wrong one does',
  (typed) => {
    const game = playTrace('A', { until: 'missing-name' }).type(typed);
    expect([game.stats, game.view.journal[0].text]).toEqual(['95/100', 'Yusuf']);
  },
);
