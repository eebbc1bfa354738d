// Explores one story in a process of its own, so that its peak memory is its alone. A number asks for a square grid.
import type { Engine } from '@emptydesk/core';
import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { FULL_SIZE } from './stories/full-size';

/** With a limit, the explorer visits a grid's states one by one and does not prove it. */
const MOST_STATES = 2_000_000;

function grid(states: number): Engine {
  const { change, count, ending, goTo, menu, option, scene, set, story } = kit;
  const side = count({ max: Math.round(Math.sqrt(states)) - 1 });
  const ask = menu('Which way?', [
    option('east', 'East', change({ x: 1 })),
    option('north', 'North', change({ y: 1 })),
    option('out', 'Out', [set({ x: 0, y: 0 }), goTo('out')]),
  ]);
  const scenes = { grid: scene({ ask }), out: ending('Out', []) };
  return createEngine([story({ id: 'grid', title: 'Grid', start: 'grid', variables: { x: side, y: side }, scenes })]);
}

const [, , subject = ''] = process.argv;
const fullSize = FULL_SIZE[subject];
const started = performance.now();
const { states, status } = explore(
  fullSize
    ? { engine: createEngine([fullSize()]) }
    : /^\d+$/.test(subject)
      ? { engine: grid(Number(subject)), maxStates: MOST_STATES }
      : { story: subject, seed: 1 },
);
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ states, status, seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
