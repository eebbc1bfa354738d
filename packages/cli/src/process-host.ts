import { join } from 'node:path';
import type { Story } from '@emptydesk/core/authoring';
import { lazyEngine } from '@emptydesk/core/stores';
import type { Host } from './host';

/** The build writes each built-in story to a file of its own, as the only export. */
const storyIn = (path: string): Story => Object.values<Story>(require(path))[0] as Story;

/** This process as a `Host`. */
export function processHost(assets: string): Host {
  return {
    // Node sets up each stream on first use, which costs time that most commands need not spend.
    get stdin() {
      return process.stdin;
    },
    stdout: process.stdout,
    get stderr() {
      return process.stderr;
    },
    env: process.env,
    now: () => process.uptime() * 1000,
    freshSeed: () => Math.random().toString(36).slice(2, 8).padEnd(6, '0'),
    engine: lazyEngine(require(join(assets, 'stories.json')), (id) => storyIn(join(assets, `${id}.cjs`))),
    assets,
  };
}
