#!/usr/bin/env node
import { exitOnOutputError } from './failure';
import { processHost } from './process-host';
import { runProgram } from './program';

const host = processHost(__dirname);

// Node reports a failed write only after pending promises, so a command that ends by printing has its status by then.
process.stdout.on('error', exitOnOutputError);

runProgram(process.argv.slice(2), host).then((status) => {
  process.exitCode = status;
});
