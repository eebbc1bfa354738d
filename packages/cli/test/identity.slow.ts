import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInkEngine } from '@emptydesk/ink';
import { compile } from '@emptydesk/ink/compile';
import { describe, expect, test } from 'vitest';
import { folder, run } from './command';
import { folderWith, hub, storyWith } from './story-files';
import { Terminal } from './terminal';

const script = (thing = 'cat') => `Take the ${thing}?\n* [Yes] You have the ${thing} now.\n- * [Go] Gone.\n- -> END\n`;
const ID_LINE = /^\/\/ emptydesk-id: story-[\da-f]{16}$/m;
const EXPORT = ['export', 'story.ink', '--out', 'page.html'];
const withScript = (files = {}) => folderWith('', { 'story.ink': script(), ...files });
const read = (...path) => readFileSync(join(...path), 'utf8');
const scopeOf = (cwd) => /data-scope="(.*?)"/.exec(read(cwd, 'page.html'))[1];

describe('a story’s id', () => {
  test('is added once, when it is first needed, and the author is told', () => {
    const cwd = withScript();
    for (const command of ['check', 'play', 'map']) run([command, 'story.ink'], { cwd });
    expect(read(cwd, 'story.ink')).toBe(script());
    expect(run(EXPORT, { cwd }).stdout).toContain('Added the story’s id as the last line of story.ink');
    const source = read(cwd, 'story.ink');
    expect([source.replace(ID_LINE, '').trimEnd(), compile(source)]).toEqual([script().trimEnd(), compile(script())]);
    expect([run(EXPORT, { cwd }).stdout.includes('Added'), read(cwd, 'story.ink')]).toEqual([false, source]);
  });

  test.each([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-8', (text) => Buffer.from(`\ufeff${text}`)],
  ])('is written in its file’s encoding and line ends: %s', (_, encode) => {
    const text = script().trimEnd().replaceAll('\n', '\r\n');
    const cwd = withScript({ 'story.ink': encode(text) });
    run(EXPORT, { cwd });
    expect(readFileSync(join(cwd, 'story.ink'))).toEqual(encode(`${text}\r\n\r\n// emptydesk-id: ${scopeOf(cwd)}\r\n`));
  });

  test.each([
    ['in CI', { CI: 'true' }, 0o644],
    ['in a read-only file', {}, 0o444],
  ])('that could not be kept %s stops an export, and gives a line that mends it', (_, env, mode) => {
    const cwd = withScript();
    chmodSync(join(cwd, 'story.ink'), mode);
    const { status, stderr } = run(EXPORT, { cwd, env });
    expect([status, existsSync(join(cwd, 'page.html')), read(cwd, 'story.ink')]).toEqual([1, false, script()]);
    const mended = withScript({ 'story.ink': script() + /\/\/ emptydesk-id.*/.exec(stderr)[0] });
    expect(run(EXPORT, { cwd: mended, env }).status).toBe(0);
  });

  test('that is not that of the page it replaces is pointed out', () => {
    const cwd = withScript();
    run(EXPORT, { cwd });
    const first = scopeOf(cwd);
    writeFileSync(join(cwd, 'story.ink'), script());
    expect(run(EXPORT, { cwd }).stdout).toContain(
      `If this is the same story, change its id line to: // emptydesk-id: ${first}`,
    );
  });

  test('of compiled ink is kept beside it, or in a tag, and so outlasts a compile', () => {
    const cwd = folderWith('', {
      'a.json': compile(script()),
      'b.json': compile(`# emptydesk-id: b-0123456789abcdef\n${script()}`),
    });
    const scopeFor = (name) => run(['export', name, '--out', 'page.html'], { cwd }) && scopeOf(cwd);
    const first = scopeFor('a.json');
    writeFileSync(join(cwd, 'a.json'), compile(script('dog')));
    expect([scopeFor('a.json'), read(cwd, 'a.json.id'), scopeFor('b.json')]).toEqual([
      first,
      `// emptydesk-id: ${first}\n`,
      'b-0123456789abcdef',
    ]);
  });

  test.each([
    ['// emptydesk-id: a-0123456789abcdef\n// emptydesk-id: a-fedcba9876543210', 'has two ids'],
    ['// emptydesk-id: "><b>', 'is not an emptydesk-id'],
  ])('that is in doubt is refused: %j', (lines, cause) => {
    const result = run(EXPORT, { cwd: withScript({ 'story.ink': script() + lines }) });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});

describe('a save file', () => {
  test.each([
    ['a/story.ink', 'b/story.ink'],
    ['Причал.ink', '勇者.ink'],
  ])('of %s is refused in %s, whether or not either has an id', (mine, theirs) => {
    const cwd = folderWith('', { [mine]: script(), [theirs]: script('dog') });
    run(['play', mine], { cwd, input: ['/save ./early.json'] });
    run(['play', mine, '--save', 'late.json'], { cwd });
    const loads = () =>
      ['early.json', 'late.json'].map((save) => run(['play', theirs, '--load', save], { cwd }).stderr);
    const refusals = Array(2).fill(expect.stringContaining('The save is for another story'));
    expect(loads()).toEqual(refusals);
    run(['play', theirs, '--save', 'theirs.json'], { cwd });
    expect(loads()).toEqual(refusals);
  });

  test('opens after an editor has saved over the id, which is then put back', () => {
    const cwd = withScript();
    run(['play', 'story.ink', '--save', 'game.json'], { cwd, input: ['1'] });
    const [line] = ID_LINE.exec(read(cwd, 'story.ink'));
    writeFileSync(join(cwd, 'story.ink'), script().replace('Gone', 'Left'));
    const { stdout } = run(['play', 'story.ink', '--load', 'game.json', '--save', 'game.json'], { cwd, input: ['1'] });
    expect([stdout, read(cwd, 'story.ink')]).toEqual([expect.stringContaining('Left.'), expect.stringContaining(line)]);
  });
});

describe('the data folder', () => {
  const playing = (path, home, cwd) => new Terminal(['play', path, '--fast'], { home, cwd });

  test.each([
    ['story.ink', script(), 'You have the cat'],
    ['story.mjs', storyWith([hub()]), 'N 1/3'],
  ])('has the saves of %s after it is moved and renamed', async (name, source, shown) => {
    const [home, cwd] = [folder(), folderWith('', { [`d1/${name}`]: source })];
    const first = playing(`d1/${name}`, home, cwd);
    await first.answer('1', '/save mine');
    await first.kill();
    renameSync(join(cwd, 'd1'), join(cwd, 'd2'));
    renameSync(join(cwd, 'd2', name), join(cwd, 'd2', `new-${name}`));
    const second = playing(`d2/new-${name}`, home, cwd);
    await second.answer('New game', '/load mine');
    expect(second.screen.split('/load mine').at(-1)).toContain(shown);
  });

  /** Stores a game as 0.2.0 did: under the file's name and a hash of its path. */
  function storeByPath(home, path, source) {
    const engine = createInkEngine(compile(source), { id: 'story' });
    const [state] = engine.step(engine.start({ seed: 1 })[0], { type: 'input', text: '1' });
    const scope = join(home, 'stories', `story-${createHash('sha256').update(path).digest('hex').slice(0, 8)}`);
    for (const name of ['autosaves/story.json', 'saves/mine.json']) {
      mkdirSync(join(scope, name, '..'), { recursive: true });
      writeFileSync(join(scope, name), engine.serialize(state));
    }
  }

  test.each(['is still there', 'has moved'])('has what was stored under a path, if the story %s', async (where) => {
    const [home, first, moved] = [folder(), withScript(), folder()];
    storeByPath(
      home,
      '/elsewhere/story.ink',
      'A dog barks.\n* [Run] It follows you home.\n- * [Hide] -> END\n* [Bark] -> END',
    );
    storeByPath(home, realpathSync(join(first, 'story.ink')), script());
    cpSync(first, moved, { recursive: true });
    const terminal = playing('story.ink', home, where === 'has moved' ? moved : first);
    await terminal.answer('Continue', '/load mine', '/load what');
    expect(terminal.everything).toMatch(
      /unfinished game[\s\S]*have the cat[\s\S]*have the cat[\s\S]*Your saves: mine\n/,
    );
  });

  test('ignores a relative XDG_DATA_HOME', { skip: process.platform !== 'linux' }, () => {
    const { stdout } = run(['settings'], { home: '', env: { XDG_DATA_HOME: 'rel', HOME: '/home/ann' } });
    expect(stdout).toContain('folder: /home/ann/.local/share/emptydesk\n');
  });
});
