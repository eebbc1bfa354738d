// The patch rewrites some of inkjs for speed. `inkjs/full` is a bundle that it leaves alone, so that is the reference.
import '../src/inkjs';
import { StoryState } from 'inkjs/engine/StoryState';
import { Compiler } from 'inkjs/full';
import { expect, test } from 'vitest';
import fc from '../../core/node_modules/fast-check';
import { compiled } from './ink';

test('white space is cleaned as inkjs cleans it', () => {
  const { state } = new Compiler('Hello.').Compile();
  const texts = fc.string({ unit: fc.constantFrom(' ', '\t', '\n', 'a', '\u00a0'), maxLength: 10 });
  fc.assert(
    fc.property(texts, (text) => {
      expect(StoryState.prototype.CleanOutputWhitespace(text)).toBe(state.CleanOutputWhitespace(text));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

const compiles = (compile, letter) => {
  try {
    return Boolean(compile(`VAR a${letter}b = 1\n{a${letter}b}`));
  } catch {
    return false;
  }
};

// The ends of its ranges, what lies just outside them, and what they exclude.
test.each([...'^`ÿɏɐͰͷ΅Ά·Ѐҁ҂҉Ҋӿ԰Ա䷿一鿿ꀀ가힯ힰ'])('a name may have %s only if it may in inkjs', (letter) => {
  expect(compiles(compiled, letter)).toBe(compiles((source) => new Compiler(source).Compile(), letter));
});
