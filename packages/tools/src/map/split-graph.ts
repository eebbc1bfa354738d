import type { Arrow, Box, Graph } from './flowchart';

/** Every box, nearest the start first. */
function byDistance(graph: Graph): Set<Box> {
  const boxes = new Set<Box>();
  for (const root of graph.keys()) {
    const queue = boxes.has(root) ? [] : [root];
    for (const box of queue) {
      if (boxes.has(box)) continue;
      boxes.add(box);
      for (const { to } of graph.get(box) ?? []) queue.push(to);
    }
  }
  return boxes;
}

/**
 * Shares a graph's arrows among parts of neighbouring boxes. `weigh` gives the share of a part that an arrow fills.
 * A box's arrows stay together, unless they alone would fill more than a part.
 */
export function splitGraph(graph: Graph, weigh: (arrow: Arrow) => number): Arrow[][] {
  let part: Arrow[] = [];
  let load = 0;
  const parts = [part];
  const placed = new Set<Box>();
  const arrowsOf = (box: Box): readonly Arrow[] => graph.get(box) ?? [];
  const fits = (box: Box): boolean => load === 0 || arrowsOf(box).reduce((sum, each) => sum + weigh(each), load) <= 1;

  function startPart(): void {
    part = [];
    load = 0;
    parts.push(part);
  }

  function place(box: Box): void {
    if (!fits(box)) startPart();
    placed.add(box);
    for (const arrow of arrowsOf(box)) {
      if (load > 0 && load + weigh(arrow) > 1) startPart();
      part.push(arrow);
      load += weigh(arrow);
    }
  }

  /** Grows a part outwards from a box, until it is full or has run out of neighbours. */
  function grow(root: Box): void {
    const queue = new Set([root]);
    for (const box of queue) {
      if (placed.has(box)) continue;
      if (box !== root && !fits(box)) break;
      place(box);
      for (const { to } of arrowsOf(box)) queue.add(to);
    }
    // A box that only leads back would otherwise wait for a part that is far from its neighbours.
    for (const box of queue) {
      if (!placed.has(box) && arrowsOf(box).every(({ to }) => placed.has(to))) place(box);
    }
  }

  for (const box of byDistance(graph)) grow(box);
  return parts;
}
