export interface Ruler {
  /** How many columns the text takes. */
  readonly width: (text: string) => number;
  /** The characters as a reader sees them: an emoji family is one. */
  readonly characters: (text: string) => string[];
}

/** Latin letters and common punctuation, each of which takes one column. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2500]*$/;

const narrowRuler: Ruler = { width: (text) => text.length, characters: (text) => text.split('') };

/** A way to measure this text. The Unicode tables take as long to load as Node itself, so only other text gets them. */
export async function rulerFor(text: string): Promise<Ruler> {
  if (NARROW.test(text)) return narrowRuler;
  const { default: stringWidth } = await import('string-width');
  const segmenter = new Intl.Segmenter();
  return {
    width: (part) => stringWidth(part),
    characters: (part) => Array.from(segmenter.segment(part), ({ segment }) => segment),
  };
}
