// Each expected result is what inkle's compiler and runtime give on .NET 8.
import { createInkEngine } from '@emptydesk/ink';
import { compile } from '@emptydesk/ink/compile';
import { describe, expect, test } from 'vitest';
import { checked, engineFor, played, reopened, said } from './ink';

const textOf = (source) => said(played(engineFor(source), [])[1]).join(' ');
const faultsOf = (source) => checked(source).faults.map(({ kind, line }) => `${kind} ${line}`);

describe('results', () => {
  test.each([
    ['division truncates', '{-7 / 2} {7 / -2} {-7 % 2} {-1 / 2}', '-3 -3 -1 0'],
    [
      'integers wrap',
      'VAR x = 2147483647\n{x + 1} {x * x} {-x - 2} {-(x + 1)}',
      '-2147483648 1 2147483647 -2147483648',
    ],
    ['INT truncates', '{INT(-4.8)} {INT(4.8) / 8} {INT(POW(2, 40))}', '-4 0 -2147483648'],
    ['FLOOR and CEILING keep the type', '{FLOOR(-4.8) / 2} {CEILING(4.2) / 2} {FLOOR(5) / 2}', '-2.5 2.5 2'],
    ['POW gives a float', '{POW(2, 3) / 16} {POW(2, -1)}', '0.5 0.5'],
    ['a whole float stays one', 'VAR x = 10.0\n~ x = x - 1\n{x / 2} {MAX(1.0, 3) / 2} {FLOAT(1) / 2}', '4.5 1.5 0.5'],
    ['a constant stays a float', 'CONST TOP = 10.0\nVAR hp = 7\nVAR most = TOP\n{hp / TOP} {hp / most}', '0.7 0.7'],
    ['floats have 32 bits', '{0.1 + 0.2 == 0.3} {7 / 3.0} {16777217 == 16777216.0}', 'true 2.3333333 true'],
    ['large floats', '{POW(10, 8)} {POW(10, 9)} {1234567890.0}', '100000000 1E+09 1.234568E+09'],
    ['small floats', '{0.0001} {0.00001} {0 * -1.5} {-0.0}', '0.0001 1E-05 -0 -0'],
    ['a tie is printed to the even digit', '{0.7890625 / 4}', '0.19726562'],
    ['floats in strings', '{"x" + 1 / 3.0} {0.1 + 0.2 == "0.3"}', 'x0.33333334 true'],
    ['floats never fail', '{1.0 / 0} {0.0 / 0} {1.5 % 0} {POW(-1, 0.5)}', 'Infinity NaN NaN NaN'],
    ['booleans are integers', '{true + true} {MAX(true, false)} {true / 2.0}', '2 1 0.5'],
    ['a float may end in its point', 'VAR x = 1\n~ x = 20.\n{x} {x / 8}', '20 2.5'],
    ['names in kana', 'VAR カギ = 1\n-> へや\n== へや\n{カギ}\n-> END', '1'],
    ['a float is no bound of a range', 'LIST l = (a), (b), (c)\n{LIST_RANGE(l, 2.0, 2)}', 'a, b'],
    ['an emptied list keeps its LIST', 'LIST l = (a), b\nVAR e = ()\n~ e = l - a\n{LIST_ALL(e)}', 'a, b'],
    ['RANDOM', '~ SEED_RANDOM(1)\n{RANDOM(1, 100)} {RANDOM(1, 100)} {RANDOM(-5, 5)}', '19 28 1'],
    ['the largest seed', '~ SEED_RANDOM(2147483647)\n{RANDOM(1, 1000)} {RANDOM(1, 1000)}', '547 235'],
    ['a negative seed', '~ SEED_RANDOM(-7)\n{RANDOM(1, 1000)} {RANDOM(1, 1000)}', '692 859'],
    ['shuffles', '~ SEED_RANDOM(1)\n- (top) {~a|b|c|d}\n{top < 9: -> top}', 'c d b a c a d b b'],
    [
      'LIST_RANDOM',
      'LIST l = a, b, c\n~ SEED_RANDOM(1)\n- (top) {LIST_RANDOM(LIST_RANGE((c, a, b), 1, 3))}\n{top < 6: -> top}',
      'c b b c a c',
    ],
  ])('%s', (_, source, text) => {
    expect(textOf(source)).toBe(text);
  });

  test('floats come through a save, in globals and temporary variables', () => {
    const source = `VAR x = 10.0\nVAR odd = 0\n~ x--\n~ odd = 0.0 / 0\n~ temp third = 1 / 3.0\n~ temp zero = 0 * -1.0
* [Go] {x / 2} {odd} {third * 3 == 1} {1 / zero}\n-> END`;
    expect(reopened(source, [], source, [1])).toMatchObject({ warnings: [], said: ['4.5 NaN true -Infinity'] });
  });

  test('a float that inklecate writes with an exponent stays one', () => {
    const json = '{"inkVersion":21,"root":[["ev",1E+09,3,"/","out","/ev","\\n","end",null],"done",null],"listDefs":{}}';
    expect(said(played(createInkEngine(json, { id: 'tale' }), [])[1])).toEqual(['333333340']);
  });
});

describe('faults', () => {
  test.each([
    ['10 / n', 'This divides by zero.'],
    ['10 % n', 'This takes the remainder of a division by zero.'],
    ['(-2147483647 - 1) / (n - 1)', '-2147483648 divided by -1 is too large'],
    ['RANDOM(1, 10 * 0.5)', 'The maximum of this RANDOM is not an integer.'],
    ['RANDOM(n, 2147483647)', 'RANDOM(0, 2147483647) has more outcomes'],
    ['LIST_RANDOM(n)', 'LIST_RANDOM needs a list.'],
  ])('{%s} with n = 0 fails in play and in the check', (sum, cause) => {
    const source = `VAR n = 0\nOne.\n{${sum}}`;
    expect(() => textOf(source)).toThrow(`story.ink:3: ${cause}`);
    expect(faultsOf(source)).toEqual(['threw 3']);
  });

  test('the check takes the branch that ink takes', () => {
    expect(faultsOf('VAR mood = -1\n{mood / 2 == 0: -> calm}\n-> END\n== calm\nCalm.')).toEqual(['empty-menu 5']);
  });

  test('the check tries every item of a LIST_RANDOM', () => {
    const report = checked('LIST l = (a), (b), (c)\n~ temp n = LIST_VALUE(LIST_RANDOM(l))\n{6 / (n - 3)}');
    expect([report.complete, report.faults.map(({ kind }) => kind)]).toEqual([true, ['threw']]);
  });

  test('an integer that does not fit does not compile', () => {
    expect(() => compile('One.\n{2147483648}')).toThrow(/^story.ink:2: .*-2147483648 to 2147483647/);
  });

  test('a crash in the compiler has its file and its line', () => {
    const readFile = () => 'One.\nTwo.\n{-true}';
    expect(() => compile('INCLUDE part.ink', { readFile })).toThrow("part.ink:3: ink's compiler failed here.");
  });
});
