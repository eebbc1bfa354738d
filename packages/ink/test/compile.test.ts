import { compile } from '@emptydesk/ink/compile';
import { describe, expect, test } from 'vitest';

const withFiles = (files) => ({ readFile: (name) => files[name] });

function warningsOf(source, options) {
  const warnings = [];
  compile(source, { ...options, onWarning: (warning) => warnings.push(warning) });
  return warnings;
}

test.each(['\r', '\r\n'])('lines that end in %j compile as with LF, in an include too', (end) => {
  const compiled = (newline) =>
    compile(
      '// One\nINCLUDE a.ink\n* [Go] -> a\n'.replaceAll('\n', newline),
      withFiles({ 'a.ink': '// Two\n== a\nHi.\n-> END\n'.replaceAll('\n', newline) }),
    );
  expect(compiled(end)).toBe(compiled('\n'));
});

test.each([
  ['', /^story\.ink: The script is empty/],
  ['\ufeff \r\n// Soon\n/* and\nlater */\n', /^story\.ink: The script is empty, or has only comments/],
  ['INCLUDE blank.ink', /^story\.ink: The script is empty/],
  ['Hi\nH\0i\0', /^story\.ink:2: .*NUL bytes.*UTF-16/],
  ['INCLUDE wide.ink', /^wide\.ink:1: .*NUL bytes/],
  [compile('Hi'), /^story\.ink: This is compiled ink, not a script\.[^\n]*$/],
  [`var storyContent = ${compile('Hi')};`, /^story\.ink: This is compiled ink/],
])('text that is no script is refused with the cause (%#)', (source, message) => {
  expect(() =>
    compile(source, { ...withFiles({ 'blank.ink': '// Soon', 'wide.ink': 'H\0i\0' }), needsContent: true }),
  ).toThrow(message);
});

test('an empty include is no mistake, and one in a comment is not read', () => {
  const read = [];
  compile('INCLUDE a.ink\n/*\nINCLUDE b.ink\n*/\nINCLUDE a.ink\nHi', { readFile: (name) => read.push(name) && '' });
  expect(read).toEqual(['a.ink']);
});

describe('a space that ink takes for text', () => {
  test.each([
    '\u00a0\u00a0* [Go]',
    '\u3000+ [Go]',
    '*\u00a0* [Go]',
    '*\u00a0{true} [Go]',
    '\u00a0- On.',
    'VAR\u00a0x = 1',
  ])('gets a warning in %j', (line) => {
    expect(warningsOf('INCLUDE a.ink', { file: 'tale/main.ink', ...withFiles({ 'a.ink': `Hi.\n${line}\n` }) })).toEqual(
      [{ file: 'tale/a.ink', line: 2, message: expect.stringContaining('Use plain spaces') }],
    );
  });

  test('gets none in prose or in a comment', () => {
    expect(warningsOf('\u00a0Quoi\u00a0?\n\u3000「はい」\n* [Oui\u00a0!]\n/*\n\u00a0* a\n*/\n\u00a0-> END')).toEqual(
      [],
    );
  });
});

describe('limits', () => {
  const chain = (length, times) => ({
    readFile: (name) => (Number(name) < length ? `INCLUDE ${Number(name) + 1}\n`.repeat(times) : 'Hi.\n'),
  });

  test.each([
    ['includes that double', 'INCLUDE 1', chain(24, 2), /^\d+:\d: .*limit of 1,000 includes/],
    ['nested includes', 'INCLUDE 1', chain(3000, 1), /^50:1: .*limit of 50 includes inside one another/],
    ['a huge knot', `== k\n${'word '.repeat(1_600_000)}`, {}, /^story\.ink: .*limit of 4,000,000 characters/],
    ['a file that is included often', 'INCLUDE a\n'.repeat(5), withFiles({ a: 'x'.repeat(1e6) }), /^a: .*4,000,000/],
    ['many lines', 'a\n'.repeat(100_001), {}, /limit of 100,000 lines/],
    ['nested choices', `Hi.\n${'* '.repeat(101)}a`, {}, /^story\.ink:2: Choices are nested more than 100 deep/],
    ['nested braces', `Hi.\n${'{true:'.repeat(40)}a${'}'.repeat(40)}`, {}, /^story\.ink:2: This is nested more deeply/],
    ['a very long sum', `Hi.\n{${'1+'.repeat(6000)}1}`, {}, /^story\.ink:2: This is nested more deeply/],
  ])('refuse %s', (_, source, options, message) => {
    expect(() => compile(source, options)).toThrow(message);
  });

  test('allow includes that are nested to the limit', () => {
    expect(compile('INCLUDE 1', chain(50, 1))).toContain('Hi.');
  });
});

test('a program may compile an empty script, as with ink’s own compiler', () => {
  expect(JSON.parse(compile('// Soon'))).toHaveProperty('root');
});
