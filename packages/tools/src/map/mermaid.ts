import { cleanText } from '@emptydesk/core/player';
import type { Arrow, Box, Graph } from './flowchart';
import { splitGraph } from './split-graph';

const MAX_LABEL_LENGTH = 60;
/** Mermaid's default `maxEdges` and `maxTextSize`. */
const MAX_EDGES = 500;
const MAX_CHARACTERS = 50_000;
const EDGES_PER_PART = 120;
/** This leaves room for indentation, and for the numbers of parts. */
const CHARACTERS_PER_PART = 40_000;
const STUB_STYLE = 'classDef stub fill:none,stroke-dasharray:5 5';

/** The first and last parts that hold a box's arrows. */
type PartRanges = ReadonlyMap<Box, readonly [first: number, last: number]>;

/** Text for between Mermaid's quotes. Anything that it might read as syntax or markup becomes a character code. */
function escaped(text: string): string {
  const characters = [...cleanText(text.replace(/\s+/g, ' '))];
  const short =
    characters.length > MAX_LABEL_LENGTH ? `${characters.slice(0, MAX_LABEL_LENGTH).join('')}…` : characters.join('');
  // Mermaid takes "direction TB" as a statement wherever it stands.
  return short.replace(/[^\p{L}\p{N} ,.?!+’“”…()-]|(?<=direction) /gu, (sign) => `#${sign.codePointAt(0)};`) || ' ';
}

function boxLine({ name, title, isEnding }: Box, remark = ''): string {
  return isEnding ? `${name}(["${escaped(title)} (ending)"])` : `${name}["${escaped(title)}${remark}"]`;
}

function arrowLine({ from, to, lines }: Arrow): string {
  return `${from.name} -->|"${lines.map(escaped).join('<br>')}"| ${to.name}`;
}

function chartOf(lines: readonly string[]): string {
  return `${['flowchart TD', ...lines].join('\n  ')}\n`;
}

function weigh(arrow: Arrow): number {
  const characters = arrowLine(arrow).length + boxLine(arrow.from).length + boxLine(arrow.to).length;
  // The half keeps rounding from costing a part its last edge.
  return Math.max(1 / (EDGES_PER_PART + 0.5), characters / CHARACTERS_PER_PART);
}

/** A box as one part shows it. If its arrows are elsewhere, it is a stub that says where. */
function boxLineIn(part: number, box: Box, ranges: PartRanges): string {
  const [first, last] = ranges.get(box) ?? [part, part];
  const isHere = first <= part && part <= last;
  const remark = first < last ? ` (parts ${first} to ${last})` : isHere ? '' : ` (part ${first})`;
  return boxLine(box, remark) + (isHere ? '' : ':::stub');
}

/** A graph as one Mermaid chart or, if Mermaid would refuse that, as several. */
export function mermaidCharts(graph: Graph): string[] {
  const arrows = [...graph.values()].flat();
  const whole = chartOf([...[...graph.keys()].map((box) => boxLine(box)), ...arrows.map(arrowLine)]);
  if (arrows.length <= MAX_EDGES && whole.length <= MAX_CHARACTERS) return [whole];

  const parts = splitGraph(graph, weigh);
  const ranges = new Map<Box, [number, number]>();
  for (const [index, part] of parts.entries()) {
    for (const { from } of part) ranges.set(from, [ranges.get(from)?.[0] ?? index + 1, index + 1]);
  }
  return parts.map((part, index) =>
    chartOf([
      `%% Part ${index + 1} of ${parts.length}`,
      STUB_STYLE,
      ...[...new Set(part.flatMap(({ from, to }) => [from, to]))].map((box) => boxLineIn(index + 1, box, ranges)),
      ...part.map(arrowLine),
    ]),
  );
}
