import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { deserialize, serialize } from '@emptydesk/core';
import { build } from 'tsup';
import { expect, test } from 'vitest';
import { COMMAND, environment, folder, lines, run } from '../packages/cli/test/command';
import { breakIn } from '../packages/core/test/heist-player';
import { inBrowser, open } from '../packages/web/test/browser';

const root = fileURLToPath(new URL('..', import.meta.url));
const pages = [
  'README.md',
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(root, 'docs'), { recursive: true }).flatMap((file) =>
    file.endsWith('.md') ? `docs/${file}` : [],
  ),
];
const textOf = (page) => readFileSync(join(root, page), 'utf8');

/** A page's code blocks. A `text` block is all that the block before it prints. A `console` block is an npm command. */
function blocksOf(page) {
  const blocks = [...textOf(page).matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, language, code]) => ({
    language,
    code,
  }));
  return blocks.map((block, index) => ({
    ...block,
    file: `${page.replace(/\W/g, '-')}-${index}.${block.language}`,
    prints: blocks[index + 1]?.language === 'text' ? blocks[index + 1].code : undefined,
  }));
}

/** The file that a block is, if its first line is a comment that names one. */
const pathOf = ({ code }) => /^(?:\/\/|<!--) (\S+\/\S+\.\w+)\s/.exec(code)?.[1];
const programs = pages
  .flatMap(blocksOf)
  .filter((block) => ['js', 'ts', 'tsx'].includes(block.language) && !pathOf(block));
const isStory = ({ code }) => code.startsWith('export default');
const needsBrowser = ({ code }) => code.includes('document.');

/** A user's project, with the built packages installed and these examples in it. */
function project(examples) {
  const cwd = folder();
  const links = {
    '@emptydesk/core': 'packages/core',
    '@emptydesk/ink': 'packages/ink',
    '@emptydesk/web': 'packages/web',
    '@types/node': 'node_modules/@types/node',
    'fast-check': 'packages/core/node_modules/fast-check',
    ...Object.fromEntries(
      ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => [
        name,
        `packages/web/node_modules/${name}`,
      ]),
    ),
  };
  for (const [name, path] of Object.entries(links)) {
    mkdirSync(dirname(join(cwd, 'node_modules', name)), { recursive: true });
    symlinkSync(realpathSync(join(root, path)), join(cwd, 'node_modules', name), 'junction');
  }
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  for (const { file, code } of examples) writeFileSync(join(cwd, file), code);
  return cwd;
}

function bundle(cwd, { file }, options) {
  const esbuildOptions = (settings) => Object.assign(settings, { jsx: 'automatic', tsconfig: undefined });
  return build({
    entry: { example: join(cwd, file) },
    outDir: cwd,
    config: false,
    silent: true,
    esbuildOptions,
    outExtension: () => ({ js: '.out.js' }),
    ...options,
  });
}

