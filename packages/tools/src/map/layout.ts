import { graphlib, layout } from '@dagrejs/dagre';
import stringWidth from 'fast-string-width';
import type { Graph } from './flowchart';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A map that has been laid out. A box is placed by its centre. */
export interface MapLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Point & {
    readonly scene: string;
    readonly title: string;
    readonly isEnding: boolean;
    readonly width: number;
    readonly height: number;
  })[];
  readonly arrows: readonly {
    readonly from: string;
    readonly to: string;
    readonly label: string;
    readonly points: readonly Point[];
  }[];
}

/** The page sets a box's title in a 12 px monospace font. */
const COLUMN_PX = 7.3;
const PADDING_PX = 20;
const BOX_HEIGHT_PX = 26;

/** Places a flowchart's boxes. Options that lead the same way share an arrow, and one that stays in its scene has none. */
export function layOut(graph: Graph): MapLayout {
  const plan = new graphlib.Graph().setGraph({ nodesep: 14, edgesep: 8, ranksep: 30, marginx: 12, marginy: 12 });
  for (const { name, title } of graph.keys())
    plan.setNode(name, { width: stringWidth(title) * COLUMN_PX + PADDING_PX, height: BOX_HEIGHT_PX });
  const links = [...graph].flatMap(([from, arrows]) =>
    [...new Set(arrows.map(({ to }) => to))]
      .filter((to) => to !== from)
      .map((to) => ({ from, to, labels: arrows.filter((each) => each.to === to).map(({ lines }) => lines[0]) })),
  );
  for (const { from, to } of links) plan.setEdge(from.name, to.name, {});
  layout(plan);
  const { width = 0, height = 0 } = plan.graph();
  return {
    width,
    height,
    boxes: [...graph.keys()].map(({ name, id, title, isEnding }) => {
      const { x = 0, y = 0, width, height } = plan.node(name);
      return { scene: id, title, isEnding, x, y, width, height };
    }),
    arrows: links.map(({ from, to, labels }) => ({
      from: from.id,
      to: to.id,
      label: labels.join('\n'),
      points: plan.edge(from.name, to.name).points ?? [],
    })),
  };
}
