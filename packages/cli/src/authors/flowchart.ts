import type { Action, Output, Prompt } from '@emptydesk/core';
import { cleanText } from '@emptydesk/core/player';

const MAX_VARIANTS = 3;
const MAX_LABEL_LENGTH = 60;

interface Edge {
  readonly from: string;
  readonly to: string;
  label: string;
  /** The different stat changes that have been seen along it. */
  readonly changes: Set<string>;
}

/** Text for between Mermaid's quotes. Anything that it might read as syntax or markup becomes a character code. */
function escaped(text: string): string {
  const characters = [...cleanText(text.replace(/\s+/g, ' '))];
  const short =
    characters.length > MAX_LABEL_LENGTH ? `${characters.slice(0, MAX_LABEL_LENGTH).join('')}…` : characters.join('');
  // Mermaid takes "direction TB" as a statement wherever it stands.
  return short.replace(/[^\p{L}\p{N} ,.?!+’“”…()-]|(?<=direction) /gu, (sign) => `#${sign.codePointAt(0)};`) || ' ';
}

/** Gathers turns into a graph of prompts and endings, and writes it as Mermaid. */
export class Flowchart {
  readonly #nodes = new Map<string, { readonly name: string; readonly shape: string }>();
  readonly #edges = new Map<string, Edge>();

  /** Adds the place where a turn stops, and gives its node's name. Mermaid has reserved words, so ids are not used. */
  place(last: Output | undefined): string {
    const id = last?.type === 'prompt' ? last.prompt.id : last?.type === 'ending' ? last.id : '';
    const node = this.#nodes.get(id) ?? {
      name: `n${this.#nodes.size}`,
      shape: last?.type === 'ending' ? `(["${escaped(last.title)} (ending)"])` : `["${escaped(id)}"]`,
    };
    this.#nodes.set(id, node);
    return node.name;
  }

  add({ prompt, action, output }: { prompt: Prompt; action: Action; output: readonly Output[] }): void {
    if (output[0]?.type === 'rejected') return;
    const from = this.place({ type: 'prompt', text: '', prompt });
    const to = this.place(output.at(-1));
    const changes = output.flatMap((each) => (each.type === 'stat' ? each.text.slice(1, -1) : [])).join(', ');
    const option =
      prompt.kind === 'choice' && prompt.options.find(({ id }) => action.type === 'choose' && id === action.id);
    // Typed answers that turn out alike share an edge, and the first stands for them all.
    const key = `${from} ${to} ${option ? option.id : action.type === 'input' ? changes : '/'}`;
    const label = option ? option.label : action.type === 'input' ? `“${action.text}”` : 'time runs out';
    const edge = this.#edges.get(key) ?? { from, to, label, changes: new Set() };
    this.#edges.set(key, edge);
    // An option whose label changes during play goes by its id.
    if (option && edge.label !== label) edge.label = option.id;
    edge.changes.add(changes);
  }

  toString(): string {
    const nodes = [...this.#nodes.values()].map(({ name, shape }) => name + shape);
    const inOrder = [...this.#nodes.values()].flatMap(({ name }) =>
      [...this.#edges.values()].filter(({ from }) => from === name),
    );
    const edges = inOrder.map(({ from, to, label, changes }) => {
      const variants = [...changes].map((each) => each || (changes.size > 1 ? 'no change' : '')).filter(Boolean);
      const shown = variants.slice(0, MAX_VARIANTS).map((each, index) => (index > 0 ? `or ${each}` : each));
      const lines = [label, ...shown, ...(variants.length > MAX_VARIANTS ? ['or others'] : [])];
      return `${from} -->|"${lines.map(escaped).join('<br>')}"| ${to}`;
    });
    return `${['flowchart TD', ...nodes, ...edges].join('\n  ')}\n`;
  }
}
