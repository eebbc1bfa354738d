import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stories } from '@emptydesk/core';
import { explore } from '@emptydesk/core/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { corridor, hugeMenu } from '../packages/cli/test/big-stories';
import { lines, run, TO_ENDING } from '../packages/cli/test/command';
import { DECK } from '../packages/cli/test/ink-files';
import { AWKWARD_LABELS, AWKWARD_STORY } from '../packages/cli/test/story-files';
import { answer, hosting, inBrowser, open, prose, question, served } from '../packages/web/test/browser';
import { documented } from '../packages/web/test/host-pages';

const root = fileURLToPath(new URL('..', import.meta.url));
const outside = mkdtempSync(join(tmpdir(), 'emptydesk-packages-'));
// These stand for an author's machine. With CI set, `export` would refuse to give a story its id.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle)|prefix$|^(NODE_ENV|CI)$/i.test(name)),
);
const isPublished = (name) => !JSON.parse(readFileSync(join(root, 'packages', name, 'package.json'), 'utf8')).private;
const packages = readdirSync(join(root, 'packages')).filter(isPublished);
const tarballs = {};

function call(cwd, command, args, input = '') {
  const shell = process.platform === 'win32';
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, input, shell, encoding: 'utf8' });
  expect(status, `${command} ${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

function projectWith(name, dependencies, files = {}) {
  const cwd = join(outside, name);
  mkdirSync(cwd);
  for (const [file, text] of Object.entries({ 'package.json': '{}', ...files })) writeFileSync(join(cwd, file), text);
  call(cwd, 'npm', ['install', '--no-audit', '--no-fund', ...dependencies]);
  return cwd;
}

const play = (cwd) => call(cwd, 'npx', ['--no-install', 'emptydesk', '--seed', '7'], lines(TO_ENDING));

/** Checks, plays and exports an ink story with an include. */
function expectInkToWork(cwd, emptydesk) {
  writeFileSync(join(cwd, 'main.ink'), 'INCLUDE deck.ink\n-> deck');
  writeFileSync(join(cwd, 'deck.ink'), `${DECK}-> END`);
  expect(emptydesk('check', 'main.ink')).toContain('passed');
  expect(emptydesk('play', 'main.ink')).toContain('2. Jump');
  expect(emptydesk('export', 'main.ink', '--out', 'main.html')).toContain('Wrote');
  expect(readFileSync(new URL(/file:\S+/.exec(emptydesk('workbench'))[0]), 'utf8')).toContain('Check again');
}

/** A route to an ending of each built-in story, which needs no clock. */
const ROUTES = stories.map(({ id }) => {
  const { endings } = explore({ story: id, seed: 1 });
  return { id, ...endings.find(({ route }) => route && !route.answers.includes('/timeout')).route };
});

function expectEveryStoryToPlay(emptydesk) {
  for (const { id, seed, answers } of ROUTES)
    expect(emptydesk(['play', id, '--seed', String(seed)], lines(answers))).toContain('ENDING: ');
}

const TYPESCRIPT_STORY = {
  'kit.ts': "import { createKit } from '@emptydesk/core/authoring'; export const kit = createKit<{}, 'end'>();",
  'end.ts':
    "import { kit } from './kit'; const last: string = 'From another file.'; export const end = kit.ending('End', last);",
  'tide.ts':
    "import { end } from './end'; import { kit } from './kit'; export default kit.story({ id: 'tide', title: 'Tide', start: 'end', variables: {}, scenes: { end } });",
};

/** What any installed command must do: play each story, export one in TypeScript, and handle ink. */
function expectCommandToWork(cwd, emptydesk) {
  expectEveryStoryToPlay(emptydesk);
  for (const [file, text] of Object.entries(TYPESCRIPT_STORY)) writeFileSync(join(cwd, file), text);
  emptydesk(['export', 'tide.ts', '--out', 'tide.html']);
  expect(readFileSync(join(cwd, 'tide.html'), 'utf8')).toContain('From another file.');
  expectInkToWork(cwd, (...args) => emptydesk(args));
}

const inkProgram = `const engine = createInkEngine(compile('Hello.'), { id: 'hello' });
  console.log(engine.start({ seed: 1 })[1][1]?.text);`;
const inkImports = (name) => `import { createInkEngine } from '${name}'; import { compile } from '${name}/compile';`;

function typecheck(cwd, ...files) {
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  return call(cwd, 'node', [join(root, 'node_modules/typescript/bin/tsc'), ...flags, ...files]);
}

beforeAll(() => {
  for (const name of packages) {
    const packed = call(join(root, 'packages', name), 'npm', ['pack', '--silent', '--pack-destination', outside]);
    tarballs[name] = join(outside, packed.trim().split('\n').at(-1));
  }
});

afterAll(() => rmSync(outside, { recursive: true, force: true }));

describe.each(packages)('the %s tarball', (name) => {
  test('passes publint', () => {
    expect(call(outside, 'npx', ['--yes', 'publint@0.3.25', '--strict', tarballs[name]])).toContain('All good');
  });

  test('carries its README and licences', () => {
    expect(call(outside, 'tar', ['-tzf', basename(tarballs[name])]).split(/\r?\n/)).toEqual(
      expect.arrayContaining(['package/README.md', 'package/LICENSE', 'package/dist/THIRD-PARTY-NOTICES.txt']),
    );
  });
});

test.each(['core', 'ink', 'web'])('the types of %s resolve', (name) => {
  const attw = ['--yes', '@arethetypeswrong/cli@0.18.5', '--no-definitely-typed'];
  expect(call(outside, 'npx', [...attw, tarballs[name]])).toContain('No problems found');
});

test('the command installs alone, and plays', () => {
  const cwd = projectWith('cli', [tarballs.cli]);
  expect(readdirSync(join(cwd, 'node_modules/@emptydesk'))).toEqual(['cli']);
  expect(play(cwd)).toContain('ENDING: EQUIVALENT EXCHANGE');
});

test('a globally installed command writes, checks and exports a story in an empty folder', () => {
  const prefix = join(outside, 'global');
  call(outside, 'npm', ['install', '--global', '--prefix', prefix, tarballs.cli]);
  const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'emptydesk');
  const emptydesk = (...args) => call(outside, command, args);
  emptydesk('new', 'tale');
  expect(emptydesk('check', 'tale/story.mjs')).toContain('passed');
  expect(emptydesk('export', 'tale/story.mjs', '--out', 'tale.html')).toContain('Wrote');
  expectCommandToWork(outside, (args, input) => call(outside, command, args, input));
});

test('ink installs alone and works from ESM and CommonJS, and its engine has core’s type', () => {
  const requires =
    "const { createInkEngine } = require('@emptydesk/ink'); const { compile } = require('@emptydesk/ink/compile');";
  const esm = inkImports('@emptydesk/ink') + inkProgram;
  const typed = `import { createPlayer } from '@emptydesk/core/player'; ${esm} createPlayer(engine);`;
  const files = { 'a.mjs': esm, 'a.cjs': requires + inkProgram, 'a.mts': typed, 'a.cts': typed };
  const cwd = projectWith('ink', [tarballs.ink], files);
  expect(['a.mjs', 'a.cjs'].map((file) => call(cwd, 'node', [file]))).toEqual(Array(2).fill('Hello.\n'));
  call(cwd, 'npm', ['install', '--no-audit', '--no-fund', tarballs.core]);
  expect(typecheck(cwd, 'a.mts', 'a.cts')).toBe('');
});

test('core works from ESM, CommonJS and TypeScript', () => {
  const imports = "import * as core from '@emptydesk/core'; import { createPlayer } from '@emptydesk/core/player';";
  const requires =
    "const core = require('@emptydesk/core'); const { createPlayer } = require('@emptydesk/core/player');";
  const body = `
    const [state] = core.step(core.start({ seed: 7 })[0], { type: 'input', text: '1' });
    try { createPlayer().load('{}'); } catch (error) { console.log(core.view(state).prompt?.id, error instanceof core.SaveError); }`;
  const typed = `${imports}${body}\n// @ts-expect-error\ncore.step(state, { type: 'dance' });`;
  const files = { 'a.mjs': imports + body, 'a.cjs': requires + body, 'a.mts': typed, 'a.cts': typed };
  const cwd = projectWith('core', [tarballs.core], files);
  expect(['a.mjs', 'a.cjs'].map((file) => call(cwd, 'node', [file]))).toEqual(Array(2).fill('player-name true\n'));
  expect(typecheck(cwd, 'a.mts', 'a.cts')).toBe('');
});

