import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { COMMAND, environment } from './command';

/** Runs `emptydesk dev` on a folder until the test ends, and gives its address. */
export async function startDev(cwd, story = '.') {
  const child = spawn(process.execPath, [COMMAND, 'dev', story, '--port', '0'], {
    cwd,
    env: environment(join(cwd, 'home')),
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGINT');
    await exited;
  });
  const [line] = await once(child.stdout, 'data');
  return /http:\S+/.exec(String(line))[0];
}

/** Replaces some text wherever it is in a file, as an author would. */
export function edit(cwd, name, from, to) {
  writeFileSync(join(cwd, name), readFileSync(join(cwd, name), 'utf8').replaceAll(from, to));
}

/** Waits for a status from the server that passes a test. */
export async function statusWhere(url, isAwaited) {
  let pending = '';
  for await (const text of (await fetch(`${url}status`)).body.pipeThrough(new TextDecoderStream())) {
    const events = (pending + text).split('\n\n');
    pending = events.pop();
    const found = events.map((event) => JSON.parse(event.slice(event.indexOf('{')))).find(isAwaited);
    if (found) return found;
  }
  throw new Error('The server stopped.');
}
