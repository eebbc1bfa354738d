#!/usr/bin/env node
import { loadProgram } from './load-program';

loadProgram(__dirname).program.runCommand({ assets: __dirname, importModule: (url) => import(url) });
