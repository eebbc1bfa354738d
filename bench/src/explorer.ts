import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { stories } from '@emptydesk/core';
import { figure, printTable } from './timing';

/** The explorer on each built-in story, and on two grids of which one has ten times the states. */
export function timeExplorer(): void {
  const script = fileURLToPath(new URL('explore-one.js', import.meta.url));
  const rows = [...stories.map(({ id }) => id), '100000', '1000000'].map((subject) => {
    const { states, status, seconds, megabytes } = JSON.parse(
      execFileSync(process.execPath, [script, subject], { encoding: 'utf8' }),
    );
    assert.equal(status, 'passed');
    return [
      /^\d/.test(subject) ? 'A grid' : subject,
      states.toLocaleString('en'),
      ...[seconds, states / seconds, megabytes].map(figure),
    ];
  });
  printTable('The explorer', [['Story', 'States', 'Seconds', 'States a second', 'Peak MB'], ...rows]);
}
