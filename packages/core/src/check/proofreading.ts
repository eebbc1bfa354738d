/** Chinese and Japanese have no spaces, and are counted by the character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

export interface ProofreadingText {
  readonly title: string;
  /** The plain text whose words are counted. A repeat counts once. */
  readonly prose: readonly string[];
  /** Why lines may be missing. */
  readonly caveat: string | undefined;
  /** Each scene's name, with its paragraphs in Markdown. */
  readonly sections: readonly (readonly [name: string, paragraphs: readonly string[]])[];
}

/** Text that stays text in Markdown. */
export const escaped = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>&~|]/g, '\\$&')
    .replace(/^ *(\d*)([#+=-]|(?<=\d)[.)])(?=[\s#+=-]|$)/gm, '$1\\$2')
    .replace(/ *\n\s*/g, '\\\n');

/** A story's words as Markdown, under its title and a word count. */
export function proofreadingText({ title, prose, caveat, sections }: ProofreadingText): string {
  const words = [...new Set(prose)].flatMap((text) => text.match(WORD) ?? []).length;
  const paragraphs = [
    `# ${escaped(title)}`,
    `${words} ${words === 1 ? 'word' : 'words'}.`,
    ...(caveat === undefined ? [] : [caveat]),
    ...sections.flatMap(([name, lines]) => (lines.length > 0 ? [`## ${escaped(name)}`, ...lines] : [])),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
