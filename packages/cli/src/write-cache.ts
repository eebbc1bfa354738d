// Run by the build. It opens a game on a pretend terminal first, because V8 compiles a function only when it is called.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODE_CACHE, loadProgram } from './load-program';

Object.assign(process.stdin, { isTTY: true, setRawMode: () => {} });
Object.assign(process.stdout, { isTTY: true });

const { program, script } = loadProgram(__dirname);
program.runCommand({ assets: __dirname, importModule: (url) => import(url) });
process.on('exit', () => writeFileSync(join(__dirname, CODE_CACHE), script.createCachedData()));
