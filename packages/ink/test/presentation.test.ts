import { describe, expect, test } from 'vitest';
import { engineFor, played } from './ink';

const opening = (source, options) => engineFor(source, options).start({ seed: 1 })[1];
const firstLine = (source) => opening(`${source}\n-> END`).find(({ type }) => type === 'say');
const drawn = (source) =>
  firstLine(source)
    .markup?.map(({ text }) => text)
    .join('');

describe('markup', () => {
  test('is given as spans, beside the line as it was written', () => {
    const line = 'A <b>bold <i>quiet</i></b><br>word';
    expect(firstLine(line)).toMatchObject({
      text: line,
      plain: line,
      markup: [
        { text: 'A ' },
        { text: 'bold ', strong: true },
        { text: 'quiet', strong: true, emphasis: true },
        { text: '\n' },
        { text: 'word' },
      ],
    });
  });

  test.each([
    ['<color=red>Hot</color> <size=20>day</size>', 'Hot day'],
    ['<ul><li>One</li><li>Two</li></ul>', '• One\n• Two'],
    ['Fish &amp; chips &\\#27;', 'Fish & chips '],
    ['<b>Never closed', 'Never closed'],
    ['<i>Oh</i> <Sigh> 3 < 4', 'Oh <Sigh> 3 < 4'],
  ])('%s is drawn as %j', (source, text) => expect(drawn(source).trimEnd()).toBe(text.trimEnd()));

  test.each(['3 < 4', 'Fish & chips', '<< beep >>', '<script>alert(1)</script>', '<img src=x onerror=alert(1)>'])(
    '%s stays as it is written',
    (source) => expect(drawn(source)).toBeUndefined(),
  );

  test.each([
    ['page.html', 'page.html'],
    ['mailto:a@example.com', 'mailto:a@example.com'],
    ['javascript:alert(1)', undefined],
    ['java&\\#9;script:alert(1)', undefined],
    ['data:text/html,x', undefined],
  ])('a link to %s leads to %s', (address, href) => {
    expect(firstLine(`<a href="${address}">Go</a>`).markup[0].href).toBe(href);
  });

  test('in a choice can be typed as it is drawn', () => {
    const engine = engineFor('* [<b>Go</b>] Gone. -> END');
    expect([engine.start({ seed: 1 })[1].at(-1).text, played(engine, ['go'])[1][0].text]).toEqual(['1. Go', 'Gone.']);
  });
});

test.each([
  ['after an INCLUDE', 'INCLUDE part.ink\n# title: Mine\nHi.'],
  ['beside a computed tag', 'VAR n = 1\n# mood: {n}\n# title: Mine\nHi.'],
  ['in any letter case', '# Title: Mine\nHi.'],
])('the title is found %s', (_, source) => {
  expect(engineFor(source, { readFile: () => '# title: Theirs\nA preface.' }).stories[0].title).toBe('Mine');
});

test.each([
  ['# language: pt-BR\nOlá.', 'pt-BR'],
  ['שלום עולם', 'und-Hebr'],
  ['Hello, שלום, and welcome.', undefined],
])('the language of %j is %s', (source, language) => expect(engineFor(source).stories[0].language).toBe(language));
