// Installs and builds the workspace with nothing but Node and npm, skipping whatever is up to date.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const packages = ['core', 'web', 'cli'].map((name) => `packages/${name}`);

/** npm passes these to the scripts of a package that it is installing, and they would misdirect a nested npx. */
const INHERITED_NPM_SETTINGS = /^npm_config_(global|prefix|location|package|call|dry_run)$/i;

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

/**
 * Runs a program, and exits if it fails. A quiet one leaves standard input alone and shows its output only then.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, quiet?: boolean, shell?: boolean }} options
 */
export function run(command, args, { cwd = '.', quiet = false, shell = false } = {}) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_NPM_SETTINGS.test(name)));
  const result = spawnSync(command, args, {
    cwd: join(root, cwd),
    env,
    shell,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    encoding: 'utf8',
  });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout ?? ''}${result.stderr ?? ''}${result.error?.message ?? ''}`);
  process.exit(result.status ?? 1);
}

/**
 * Runs the command that a development dependency provides.
 * @param {string} name
 * @param {string[]} args
 * @param {{ bin?: string, cwd?: string, quiet?: boolean }} options
 */
export function tool(name, args, { bin = name, ...options } = {}) {
  const script = readJson(`node_modules/${name}/package.json`).bin[bin];
  run(process.execPath, [join(root, 'node_modules', name, script), ...args], options);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !['node_modules', 'dist', 'test', 'README.md', 'CHANGELOG.md'].includes(name))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Does a job unless its outputs exist and its inputs are as they were when it last finished.
 * @param {{ name: string, inputs: string[], outputs: string[], message: string }} job
 * @param {() => void} work
 */
function unlessUpToDate({ name, inputs, outputs, message }, work) {
  // The command's cached bytecode suits only the Node that built it.
  const hash = createHash('sha256').update(process.version);
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const stamp = join(root, 'node_modules', `.emptydesk-${name}`);
  const hasOutputs = outputs.every((path) => existsSync(join(root, path)));
  if (hasOutputs && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  process.stderr.write(`${message}\n`);
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

/**
 * Installs a folder's locked dependencies with the pinned pnpm.
 * @param {string} cwd
 * @param {string[]} flags
 */
function pnpmInstall(cwd, flags = []) {
  const pnpm = ['--yes', readJson('package.json').packageManager];
  const args = ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false', ...flags];
  run('npx', [...pnpm, ...args], { cwd, quiet: true, shell: process.platform === 'win32' });
}

/** Installs the workspace. */
export function install() {
  const inputs = ['pnpm-lock.yaml', 'package.json', ...packages.map((path) => `${path}/package.json`)];
  const outputs = packages.map((path) => `${path}/node_modules`);
  unlessUpToDate({ name: 'installed', inputs, outputs, message: 'Installing dependencies…' }, () => pnpmInstall('.'));
}

/** Installs the engines that the benchmark compares. They stand outside the workspace, so nothing else needs them. */
export function installPeers() {
  install();
  const job = { name: 'peers', inputs: ['bench/pnpm-lock.yaml'], outputs: ['bench/node_modules'] };
  unlessUpToDate({ ...job, message: 'Installing the benchmark’s peers…' }, () =>
    pnpmInstall('bench', ['--ignore-workspace', '--ignore-scripts']),
  );
}

const SOURCES = ['pnpm-lock.yaml', 'tsconfig.base.json', 'scripts', ...packages];

/** Installs, then builds what a player needs: the page, and the command, which carries a copy of it. */
export function buildGame() {
  install();
  const outputs = ['packages/web/dist/index.html', 'packages/cli/dist/emptydesk.cjs'];
  unlessUpToDate({ name: 'game', inputs: SOURCES, outputs, message: 'Building the game…' }, () => {
    tool('tsup', ['--config', 'tsup.page.config.ts'], { cwd: 'packages/web', quiet: true });
    tool('tsup', [], { cwd: 'packages/cli', quiet: true });
  });
}

/** Builds the game and then the libraries, whose types take most of the time. */
export function build() {
  buildGame();
  const libraries = ['packages/core', 'packages/web'];
  const outputs = libraries.map((path) => `${path}/dist/index.js`);
  unlessUpToDate({ name: 'libraries', inputs: SOURCES, outputs, message: 'Building the libraries…' }, () => {
    for (const cwd of libraries) tool('tsup', [], { cwd, quiet: true });
  });
}