test('fast-check is needed by its own entry point alone', () => {
  const program =
    "import { playthroughs } from '@emptydesk/core/fast-check'; import fc from 'fast-check'; console.log(fc.sample(playthroughs(), 2).length);";
  const without = projectWith('testing', [tarballs.core]);
  expect(readdirSync(join(without, 'node_modules'))).not.toContain('fast-check');
  expect(
    call(without, 'node', ['-p', "require('@emptydesk/core/testing').explore({ story: 'whodunit', seed: 1 }).status"]),
  ).toBe('passed\n');
  expect(
    call(projectWith('fast-check', [tarballs.core, 'fast-check@4.11.1'], { 'a.mjs': program }), 'node', ['a.mjs']),
  ).toBe('2\n');
});

inBrowser('outside the checkout', () => {
  test('the web tarball plays an engine made with core’s, with types but no React, and survives a damaged save', async () => {
    const program = `import { createEngine, kit } from '@emptydesk/core/authoring'; import { mount } from '@emptydesk/web';
      import '@emptydesk/web/element';
      const scenes = { a: kit.ending('Mine', []) };
      const engine = createEngine([kit.story({ id: 'mine', title: 'Mine', start: 'a', variables: {}, scenes })]);
      mount(document.body, { engine, story: 'mine' });`;
    const html = '<body><empty-desk story="heist"></empty-desk><script src="a.js"></script>';
    const cwd = projectWith('web', [tarballs.web, tarballs.core, 'esbuild@0.28.2'], {
      'a.mts': program,
      'a.html': html,
    });
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => /react|@types/.test(name))).toEqual([]);
    expect(typecheck(cwd, 'a.mts')).toBe('');
    call(cwd, 'npx', ['esbuild', 'a.mts', '--bundle', '--outfile=a.js']);
    const page = await open(pathToFileURL(join(cwd, 'a.html')), { stored: { 'emptydesk:save:mine': '{' } });
    expect(await question(page.locator('empty-desk'))).toBe('What do you suggest?');
    await answer(page.locator('body > div'), '1');
    expect(await prose(page.locator('body > div'))).toContain('ENDING: MINE');
  });

  test('Vite’s React template compiles with the element and with `mount`, and plays both in Strict Mode', async () => {
    call(outside, 'npx', ['--yes', 'create-vite@9.4.1', 'react', '--template', 'react-ts', '--no-interactive']);
    const cwd = join(outside, 'react');
    call(cwd, 'npm', ['install', '--no-audit', '--no-fund', tarballs.web]);
    const app = join(cwd, 'src/App.tsx');
    const edits = [...documented('App.css').matchAll(/^ (.+)\n\+(.+)/gm)];
    const edited = edits.reduce(
      (text, [, line, added]) => text.replace(line, `${line}\n${added}`),
      readFileSync(app, 'utf8'),
    );
    const mounted = `import { mount } from '@emptydesk/web'; import { useEffect, useRef } from 'react';
      function Whodunit() {
        const box = useRef<HTMLDivElement>(null);
        useEffect(() => {
          console.log('mounting');
          return mount(box.current!, { story: 'whodunit', seed: 7 }).destroy;
        }, []);
        return <div id="whodunit" ref={box} />;
      }
      void (<empty-desk key="a" className="wide" style={{ height: 400 }} ref={(element) => element?.focus()} hidden />);
      // @ts-expect-error
      void (<empty-desk story={7} />);
      // @ts-expect-error
      void (<empty-desk stroy="heist" />);`;
    writeFileSync(app, edited.replace('</section>', '<Whodunit /></section>') + mounted);
    call(cwd, 'npm', ['run', 'build']);
    // Strict Mode runs an effect twice only in a development build.
    writeFileSync(join(cwd, '.env'), 'NODE_ENV=development');
    call(cwd, 'npx', ['--no-install', 'vite', 'build', '--outDir', 'development']);

    for (const [build, effects, width] of [
      ['dist', 1, 1280],
      ['development', 2, 360],
    ]) {
      const logged = [];
      const before = (page) =>
        page
          .on('console', (message) => logged.push(message.text()))
          .route(served('/**'), (route) =>
            route.fulfill({ path: join(cwd, build, new URL(route.request().url()).pathname) }),
          );
      const page = await open(served('/index.html'), { before, viewport: { width, height: 800 } });
      const games = [page.locator('empty-desk'), page.locator('#whodunit')];
      await answer(games[0], '1');
      await answer(games[1], '2');
      expect([await prose(games[0]), await question(games[1])]).toEqual([
        expect.stringContaining('eleven more languages'),
        'Which of the others?',
      ]);
      const size = { width: Math.min(960, width - 42), height: 640 };
      for (const game of games) expect(await game.locator('.app').boundingBox()).toMatchObject(size);
      expect(logged.filter((line) => line === 'mounting')).toHaveLength(effects);
    }
  });

  test('Mermaid draws every map, and shows awkward labels as they were written', async () => {
    const cwd = projectWith('mermaid', ['mermaid@11.12.2'], {
      'story.mjs': AWKWARD_STORY,
      'long.mjs': corridor(260),
      'menu.mjs': hugeMenu(501),
    });
    const page = await open(hosting('<main></main>'));
    await page.addScriptTag({ path: join(cwd, 'node_modules/mermaid/dist/mermaid.min.js') });
    const labelsIn = (chart) =>
      page.evaluate(async (text) => {
        document.querySelector('main').innerHTML = (await window.mermaid.render('chart', text)).svg;
        return [...document.querySelectorAll('.edgeLabel p')].map((label) => label.textContent);
      }, chart);
    const labelsOf = async (story) => {
      const labels = [];
      for (const chart of run(['map', story, '--seed', '1'], { cwd }).stdout.split('\n\n'))
        labels.push(...(await labelsIn(chart)));
      return labels;
    };
    expect([(await labelsOf('long.mjs')).length, (await labelsOf('menu.mjs')).length]).toEqual([520, 501]);
    const written = AWKWARD_LABELS.map((label) => `${label.replace('\n', ' ')}+1 <I>|N`);
    expect((await labelsOf('story.mjs')).map((label) => label.trim())).toEqual([...written, '“"]”']);
    for (const { id } of stories) expect((await labelsOf(id)).length).toBeGreaterThan(20);
  });
});

test('the repository installs from git, with the command, core and ink', () => {
  const repository = join(outside, 'repository');
  cpSync(root, repository, { recursive: true, filter: (path) => !/^(node_modules|dist|\.git)$/.test(basename(path)) });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']]) call(repository, 'git', args);
  const program =
    "import { stories } from 'emptydesk/core'; import 'emptydesk/core/player'; console.log(stories[0].id);";
  const cwd = projectWith('git', [`git+${pathToFileURL(repository)}`], {
    'a.mjs': program,
    'b.mjs': inkImports('emptydesk/ink') + inkProgram,
  });
  expect(call(cwd, 'node', ['b.mjs'])).toBe('Hello.\n');
  expectCommandToWork(cwd, (args, input) => call(cwd, 'npx', ['--no-install', 'emptydesk', ...args], input));
  expect(call(cwd, 'node', ['a.mjs'])).toBe('empty-desk\n');
  call(cwd, 'npx', ['--no-install', 'emptydesk', 'new', 'tale']);
  expect(call(cwd, 'npx', ['--no-install', 'emptydesk', 'check', 'tale'])).toContain('passed');
});
