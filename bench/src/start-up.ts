import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { figure, median, printTable } from './timing';

const RUNS = 101;
const GAME = ['../packages/cli/dist/emptydesk.cjs', '--fast'];
/** A player's data folder, with settings, endings, a named save and games of both parts. */
const STORED = '../packages/cli/test/fixtures/0.2.0/home';

/** Milliseconds on a pseudo-terminal until the prompt shows or, if it never does, until the exit. */
function timeOne(args: string[], stored?: string): Promise<number> {
  const home = mkdtempSync(join(tmpdir(), 'emptydesk-bench-'));
  if (stored) cpSync(stored, home, { recursive: true });
  // Variables such as NODE_EXTRA_CA_CERTS slow Node's own start, which would flatter the ratio.
  const env = { TERM: 'xterm-256color', EMPTYDESK_HOME: home };
  const started = performance.now();
  const child = spawn(process.execPath, args, { env });
  let prompted: number | undefined;
  child.onData((text) => {
    if (!text.includes('> ')) return;
    prompted ??= performance.now();
    child.kill();
  });
  return new Promise((resolve) =>
    child.onExit(() => {
      resolve((prompted ?? performance.now()) - started);
      rmSync(home, { recursive: true });
    }),
  );
}

/** The first prompt of a new game, its autosave included, against a bare Node. */
export async function timeStartUp(): Promise<void> {
  const bare: number[] = [];
  const game: number[] = [];
  const returning: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await timeOne(['-e', '0']));
    game.push(await timeOne(GAME));
    returning.push(await timeOne(GAME, STORED));
  }
  printTable('Start-up', [
    ['Data folder', '`node -e 0` (ms)', 'First prompt (ms)', 'Ratio'],
    ...Object.entries({ Empty: game, 'With saves and settings': returning }).map(([name, times]) => [
      name,
      ...[median(bare), median(times), median(times) / median(bare)].map(figure),
    ]),
  ]);
}
