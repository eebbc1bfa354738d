import { createEngine, createKit, markGuess, typingTest } from '@emptydesk/core/authoring';
import { describe, expect, test } from 'vitest';
import { playTrace, rightSum } from './empty-desk-player';
import { Game, seeds } from './play';

describe('markGuess', () => {
  test.each([
    ['chair', 'chair', 'CCCCC'],
    ['chair', 'lemon', '-----'],
    ['night', 'thing', 'ppppp'],
    ['sleep', 'eerie', 'pp---'],
    ['empty', 'geese', '-p---'],
    ['verge', 'geese', 'pC--C'],
    ['sorry', 'error', '-pCp-'],
    ['Knock', 'kOOKs', 'C-Cp-'],
  ])('marks %s, guessed as %s, %s', (answer, guess, marks) => {
    const letters = { correct: 'C', present: 'p', absent: '-' };
    expect(
      markGuess(answer, guess)
        .map((mark) => letters[mark])
        .join(''),
    ).toBe(marks);
  });

  test('refuses words of different lengths', () => {
    expect(() => markGuess('chair', 'desk')).toThrow(RangeError);
  });
});

describe('wordle', () => {
  test.each(['four', 'sixsix', 'ab de', 'café!', 'straß', 'maße', '12345', ''])(
    '%j is refused and costs no try',
    (guess) => {
      const game = playTrace('C', { until: 'wordle' }).type(guess);
      expect(game.last[0]).toMatchObject({ reason: 'not-a-word', text: expect.stringContaining('five letters') });
      expect(game.view.prompt.board).toEqual({ length: 5, tries: 6, rows: [] });
    },
  );

  test('a guess gets tiles with its marks spelled out, joins the board, and cannot be repeated', () => {
    const game = playTrace('C', { until: 'wordle' }).type('zzzzz');
    const [tiles] = game.last;
    expect(tiles.text).toBe('ZZZZZ: Z absent, Z absent, Z absent, Z absent, Z absent');
    expect(game.view.prompt.board.rows).toEqual([{ guess: 'ZZZZZ', marks: tiles.marks }]);
    expect(game.type('ZZzzz').last[0].reason).toBe('repeated');
    expect(game.send({ type: 'look' }).last).toContainEqual(tiles);
  });
});

describe('the maths quiz', () => {
  test('asks a sum, a product, then two steps, which vary with the seed', () => {
    const quizzes = seeds(30).map((seed) => {
      const game = playTrace('C', { seed, until: 'maths' });
      return [
        game.view.prompt.label,
        game.type(rightSum).view.prompt.label,
        game.type(rightSum).view.prompt.label,
      ].join('\n');
    });
    for (const quiz of quizzes)
      expect(quiz).toMatch(/: \d+ \+ \d+ = \?\n.*: \d+ × \d+ = \?\n.*: \(\d+ \+ \d+\) × \d+ = \?$/);
    expect(new Set(quizzes).size).toBe(30);
  });

  test('what is not a whole number costs nothing', () => {
    const game = playTrace('C', { until: 'maths' });
    const { state } = game;
    expect(game.type('2.5', 'ten', '').state).toBe(state);
  });
});

describe('the typing test', () => {
  const { narrate, scene, story } = createKit();
  const ask = typingTest({
    label: 'Type it',
    sentence: () => `"It's a-b"`,
    seconds: 3,
    sampleScores: [100],
    onResult: ({ score }) => narrate(String(score)),
  });
  const engine = createEngine([story({ id: 'drill', title: 'Drill', start: 'ask', scenes: { ask: scene({ ask }) } })]);

  test.each([
    ['“It’s a—b”', '100'],
    [`"it's a-b"`, '90'],
    [`It's a-b"`, '0'],
    [`"It's a-b"xxxxx`, '66'],
  ])('%s scores %s', (attempt, score) => {
    expect(new Game({ seed: 1 }, engine).type(attempt).last[0].text).toBe(score);
  });

  test('look flashes the sentence again', () => {
    expect(new Game({ seed: 1 }, engine).send({ type: 'look' }).last[0]).toEqual({
      type: 'flash',
      text: `"It's a-b"`,
      seconds: 3,
    });
  });
});
