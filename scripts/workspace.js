// Installs and builds the workspace with nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprint } from './fingerprint.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The packages that have dependencies to install. */
export const packages = ['core', 'ink', 'web', 'tools', 'cli'].map((name) => `packages/${name}`);

/** Holds the fingerprint of the last whole build. */
const LAST_BUILD = join(root, 'node_modules/.last-build');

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
 * Installs a folder's locked dependencies with the pinned pnpm. Starting pnpm takes seconds, so it is skipped if the
 * copy of the lockfile that it leaves in node_modules is current.
 * @param {string} cwd
 * @param {string[]} projects The folders that it should give a node_modules.
 * @param {string[]} flags
 */
function pnpmInstall(cwd, projects, flags = []) {
  const wanted = join(root, cwd, 'pnpm-lock.yaml');
  const installed = join(root, cwd, 'node_modules/.pnpm/lock.yaml');
  const isPresent = [installed, ...projects.map((path) => join(root, path, 'node_modules'))].every(existsSync);
  if (isPresent && readFileSync(installed).equals(readFileSync(wanted))) return;
  process.stderr.write('Installing dependencies…\n');
  const pnpm = ['--yes', readJson('package.json').packageManager];
  const args = ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false', ...flags];
  run('npx', [...pnpm, ...args], { cwd, quiet: true, shell: process.platform === 'win32' });
}

/** Installs the workspace. */
export function install() {
  pnpmInstall('.', packages);
}

/** Installs the engines that the benchmark compares. They stand outside the workspace, so nothing else needs them. */
export function installPeers() {
  install();
  pnpmInstall('bench', ['bench'], ['--ignore-workspace', '--ignore-scripts']);
}

function isBuilt() {
  return existsSync(LAST_BUILD) && readFileSync(LAST_BUILD, 'utf8') === fingerprint(root);
}

/**
 * @param {string} name
 * @param {string[]} args
 */
function bundle(name, ...args) {
  tool('tsup', args, { cwd: `packages/${name}`, quiet: true });
}

/** The pages come first, since the command carries copies of them. */
function bundleGame() {
  bundle('web', '--config', 'tsup.page.config.ts');
  bundle('workbench');
  bundle('cli');
}

/** Installs, then builds what a player needs, unless the last whole build is current. */
export function buildGame() {
  install();
  if (!isBuilt()) bundleGame();
}

/** Installs, then builds the game and the libraries, unless the last whole build is current. */
export function build() {
  install();
  if (isBuilt()) return;
  process.stderr.write('Building…\n');
  const sources = fingerprint(root, { isWithOutput: false });
  rmSync(join(root, 'dist/types'), { recursive: true, force: true });
  tool('typescript', ['-p', 'scripts/tsconfig.types.json'], { bin: 'tsc', quiet: true });
  // The command carries a copy of core's types.
  bundle('core');
  bundle('ink');
  bundleGame();
  bundle('web');
  // A file that was saved during the build may not be in it.
  if (sources === fingerprint(root, { isWithOutput: false })) writeFileSync(LAST_BUILD, fingerprint(root));
}
