import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

export const CODE_CACHE = 'program.cache';

function readCache(folder: string): Buffer | undefined {
  try {
    return readFileSync(join(folder, CODE_CACHE));
  } catch {
    return undefined;
  }
}

/**
 * Runs the bundle as `require` would, but with the bytecode that the build cached, since compiling is half of the
 * start-up. V8 ignores a cache from another version of itself, and compiles as usual.
 */
export function loadProgram(folder: string): { program: typeof import('./run-command'); script: Script } {
  const filename = join(folder, 'program.cjs');
  const source = `(function (module, exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: readCache(folder) });
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, require, filename);
  // The build makes that file from this module.
  return { program: module.exports as typeof import('./run-command'), script };
}
