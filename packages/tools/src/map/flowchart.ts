import type { Output } from '@emptydesk/core';
import type { Edge } from '@emptydesk/ink/check';

const MAX_VARIANTS = 3;

/** A prompt or an ending. */
export interface Box {
  /** Its name in Mermaid, where an id might be a reserved word. */
  readonly name: string;
  readonly id: string;
  readonly title: string;
  readonly isEnding: boolean;
}

export interface Arrow {
  readonly from: Box;
  readonly to: Box;
  readonly lines: readonly string[];
}

/** Each box with the arrows that leave it. The first is the start. */
export type Graph = ReadonlyMap<Box, readonly Arrow[]>;

/** All the turns that one arrow stands for. */
interface EdgeGroup {
  readonly from: Box;
  readonly to: Box;
  label: string;
  /** The different stat changes that have been seen along it. */
  readonly changes: Set<string>;
}

function arrowOf({ from, to, label, changes }: EdgeGroup): Arrow {
  const variants = [...changes].map((each) => each || (changes.size > 1 ? 'no change' : '')).filter(Boolean);
  const shown = variants.slice(0, MAX_VARIANTS).map((each, index) => (index > 0 ? `or ${each}` : each));
  return { from, to, lines: [label, ...shown, ...(variants.length > MAX_VARIANTS ? ['or others'] : [])] };
}

/** Gathers turns into a graph of prompts and endings. */
export class Flowchart {
  readonly #boxes = new Map<string, Box>();
  readonly #edges = new Map<string, EdgeGroup>();

  /** Adds the box of a turn's last output, which is a prompt or an ending. */
  addBox(last: Output | undefined): Box {
    const id = last?.type === 'prompt' ? last.prompt.id : last?.type === 'ending' ? last.id : '';
    const isEnding = last?.type === 'ending';
    const box = this.#boxes.get(id) ?? {
      name: `n${this.#boxes.size}`,
      id,
      title: isEnding ? last.title : id,
      isEnding,
    };
    this.#boxes.set(id, box);
    return box;
  }

  addEdge({ prompt, action, output }: Edge): void {
    if (output[0]?.type === 'rejected') return;
    const from = this.addBox({ type: 'prompt', text: '', prompt });
    const to = this.addBox(output.at(-1));
    const changes = output.flatMap((each) => (each.type === 'stat' ? each.text.slice(1, -1) : [])).join(', ');
    const option =
      prompt.kind === 'choice' && prompt.options.find(({ id }) => action.type === 'choose' && id === action.id);
    // Typed answers that turn out alike share an edge, and the first stands for them all.
    const key = `${from.name} ${to.name} ${option ? option.id : action.type === 'input' ? changes : '/'}`;
    const label = option ? option.label : action.type === 'input' ? `“${action.text}”` : 'time runs out';
    const edge = this.#edges.get(key) ?? { from, to, label, changes: new Set() };
    this.#edges.set(key, edge);
    // An option whose label changes during play goes by its id.
    if (option && edge.label !== label) edge.label = option.id;
    edge.changes.add(changes);
  }

  graph(): Graph {
    const graph = new Map<Box, Arrow[]>([...this.#boxes.values()].map((box) => [box, []]));
    for (const edge of this.#edges.values()) graph.get(edge.from)?.push(arrowOf(edge));
    return graph;
  }
}

/** The graph of some places, each with those that it leads to. Any that leads nowhere and is not listed is an ending. */
export function graphOfLinks(links: ReadonlyMap<string, ReadonlySet<string>>): Graph {
  const ids = new Set([...links.keys(), ...[...links.values()].flatMap((targets) => [...targets])]);
  const boxes = new Map(
    [...ids].map((id, index): [string, Box] => [id, { name: `n${index}`, id, title: id, isEnding: !links.has(id) }]),
  );
  const arrowsFrom = (from: Box): Arrow[] =>
    [...(links.get(from.id) ?? [])].map((id) => ({ from, to: boxes.get(id) ?? from, lines: [`${from.id} → ${id}`] }));
  return new Map([...boxes.values()].map((box) => [box, arrowsFrom(box)]));
}
