import { Chalk, type ChalkInstance } from 'chalk';
import type { Settings } from '../files/settings';
import type { Host } from '../host';
import { type Ruler, rulerFor } from './width';

const MAX_WIDTH = 80;
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';
const ENTER_OVERLAY = '\x1b[?1049h';
const LEAVE_OVERLAY = '\x1b[?1049l';

export type Paint = (text: string) => string;

/** A stretch of a paragraph in one style. */
export type Span = readonly [text: string, paint?: Paint];

export interface Flow {
  /** Columns by which lines after the first are indented. */
  readonly hang?: number;
  /** Gives the wait after each character, or nothing once the text should appear at once. */
  readonly tick?: () => Promise<void> | undefined;
}

/** Standard output, with wrapping, colour and the few control sequences that the game uses. */
export class Screen {
  readonly chalk: ChalkInstance;
  /** Whether the cursor may be moved. If not, text is only ever added. */
  readonly canRedraw: boolean;
  readonly #stdout: NodeJS.WriteStream;
  readonly #wraps: boolean;
  #isOverlaid = false;
  #isCursorHidden = false;

  constructor({ stdin, stdout, env }: Host, { color, plain }: Settings) {
    const isCapable = Boolean(stdout.isTTY) && env.TERM !== 'dumb';
    this.chalk = new Chalk({ level: isCapable && color && !plain && !env.NO_COLOR ? 1 : 0 });
    this.canRedraw = isCapable && !plain && Boolean(stdin.isTTY);
    this.#stdout = stdout;
    this.#wraps = Boolean(stdout.isTTY) && !plain;
  }

  /** Read afresh for each word, so that text follows a resize. */
  get width(): number {
    return Math.min(this.#stdout.columns || MAX_WIDTH, MAX_WIDTH);
  }

  write(text: string): void {
    if (text !== '') this.#stdout.write(text);
  }

  /** Writes a paragraph, breaking lines between words. */
  async paragraph(spans: readonly Span[], { hang = 0, tick }: Flow = {}): Promise<void> {
    const ruler = await rulerFor(spans.map(([text]) => text).join(''));
    let written = '';
    for (const [piece, paint = String] of this.#layOut(spans, ruler, hang)) {
      let rest = piece;
      for (const character of tick && piece.trim() !== '' ? ruler.characters(piece) : []) {
        const waiting = tick?.();
        if (!waiting) break;
        this.write(written + paint(character));
        written = '';
        rest = rest.slice(character.length);
        await waiting;
      }
      written += rest && paint(rest);
    }
    this.write(`${written}\n`);
  }

  /** The words of the spans with the spaces and line breaks between them. A word too long for any line is split. */
  *#layOut(spans: readonly Span[], ruler: Ruler, hang: number): Generator<Span> {
    if (!this.#wraps) return yield* spans;
    let column = 0;
    let gap = '';
    for (const [text, paint] of spans) {
      for (const token of text.match(/ +|\n|[^ \n]+/g) ?? []) {
        if (token.startsWith(' ')) {
          gap += token;
          continue;
        }
        for (const word of ruler.width(token) > this.width - hang ? ruler.characters(token) : [token]) {
          const width = ruler.width(word);
          const breaks = word === '\n' || (column > hang && column + gap.length + width > this.width);
          if (breaks) yield [`\n${' '.repeat(hang)}`];
          else column += gap.length;
          if (word !== '\n') yield [breaks ? word : gap + word, paint];
          column = (breaks ? hang : column) + width;
          gap = '';
        }
      }
    }
  }

  /** Writes lines as one block in the middle of the text column. Gives false, and writes nothing, if they do not fit. */
  async centred(lines: readonly string[], paint: Paint): Promise<boolean> {
    const ruler = await rulerFor(lines.join(''));
    const spare = this.width - Math.max(...lines.map(ruler.width));
    if (spare < 0) return false;
    this.write(lines.map((line) => `${line && ' '.repeat(Math.floor(spare / 2)) + paint(line)}\n`).join(''));
    return true;
  }

  /** Scrolls what is on the screen into the scrollback. Erasing it would lose the player's own earlier output. */
  clear(): void {
    this.write('\n'.repeat(this.#stdout.rows || 0) + HOME);
  }

  /** Starts a blank page that has no scrollback, or blanks it again. */
  openOverlay(): void {
    this.write(`${this.#isOverlaid ? '' : ENTER_OVERLAY}${HOME}${ERASE_BELOW}`);
    this.#isOverlaid = true;
  }

  closeOverlay(): void {
    if (this.#isOverlaid) this.write(HOME + ERASE_BELOW + LEAVE_OVERLAY);
    this.#isOverlaid = false;
  }

  showCursor(isShown: boolean): void {
    if (!this.canRedraw || this.#isCursorHidden !== isShown) return;
    this.write(isShown ? SHOW_CURSOR : HIDE_CURSOR);
    this.#isCursorHidden = !isShown;
  }

  eraseLine(): void {
    this.write(`\r${ERASE_BELOW}`);
  }

  /** Leaves the terminal as it was found. */
  restore(): void {
    this.closeOverlay();
    this.showCursor(true);
  }
}
