import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, folder, lines, run, saveAfter, TO_ENDING, TO_HALLWAY } from './command';

const SEED = ['--seed', '7'];
const ONE_LINE = /^emptydesk: [^\n]+\n$/;

function fileWith(content) {
  const path = join(folder(), 'file.json');
  writeFileSync(path, content);
  return path;
}

// biome-ignore format: a table
const ENCODINGS = [
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['decomposed accents', (text) => text.normalize('NFD')],
  ['no last newline', (text) => text.trimEnd()],
  ['UTF-16 from PowerShell', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
];

describe('piped answers', () => {
  const answers = TO_ENDING.with(1, 'Zoë');

  test('are used in order and echoed, up to the ending', () => {
    const { status, stdout, stderr } = run(SEED, { input: [...answers, 'left over'] });
    expect([status, stderr]).toEqual([0, '']);
    expect([...stdout.matchAll(/^> (.*)$/gm)].map(([, answer]) => answer)).toEqual(answers);
    expect(stdout).toContain('ENDING: EQUIVALENT EXCHANGE');
    expect(stdout).not.toContain('\x1b');
  });

  test.each(ENCODINGS)('read the same with %s', (_, encode) => {
    expect(run(SEED, { input: encode(lines(answers)) })).toEqual(run(SEED, { input: answers }));
  });

  test('are played up to a line that is not UTF-8, which is refused', () => {
    expect(run(SEED, { input: Buffer.from('1\nO\x92Brien\n', 'latin1') })).toEqual({
      status: 1,
      stdout: expect.stringContaining('> 1\n'),
      stderr: expect.stringMatching(/^emptydesk: Cannot read the answers\. Line 2 is not UTF-8\..*\n$/),
    });
  });

  test('may end at any prompt', () => {
    for (const count of answers.keys()) {
      expect(run(SEED, { input: answers.slice(0, count) })).toMatchObject({ status: 0, stderr: '' });
    }
  });

  test('are echoed cleaned, and not at all when too long', () => {
    const { stdout } = run(SEED, { input: ['1', 'x'.repeat(5000), '\x1b[31mRed\x1b]0;title\x07\u202e'] });
    expect(stdout).toMatch(
      /> \n\nThat is too long\. An answer has at most 1,000 characters\.[^>]*> Red\n\nRed: present/,
    );
  });

  test('may be commands', () => {
    const { stdout } = run(SEED, { input: ['1', '/undo', '/stats', '/quit', '1'] });
    expect(stdout).toMatch(/Undone\.[\s\S]*Seed: 7[\s\S]*> \/quit\n$/);
  });

  test('into `head` leave nothing on standard error', () => {
    const line = '{ yes 1 | "$0" "$1" --seed 7 | head -1 >/dev/null; } 2>&1';
    expect(execFileSync('sh', ['-c', line, process.execPath, COMMAND], { encoding: 'utf8' })).toBe('');
  });
});

describe('--load', () => {
  const saved = () => readFileSync(saveAfter(TO_HALLWAY.with(1, 'Zoë')), 'utf8');

  test.each(ENCODINGS)('reads the same with %s', (_, encode) => {
    const text = `${JSON.stringify(JSON.parse(saved()), null, 2)}\n`;
    expect(run(['--load', fileWith(encode(text))], { input: ['2'] }).stdout).toContain('on Friday, Zoë.');
  });

  test.each([
    ['is empty', () => '', /it is empty/],
    ['is cut short', (text) => text.slice(0, 90), /cut short/],
    ['is other JSON', () => '{"name":"app"}', /some other JSON/],
    ['is newer', (text) => text.replace('"version":1', '"version":2'), /newer version/],
    ['has a stat of 999', (text) => text.replace(/"memory":\d+/, '"memory":999'), /"memory" is 999/],
    ['has a scene that is gone', (text) => text.replace('"hallway"', '"attic"'), /scene is "attic"/],
    ['has escape codes in a name', (text) => text.replace('Zoë', '\\u001b[2J'), /"name" is "" with hidden characters/],
    ['is nested 100,000 deep', () => '['.repeat(100_000) + ']'.repeat(100_000), /not a save/],
  ])('names the cause when the file %s, and leaves it alone', (_, spoil, cause) => {
    const content = spoil(saved());
    const path = fileWith(content);
    const { status, stdout, stderr } = run(['--load', path, '--save', path]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(ONE_LINE);
    expect(stderr).toMatch(cause);
    expect(readFileSync(path, 'utf8')).toBe(content);
  });

  test('refuses a save that is not UTF-8', () => {
    expect(run(['--load', fileWith(Buffer.from(saved(), 'latin1'))]).stderr).toContain('Line 1 is not UTF-8');
  });

  test('refuses 1 GB, a folder and a missing file', () => {
    const huge = fileWith('{');
    truncateSync(huge, 2 ** 30);
    expect(run(['--load', huge]).stderr).toMatch(/over 1 MiB/);
    expect(run(['--load', folder()]).stderr).toMatch(/It is a folder/);
    expect(run(['--load', 'gone.json']).stderr).toMatch(/no such file/);
  });
});

describe('--save', () => {
  test('will not write over a file that is not a save', () => {
    const path = fileWith('My essay');
    expect(run(['--save', path])).toMatchObject({ status: 1, stderr: expect.stringMatching(ONE_LINE) });
    expect(readFileSync(path, 'utf8')).toBe('My essay');
  });

  test('will not write over a read-only save', () => {
    const path = saveAfter(['1']);
    const before = readFileSync(path, 'utf8');
    chmodSync(path, 0o444);
    expect(run(['--load', path, '--save', path], { input: ['Sam'] })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot save to'),
    });
    expect(readFileSync(path, 'utf8')).toBe(before);
  });

  test('keeps a copy of another unfinished game', () => {
    const path = saveAfter(TO_HALLWAY);
    const before = readFileSync(path, 'utf8');
    expect(run(['--save', path]).stdout).toContain(`has been kept as ${path}.bak`);
    expect(readFileSync(`${path}.bak`, 'utf8')).toBe(before);
  });
});

describe('--json', () => {
  test('gives the opening, then one turn for each line, whatever the line holds', () => {
    const input = ['{"type":"choose","id":"girl"}', 'nonsense', 'null', '', '{"type":"input","text":"Ada"}'];
    const { status, stdout } = run([...SEED, '--json'], { input });
    const turns = stdout.trimEnd().split('\n').map(JSON.parse);
    expect(status).toBe(0);
    expect(turns.map(({ output, view }) => [output[0].reason, view.prompt.id])).toEqual([
      [undefined, 'gender'],
      [undefined, 'player-name'],
      ...Array(3).fill(['bad-action', 'player-name']),
      [undefined, 'desk'],
    ]);
  });
});

describe('a call', () => {
  test.each([
    [['play', 'emty-desk'], /Did you mean empty-desk\?/],
    [['lsit'], /Did you mean emptydesk list\?/],
    [['--fsat'], /Did you mean --fast\?/],
    [['--speed', 'fast'], /a number from 0\.1 to 1000/],
    [['--seed', 'x'.repeat(65)], /at most 64/],
    [['--seed'], /argument missing/],
    [['--save', '--fast'], /--save needs a value before --fast/],
    [['--seed', '7', 'play', '--load', 'game.json'], /cannot be used with/],
    [['\x1b[31mred'], /no command "red"/],
  ])('that is wrong gets one line and status 2: %j', (args, advice) => {
    const { status, stdout, stderr } = run(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(ONE_LINE);
    expect(stderr).toMatch(advice);
  });

  test.each([
    ['trace', ['--seed', '-1'], []],
    ['check', ['--max-states', '2', '--json', '--seed', 'map'], ['--seed', '2']],
  ])('to %s means the same with flags before the command', (command, before, after) => {
    const usual = run([command, ...before, ...after]);
    expect(usual.stderr).toBe('');
    expect(run([...before, command, ...after])).toEqual(usual);
  });

  test('for help shows examples, and for the version shows the package’s', () => {
    const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
    expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
    expect(run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });
});

test('each setting’s flag has an opposite', () => {
  expect(run(['--no-fast', '--no-plain', '--timers', '--color'])).toMatchObject({ status: 0, stderr: '' });
});
