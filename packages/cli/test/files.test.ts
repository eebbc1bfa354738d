import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { decodeText } from '@emptydesk/core/formats';
import { describe, expect, test } from 'vitest';
import { readLines } from '../src/files/read-lines';
import { readText, writeText } from '../src/files/text-file';
import { COMMAND, environment, folder, saveAfter } from './command';

const bytes = (text) => Buffer.from(text, 'latin1');

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(Readable.from(chunks))) lines.push(line);
  return lines;
}

describe('decodeText', () => {
  test.each(['', '1', 'é', 'Zoë', '’', '山田', 'Да', 'İ', '😀', '\ufffd', '\x1b$B'])('reads %j as Unicode', (text) => {
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    const saved = [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()];
    expect(saved.map(decodeText)).toEqual(Array(4).fill(text));
  });

  test.each([
    ['Windows-1252', bytes('a\r\nb\rO\x92Brien\n'), 'Line 3 is not UTF-8'],
    [
      'a stray byte after a real U+FFFD',
      Buffer.concat([Buffer.from('\ufeff\ufffd\né'), bytes('\x92')]),
      'Line 2 is not',
    ],
    ['a character that is cut short', bytes('a\n\xc3'), 'Line 2 is not UTF-8'],
    ['half of a surrogate pair', Buffer.from('\ufeffa\r\n\u0a0a\n\ud800b', 'utf16le'), 'Line 3 is not the UTF-16'],
    ['UTF-16 with no mark', Buffer.from('Hi\n', 'utf16le'), 'UTF-16 with no byte order mark'],
    ['UTF-32', bytes('\xff\xfe\0\0H\0\0\0'), 'UTF-32'],
    ['big-endian UTF-32', bytes('\0\0\xfe\xff\0\0\0H'), 'Save the file as UTF-8'],
    ['.docx', bytes('PK\x03\x04\x14\0'), '.docx'],
    ['.doc', bytes('\xd0\xcf\x11\xe0\xa1'), 'a Word document'],
    ['.rtf', bytes('{\\rtf1\\ansi Hi}'), 'rich text'],
  ])('refuses %s with the cause, in a file and in a stream', async (_, saved, cause) => {
    expect(() => decodeText(saved)).toThrow(cause);
    await expect(linesOf([saved])).rejects.toThrow(cause);
  });
});

describe('readLines', () => {
  test.each([
    ['UTF-8', Buffer.from('a\r\nZoë\r\r不😀\nlast')],
    ['UTF-16', Buffer.from('\ufeffa\r\nZoë\r\r不😀\nlast', 'utf16le')],
  ])('splits %s at CR, LF and CRLF, however the bytes arrive', async (_, all) => {
    const chunks = [...all].map((byte) => Buffer.of(byte));
    expect(await linesOf(chunks)).toEqual(['a', 'Zoë', '', '不😀', 'last']);
  });

  test('gives a line as soon as it ends, and lets go of the stream when it is left', async () => {
    const stream = new PassThrough();
    const closed = new Promise((resolve) => stream.on('close', resolve));
    const lines = readLines(stream);
    stream.write('1\r');
    expect((await lines.next()).value).toBe('1');
    await lines.return();
    await closed;
  });

  test('gives every line of a long input', async () => {
    expect(await linesOf([bytes('1\n'.repeat(3000))])).toHaveLength(3000);
  });

  test('keeps little of a huge line, and goes on after it', async () => {
    const [long, next] = await linesOf([...Array(1000).fill(Buffer.alloc(65_536, 'x')), bytes('\n1\n')]);
    expect([long.length, next]).toEqual([65_536, '1']);
  });

  test('throws when the stream fails', async () => {
    const failing = new Readable({ read: () => failing.destroy(new Error('Broken')) });
    await expect(readLines(failing).next()).rejects.toThrow('Broken');
  });
});

test('readText refuses an endless file', () => {
  expect(() => readText('/dev/zero')).toThrow('over 1 MiB');
});

describe('writeText', () => {
  test.skipIf(process.platform !== 'linux').each([
    ['--save', (path) => ['--load', path, '--save', path]],
    ['--json', (path) => ['--json', '--load', path, '--save', path]],
    ['export', (path) => ['export', '--out', path]],
  ])('keeps the last good file of %s when the disk takes only part', (name, argsFor) => {
    const path = saveAfter(['1']);
    if (name === 'export') fs.writeFileSync(path, '<meta name="generator" content="emptydesk">');
    const before = fs.readFileSync(path, 'utf8');
    const call = ['--fsize=200', process.execPath, COMMAND, ...argsFor(path)];
    const { stdout, stderr } = spawnSync('prlimit', call, {
      input: 'Sam\n',
      env: environment(folder()),
      encoding: 'utf8',
    });
    expect(stdout + stderr).toContain('The disk will not take it.');
    expect([fs.readFileSync(path, 'utf8'), fs.readdirSync(dirname(path))]).toEqual([before, ['game.json']]);
  });

  test('refuses a read-only file', () => {
    const path = join(folder(), 'game.json');
    fs.writeFileSync(path, 'old', { mode: 0o444 });
    expect(() => writeText(path, 'new')).toThrow(expect.objectContaining({ code: 'EACCES' }));
    expect(readText(path)).toBe('old');
  });

  test.each(['con.json', 'NUL', 'com1.save.json'])('refuses the name %s, which Windows reserves', (name) => {
    expect(() => writeText(join(folder(), name), '')).toThrow('Windows');
  });

  test('writes through a link, even to a file that is not there yet, and keeps the file’s permissions', () => {
    const cwd = folder();
    const [link, real] = [join(cwd, 'link'), join(cwd, 'real')];
    fs.symlinkSync('real', link);
    writeText(link, 'first');
    fs.chmodSync(real, 0o660);
    writeText(link, 'second');
    expect([fs.readlinkSync(link), readText(real), fs.statSync(real).mode & 0o777]).toEqual([
      'real',
      'second\n',
      0o660,
    ]);
  });

  test('removes the temporary file of a dead process, and leaves that of a living one', () => {
    const cwd = folder();
    const [dead, living] = [spawnSync('true').pid, process.ppid].map((pid) => `.emptydesk-${pid}.tmp`);
    for (const name of [dead, living]) fs.writeFileSync(join(cwd, name), '{');
    writeText(join(cwd, 'game.json'), '{}');
    expect(fs.readdirSync(cwd).sort()).toEqual([living, 'game.json']);
  });

  test('listens for no signal', () => {
    const added = [];
    const note = (event) => added.push(event);
    process.on('newListener', note);
    writeText(join(folder(), 'game.json'), '{}');
    process.off('newListener', note);
    expect(added).toEqual([]);
  });
});
