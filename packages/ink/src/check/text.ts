import { escaped, proofreadingText } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/formats';
import type { Line } from '../engine/machine';
import type { Offer } from '../engine/offers';
import type { InkObject } from '../inkjs';
import type { Script } from '../script/script';
import { EARLIER_WORDS } from './cut-points';

interface ShownText {
  readonly text: string;
  readonly isChoice: boolean;
  readonly source: InkObject;
}

/** Gathers the lines and choices that a search shows, for proofreading. */
export class TextCollector {
  readonly #shown = new Map<string, ShownText>();

  constructor(private readonly script: Script) {}

  #add(text: string, isChoice: boolean, source: InkObject): void {
    const key = `${this.script.indexOf(source)} ${isChoice} ${text.replace(/-?\d+/g, '0')}`;
    if (text !== '' && !this.#shown.has(key)) this.#shown.set(key, { text, isChoice, source });
  }

  addTurn(lines: readonly Line[], offers: readonly Offer[]): void {
    for (const { text, source } of lines) {
      const isOnlyStandIn = text.trim() === EARLIER_WORDS && !this.script.prose.has(source);
      if (!isOnlyStandIn) this.#add(cleanText(text), false, source);
    }
    for (const { label, target, isEntry } of offers) if (!isEntry) this.#add(label, true, this.script.choiceAt(target));
  }

  /** The lines as Markdown, by knot and stitch, in the order in which they were written. */
  markdown(title: string, isWhole: boolean): string {
    const { script } = this;
    const sections = new Map(script.objects.map((object) => [script.sceneOf(object), [] as ShownText[]]));
    for (const shown of this.#shown.values()) sections.get(script.sceneOf(shown.source))?.push(shown);
    const lineOf = ({ source }: ShownText): number => script.placeOf(source)?.line ?? script.indexOf(source) ?? 0;
    const paragraphs = (lines: readonly ShownText[]): string[] =>
      lines
        .toSorted((a, b) => lineOf(a) - lineOf(b) || Number(b.isChoice) - Number(a.isChoice))
        .map(({ text, isChoice }) => (isChoice ? `- **${escaped(text)}**` : escaped(text)));
    return proofreadingText({
      title,
      prose: [...this.#shown.values()].map(({ text }) => text),
      caveat: isWhole ? undefined : 'Not every state could be searched, so some lines may be missing.',
      sections: [...sections].map(([name, lines]) => [name, paragraphs(lines)]),
    });
  }
}