test('every example compiles', () => {
  const flags =
    '--noEmit --strict --noImplicitAny false --checkJs --allowJs --skipLibCheck --jsx react-jsx --module nodenext --target es2022';
  const args = [
    join(root, 'node_modules/typescript/bin/tsc'),
    ...flags.split(' '),
    ...programs.map(({ file }) => file),
  ];
  expect(spawnSync(process.execPath, args, { cwd: project(programs), encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});

/** Runs an example under Node, answers it "1", and gives what it prints. */
async function outputOf(example) {
  const cwd = project([example]);
  await bundle(cwd, example, { format: 'esm', bundle: false });
  const { status, stdout, stderr } = spawnSync(process.execPath, ['example.out.js'], {
    cwd,
    input: '1\n',
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

const scripts = programs.filter((each) => !isStory(each) && !needsBrowser(each));
const isAssertion = ({ code }) => /^assert\b/m.test(code);

test.each(scripts.filter(({ prints }) => prints))('$file prints what its page says', async (example) => {
  expect(await outputOf(example)).toBe(example.prints);
});

// An example with no output on its page either asserts something, or is a front end.
test.each(scripts.filter(({ prints }) => !prints))('$file passes its assertion, or plays a turn', async (example) => {
  expect(await outputOf(example)).toMatch(isAssertion(example) ? /^$/ : /2\. Girl\n[\s\S]*What is your name\?/);
});

test('the front end on the player saves, continues, undoes and counts down', async () => {
  const example = scripts.find(({ code }) => code.includes('attachPlayer'));
  const cwd = project([example]);
  await bundle(cwd, example, { format: 'esm', bundle: false });
  const play = (story, ...answers) =>
    spawnSync(process.execPath, ['example.out.js', story], { cwd, input: lines(answers), encoding: 'utf8' }).stdout;
  play('empty-desk', '1', '/save early', 'fastmode');
  expect(play('empty-desk', 'Continue', 'Sam', '/undo', 'Ada', '/load early')).toMatch(
    /Continue where[\s\S]*Sam: present[\s\S]*Undone[\s\S]*Ada: present[\s\S]*What is your name\?\n$/,
  );
  const stored = JSON.parse(readFileSync(join(cwd, 'progress.json'), 'utf8'));
  expect(JSON.parse(stored.settings).fast).toBe(true);
  writeFileSync(join(cwd, 'progress.json'), JSON.stringify({ 'autosaves/heist': serialize(breakIn().state) }));
  expect(play('heist', 'Continue')).toMatch(/One more safe\n\[Time remaining: 20\]\n$/);
});

inBrowser('examples', () => {
  test.each(programs.filter(needsBrowser))('$file shows a menu that works', async (example) => {
    const cwd = project([example]);
    await bundle(cwd, example, { format: 'iife', platform: 'browser', env: { NODE_ENV: 'production' } });
    writeFileSync(join(cwd, 'index.html'), '<body><script src="example.out.js"></script>');
    const page = await open(pathToFileURL(join(cwd, 'index.html')));
    await page.getByRole('button', { name: /Update the drivers|Night one/ }).click();
    expect(await page.getByText(/eleven more languages|A flood has shut you/).count()).toBeGreaterThan(0);
  });
});

// The npm lines are how this very test is started.
test.each(pages.filter((page) => /^```sh\n[^`]*emptydesk |^export default/m.test(textOf(page))))(
  '%s can be followed from top to bottom',
  (page) => {
    const cwd = folder();
    writeFileSync(join(cwd, 'emptydesk'), `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`, { mode: 0o755 });
    const env = environment(join(cwd, 'home'), { PATH: cwd + delimiter + process.env.PATH });
    const story = join(
      cwd,
      blocksOf(page).map(pathOf).find(Boolean) ?? /emptydesk check (\S+\.mjs)/.exec(textOf(page))?.[1] ?? 'story.mjs',
    );
    for (const block of blocksOf(page)) {
      if (isStory(block)) writeFileSync(story, block.code);
      if (pathOf(block)) mkdirSync(dirname(join(cwd, pathOf(block))), { recursive: true });
      if (pathOf(block)) writeFileSync(join(cwd, pathOf(block)), block.code);
      if (block.language === 'diff') {
        const [before, after] = block.code.split('\n').map((line) => line.slice(1));
        writeFileSync(story, readFileSync(story, 'utf8').replace(before, after));
      }
      if (block.language !== 'sh') continue;
      const { status, stdout, stderr } = spawnSync('sh', ['-ec', block.code], {
        cwd,
        env,
        input: '',
        encoding: 'utf8',
      });
      expect([status, stderr.replace(/.*: Warning: .*\n/g, ''), stdout]).toEqual([
        /: failed\.|never be reached/.test(block.prints) ? 1 : 0,
        '',
        block.prints ?? expect.stringMatching(/\w/),
      ]);
    }
    if (existsSync(story)) expect(run(['check', story]).stdout).toContain('passed');
  },
);

test.each(pages)('%s shows no output that is not compared', (page) => {
  const blocks = blocksOf(page);
  const isRun = (block) => block?.language === 'sh' || scripts.some(({ file }) => file === block?.file);
  const isLoose = ({ language, code }, index) =>
    language === 'text' ? !isRun(blocks[index - 1]) : language === 'console' && !/^(.*\bnpm .*\n)+$/.test(code);
  expect(blocks.filter(isLoose)).toEqual([]);
});

test('the page reads every CSS property that the docs name', () => {
  const page = textOf('packages/web/dist/index.html');
  for (const name of textOf('docs/embedding.md').match(/--emptydesk-\w+/g)) expect(page).toContain(`var(${name}`);
});

test('the example of a save opens', () => {
  expect(() => deserialize(blocksOf('docs/saves.md')[0].code)).not.toThrow();
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const broken = [...textOf(page).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(root, target))) return true;
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-');
    return (
      anchor &&
      !textOf(target)
        .match(/^#+ .*/gm)
        .map(slug)
        .includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
