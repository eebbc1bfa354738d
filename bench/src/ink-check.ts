import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { figure, printTable } from './timing';

/** The default limits of `emptydesk check`. */
const SECONDS = '60';
const MEGABYTES = '2048';

interface OurReport {
  readonly complete: boolean;
  readonly states: number;
  readonly faults: readonly unknown[];
  readonly lines: { readonly total: number; readonly shown: number };
}

interface TheirReport {
  readonly explore: {
    readonly exhaustive: boolean;
    readonly statesExplored: number;
    readonly runtimeErrors: readonly unknown[];
    readonly visitedKnots: readonly unknown[];
    readonly unvisitedKnots: readonly unknown[];
  };
}

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Runs a checker in an empty folder. Gives its report and what it cost, or nothing if it is not installed. */
function measured<Report>(command: string, args: readonly string[]): { report: Report; cost: string[] } | undefined {
  const cwd = mkdtempSync(join(tmpdir(), 'emptydesk-bench-'));
  const env = {
    INKLECATE_PATH: beside('inklecate.js'),
    ...process.env,
    METER_FILE: join(cwd, 'meter'),
    NODE_OPTIONS: `--import ${new URL('meter.js', import.meta.url)}`,
  };
  try {
    const started = performance.now();
    const { stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 29 });
    const seconds = (performance.now() - started) / 1000;
    if (error && 'code' in error && error.code === 'ENOENT') return undefined;
    if (error || !stdout.startsWith('{')) throw new Error(`${command} gave no report. ${error?.message ?? stderr}`);
    const lines = readFileSync(env.METER_FILE, 'utf8').trim().split('\n');
    const used = lines.map((line): { seconds: number; megabytes: number } => JSON.parse(line));
    const cpu = used.reduce((sum, each) => sum + each.seconds, 0);
    return {
      report: JSON.parse(stdout),
      cost: [seconds, cpu, Math.max(...used.map((each) => each.megabytes))].map(figure),
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Each `file:line` that an LCOV file counts. */
function linesIn(lcov: string): Set<string> {
  return new Set(
    lcov.split('SF:').flatMap((record) => {
      const [file] = record.split('\n', 1);
      return [...record.matchAll(/^DA:(\d+)/gm)].map(([, line]) => `${file}:${line}`);
    }),
  );
}

function ourRow(script: string, seconds: string, lcov: string): string[][] {
  const command = beside('../../packages/cli/dist/emptydesk.cjs');
  const run = measured<OurReport>(process.execPath, [
    command,
    'check',
    script,
    '--json',
    '--seconds',
    seconds,
    '--lcov',
    lcov,
  ]);
  if (!run) return [];
  const { complete, states, faults, lines } = run.report;
  const covered = `${lines.shown} of ${lines.total} lines of text, in ${states.toLocaleString('en')} runs`;
  return [['Empty Desk', ...run.cost, complete ? 'yes' : 'no', covered, String(faults.length)]];
}

/** Of what it runs, only the lines of text that `check` counts are counted. */
function randomRow(script: string, seconds: string, text: ReadonlySet<string>): string[][] {
  const run = measured<{ lines: string[]; faults: string[] }>(process.execPath, [
    beside('random-play.js'),
    script,
    seconds,
  ]);
  if (!run) return [];
  const { lines, faults } = run.report;
  const shown = lines.filter((line) => text.has(line)).length;
  return [['Random play on inkjs', ...run.cost, 'no', `${shown} of ${text.size} lines of text`, String(faults.length)]];
}

function theirRow(script: string, seconds: string): string[][] {
  const run = measured<TheirReport>('inkcheck', [script, '--json', '--max-time', seconds, '--max-memory', MEGABYTES]);
  if (!run) return [];
  const { exhaustive, statesExplored, runtimeErrors, visitedKnots, unvisitedKnots } = run.report.explore;
  const knots = `${visitedKnots.length} of ${visitedKnots.length + unvisitedKnots.length} knots`;
  const covered = `${knots}, in ${statesExplored.toLocaleString('en')} states`;
  return [['inkcheck', ...run.cost, exhaustive ? 'yes' : 'no', covered, String(runtimeErrors.length)]];
}

/** `emptydesk check`, random play and inkcheck on one script, within the same limits. */
export function compareInkCheckers(path: string, seconds = SECONDS): void {
  const script = resolve(process.env.INIT_CWD ?? '.', path);
  const folder = mkdtempSync(join(tmpdir(), 'emptydesk-bench-'));
  const lcov = join(folder, 'lines.info');
  const ours = ourRow(script, seconds, lcov);
  const random = randomRow(script, seconds, linesIn(readFileSync(lcov, 'utf8')));
  rmSync(folder, { recursive: true });
  const theirs = theirRow(script, seconds);
  const head = ['Checker', 'Seconds', 'CPU seconds', 'Peak MB', 'Complete', 'Covered', 'Faults'];
  printTable('Checking ink', [head, ...ours, ...random, ...theirs]);
  if (theirs.length === 0) console.log('\ninkcheck is not on PATH. Install it to have it measured too.');
}
