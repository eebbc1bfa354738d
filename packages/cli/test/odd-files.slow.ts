import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, environment, run } from './command';
import { startDev, statusWhere } from './dev-server';
import { folderWith } from './story-files';

const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['a.ink', { 'a.ink': latin1('Zo\xc3\xa9.\nIt\x92s late.') }, /a\.ink\. Line 2 is not UTF-8.*Save the file as UTF-8/],
  ['a.ink', { 'a.ink': 'INCLUDE b.ink', 'b.ink': latin1('\xcf\xf0\xe8') }, /a\.ink:1: .*b\.ink\. Line 1 is not UTF-8/],
  ['a.mjs', { 'a.mjs': latin1('\n// Zo\xeb') }, /a\.mjs\. Line 2 is not UTF-8/],
  ['a.mjs', { 'a.mjs': "import './b.mjs';", 'b.mjs': latin1('// \xeb') }, /a\.mjs:1:8: .*b\.mjs\. Line 1 is not UTF-8/],
  ['a.ink', { 'a.ink': '{\\rtf1\\ansi Hi}' }, /rich text document/],
  ['a.ink.txt', { 'a.ink.txt': 'Hi.' }, /Its extension is \.txt\. .* a\.ink\./],
  ['a.docx', { 'a.docx': 'PK\x03\x04' }, /Its extension is \.docx/],
  ['a.ink', { 'a.ink.txt': 'Hi.' }, /a\.ink\.txt is there/],
  ['tale', { 'tale/story.ink.txt': 'Hi.' }, /story\.ink\.txt is there: take the extension \.txt off/],
])('an odd file gets one line that names the cause (%#)', (name, files, cause) => {
  const { status, stderr } = run(['check', name], { cwd: folderWith('', files) });
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringMatching(cause), '']]);
});

describe('a choice that is indented with no-break spaces', () => {
  const pasted = () => folderWith('', { 'a.ink': 'Hi.\n\u00a0\u00a0* [Go]\n-> END\n' });

  test.each([['check'], ['play'], ['export', '--out', 'page.html']])('gets a warning from %s', (command, ...flags) => {
    expect(run([command, 'a.ink', ...flags], { cwd: pasted() })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^emptydesk: a\.ink:2: Warning: This line has a no-break space.*\n$/),
    });
  });

  test('gets a warning in the JSON report, and from dev', async () => {
    const cwd = pasted();
    const { warnings } = JSON.parse(run(['check', 'a.ink', '--json'], { cwd }).stdout);
    expect(warnings).toEqual([{ file: 'a.ink', line: 2, message: expect.stringContaining('no-break space') }]);
    const status = await statusWhere(await startDev(cwd, 'a.ink'), ({ checks }) => checks.length > 0);
    expect(status.checks[0].warnings).toEqual(warnings);
  });
});

test.each([
  ['--seconds', '0.1', 'at the limit of 0.1 seconds'],
  ['--memory', '100', 'to stay within 100 MB'],
])('compiling obeys %s', (flag, value, cause) => {
  const cwd = folderWith('', { 'a.ink': '* [a] x\n* [b] y\n- z\n'.repeat(30_000) });
  const { status, stderr } = run(['check', 'a.ink', flag, value], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`a.ink: Compiling stopped ${cause}`)]);
});

describe('controls in a story or in its file’s name', () => {
  const CONTROLS = '\x1b[2J\x1b]0;title\x07\u009b31m\u202e\u2066\r\b';
  const name = `a${CONTROLS}.mjs`;
  const source = `const odd = (text) => text + ${JSON.stringify(CONTROLS)} + '!';
    export default (k) => k.story({
      id: 'odd', title: odd('Title'), start: 'a', messages: { seed: (seed) => odd(seed) },
      variables: { n: k.stat(odd('Stat'), { max: 3 }) },
      scenes: {
        a: k.scene({
          enter: [k.title(odd('Banner'), [odd('art')]), odd('Prose'), k.picture('data:,', odd('Picture'), [odd('~')]), k.sound('data:,', odd('Sound'))],
          hint: odd('Hint'),
          ask: k.menu(odd('Question'), [k.option('go', odd('Label'), [k.change({ n: 1 }), k.goTo('end')])]),
        }),
        end: k.ending(odd('Ending'), [odd('Done')]),
      },
    });`;

  test.each([
    ['play'],
    ['play', '--json'],
    ['check'],
    ['check', '--json'],
    ['map'],
    ['text'],
    ['trace', '--seed', '1'],
    ['export', '--out', `${CONTROLS}.html`],
  ])('stay text in the output of %s (%#)', (command, ...flags) => {
    const cwd = folderWith('', { [name]: source });
    const { status, stdout, stderr } = run([command, name, ...flags], { cwd, input: ['/hint', '/stats', 'x', '1'] });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.replaceAll('\n', '')).toMatch(/^[^\p{Cc}\p{Bidi_Control}]+$/u);
  });

  test.each(['play', 'text', 'check'])('stay text when %s takes an ink story’s title from its name', (command) => {
    const cwd = folderWith('', { [`a${CONTROLS}.ink`]: 'Hi.' });
    expect(run([command, `a${CONTROLS}.ink`], { cwd }).stdout.replaceAll('\n', '')).toMatch(
      /^[^\p{Cc}\p{Bidi_Control}]+$/u,
    );
  });
});

test.each([
  [1, 'check', 'bad.ink'],
  [1, 'check', 'bad.ink', '--json'],
  [1, 'map', 'bad.ink', '--max-states', '1'],
  [1, 'trace', 'bad.ink', '--seed', '1'],
  [2, 'check', '--nonsense'],
  [0, 'export', 'bad.ink', '--out', 'page.html'],
  [0, 'text', 'bad.ink'],
])('the exit status is still %i when nobody reads the output of %s (%#)', async (status, ...args) => {
  const cwd = folderWith('', { 'bad.ink': '-> k\n== k\nHi.\n* [a]\n* [b]\n-\n* [c] Out.\n' });
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd, env: environment(join(cwd, 'home')) });
  child.stdout.destroy();
  child.stderr.destroy();
  child.stdin.end('1\n1\n');
  expect(await once(child, 'exit')).toEqual([status, null]);
});
