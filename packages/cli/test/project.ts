import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folder, run } from './command';

export function project(files) {
  const cwd = folder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  return cwd;
}

export function checked(cwd, ...args) {
  const { status: exit, stdout } = run(['check', ...args, '--json'], { cwd });
  return { exit, ...JSON.parse(stdout) };
}
