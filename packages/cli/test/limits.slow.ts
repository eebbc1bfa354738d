import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { boundless, corridor, SPIN, withEveryFlag } from './big-stories';
import { COMMAND, run } from './command';
import { atTwo, folderWith, hub, OUT, storyWith } from './story-files';

const reportOn = (source) => JSON.parse(run(['check', 'story.mjs', '--json'], { cwd: folderWith(source) }).stdout);

describe('a script that never returns', () => {
  test('near the start is a fault with a route', () => {
    expect(reportOn(storyWith([hub(atTwo(`() => ${SPIN}`))]))).toMatchObject({
      status: 'failed',
      complete: false,
      faults: [{ kind: 'endless', scene: 'a', route: { answers: ['1', '1', '3'] } }],
    });
  });

  test('ends a trace of its route, and names the answer', () => {
    const cwd = folderWith(storyWith([hub(atTwo(`() => ${SPIN}`))]));
    const { status, stderr } = run(['trace', 'story.mjs', '--seed', '1'], { cwd, input: ['1', '1', '3'] });
    expect([status, stderr]).toEqual([1, expect.stringContaining('Answer 3 had not returned')]);
  });

  test('at the top level ends `text`', () => {
    const { status, stderr } = run(['text', 'story.mjs'], { cwd: folderWith(`${SPIN} ${storyWith([hub(OUT)])}`) });
    expect([status, stderr]).toEqual([1, expect.stringContaining('The top level of the file had not returned')]);
  });

  test('is killed when the time runs out, and is not yet a fault', () => {
    const cwd = folderWith(storyWith([hub(atTwo(`() => ${SPIN}`))]));
    const { status, stdout } = run(['check', 'story.mjs', '--seconds', '2'], { cwd });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/incomplete\. .* limit of 2 seconds, with 0 faults/)]);
  });

  test('on one path in a million, deep in a big story, is a fault with a route', () => {
    const { faults } = reportOn(corridor(30, withEveryFlag(SPIN)));
    expect(faults).toMatchObject([{ kind: 'endless', scene: 's29' }]);
    expect(faults[0].route.answers.join('')).toMatch(/^1{20}[12]{10}$/);
  });

  test('only for values that play never reaches is no fault', () => {
    expect(reportOn(corridor(30, `({ n }) => { if (n === 2) ${SPIN} }`))).toMatchObject({ status: 'passed' });
  });

  describe('gets a message', () => {
    const fine = storyWith([hub()]);
    const exporting = ['export', '--out', 'page.html'];
    const opening = storyWith([`a: scene({ enter: () => ${SPIN}, ask: menu('?', [${OUT}]) })`]);
    // The commands share the code that loads a file, and each has its own way to the opening.
    test.each([
      ['the top level', ['check'], `${SPIN} ${fine}`, /story\.mjs: The top level of the file had not returned/],
      [
        'the top level, after an await',
        ['map'],
        `await 0; ${SPIN} ${fine}`,
        /The top level of the file had not returned/,
      ],
      [
        'the exported function',
        exporting,
        `export default () => ${SPIN}`,
        /story\.mjs: The function that builds the story/,
      ],
      ...[['check'], ['map'], exporting].map((call) => [
        'the opening',
        call,
        opening,
        /story\.mjs: The opening.*Look for a loop/,
      ]),
    ])('in %s, from %j', (_, call, source, message) => {
      const cwd = folderWith(source);
      const { status, stdout, stderr } = run([...call, 'story.mjs'], { cwd });
      expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(message)]);
      expect(existsSync(join(cwd, 'page.html'))).toBe(false);
    });
  });
});

describe('a story that is too big to finish', () => {
  /** Checks it under these flags of Node's, and gives the peak of its memory in megabytes too. */
  function measured(nodeFlags, flags) {
    const peak = "process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));";
    const cwd = folderWith(boundless(), { 'peak.cjs': peak });
    const args = [...nodeFlags, '-r', './peak.cjs', COMMAND, 'check', 'story.mjs', '--seconds', '300', ...flags];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    return { stdout, megabytes: Number(stderr.trim().split('\n').at(-1)) };
  }

  test('stays within --memory', () => {
    const { stdout, megabytes } = measured([], ['--memory', '300']);
    expect(stdout).toContain('stopped to stay within 300 MB');
    expect(megabytes).toBeLessThan(300);
  });

  test('stops before a small heap is full', () => {
    expect(measured(['--max-old-space-size=64'], []).stdout).toContain('stopped to stay within Node’s heap');
  });
});
