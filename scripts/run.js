// What the npm scripts call: node scripts/run.js TASK [ARGUMENT…]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, buildGame, install, installPeers, packages, root, run, tool } from './workspace.js';

const [task = '', ...args] = process.argv.slice(2);

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  build,
  async start() {
    // A new story's folder gets the kit's types, which only the whole build makes.
    if (args[0] === 'new') build();
    else buildGame();
    // The game runs in this process, so that Ctrl-C arrives once, and in the folder where npm was called.
    process.argv.splice(2, 1);
    if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
    await import(pathToFileURL(join(root, 'packages/cli/dist/emptydesk.cjs')).href);
  },
  async web() {
    buildGame();
    const page = join(root, 'packages/web/dist/index.html');
    process.stdout.write(`The game is one file. If it does not open by itself, open it in a browser:\n${page}\n`);
    // Without a desktop, xdg-open would start a text browser, which cannot run the game.
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
    // It is there only after the install.
    const { default: open } = await import('open');
    // If nothing can open the page, the path above is enough.
    (await open(page)).on('error', () => {});
  },
  test() {
    build();
    tool('vitest', ['run', ...args]);
  },
  'test:public'() {
    if (!process.env.INK_PROOF && !process.env.THE_INTERCEPT)
      throw new Error('Name a checkout in INK_PROOF or THE_INTERCEPT. See "Agreement with inkjs" in docs/ink.md.');
    install();
    tool('vitest', ['run', '--project', 'public', ...args]);
  },
  lint() {
    install();
    tool('@biomejs/biome', ['check', '--error-on-warnings', ...args], { bin: 'biome' });
  },
  format() {
    install();
    tool('@biomejs/biome', ['check', '--write', ...args], { bin: 'biome' });
  },
  bench() {
    build();
    installPeers();
    tool('tsup', [], { cwd: 'bench', quiet: true });
    run(process.execPath, ['dist/main.js', ...args], { cwd: 'bench' });
  },
  typecheck() {
    installPeers();
    const others = ['packages/tools/tsconfig.node.json', 'packages/workbench', 'scripts', 'bench'];
    for (const project of [...packages, ...others]) tool('typescript', ['-p', project], { bin: 'tsc' });
  },
  prepare() {
    // This builds for `npm install git+…`. pnpm calls it too, in the middle of the install that a build starts.
    if (!process.env.npm_config_user_agent?.startsWith('pnpm')) build();
  },
};

const chosen = tasks[task];
if (!chosen) throw new Error(`Unknown task "${task}". The tasks are: ${Object.keys(tasks).join(', ')}.`);
await chosen();
