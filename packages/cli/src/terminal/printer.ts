import type { Output, Prompt, Tone } from '@emptydesk/core';
import { cleanText } from '@emptydesk/core/player';
import type { Pacer } from './pacer';
import type { Paint, Screen, Span } from './screen';
import { tileKey, tileRow } from './tiles';

type Say = Extract<Output, { type: 'say' }>;

/** Turns outputs into text on the screen. Without a pacer, nothing waits. */
export class Printer {
  readonly #screen: Screen;
  readonly #pacer: Pacer | undefined;
  readonly #isPlain: boolean;
  /** What was printed last. Lines of one group stay together, and anything else gets a blank line before it. */
  #group = 'top';

  constructor(screen: Screen, isPlain: boolean, pacer?: Pacer) {
    this.#screen = screen;
    this.#isPlain = isPlain;
    this.#pacer = pacer;
  }

  /** `status` is the line of stats that stands above a prompt. */
  async print(output: Output, status: string): Promise<void> {
    const { chalk } = this.#screen;
    switch (output.type) {
      case 'title':
        return this.#banner(output.text, output.art);
      case 'heading':
        return this.#line([[output.text, chalk.bold.underline]]);
      case 'say':
        return this.#say(output);
      case 'stat':
      case 'journal':
      case 'setting':
        return this.#line([[output.text, chalk.cyan]], 'change');
      case 'flash':
        return this.#flash(output.text, output.seconds);
      case 'tiles':
        return this.#line(this.#screen.canRedraw ? tileRow(chalk, output) : [[output.text]], 'tiles');
      case 'pause':
        return output.ms === undefined ? this.#waitForReader() : this.#pacer?.delay(output.ms);
      case 'clear':
        return this.#clear();
      case 'rejected':
        return this.#line([[cleanText(output.text), chalk.red]]);
      case 'prompt':
        return this.#prompt(output.prompt, status);
      case 'ending':
        return this.#banner(output.text, []);
      default:
        return this.#unknown(output);
    }
  }

  /** Output types may grow, and every one has its text. */
  async #unknown({ text }: { readonly text: string }): Promise<void> {
    if (text) await this.#line([[text]]);
  }

  #space(group = ''): void {
    if (this.#group !== 'top' && (group === '' || group !== this.#group)) this.#screen.write('\n');
    this.#group = group;
  }

  #line(spans: readonly Span[], group?: string): Promise<void> {
    this.#space(group);
    return this.#screen.paragraph(spans);
  }

  #paintFor(tone: Tone): Paint | undefined {
    const { chalk } = this.#screen;
    const paints: Partial<Record<Tone, Paint>> = {
      thought: chalk.gray.italic,
      system: chalk.magenta,
      success: chalk.green,
      warning: chalk.yellow,
      error: chalk.red,
    };
    return paints[tone];
  }

  async #say({ tone, text, plain, speaker, pace = 1 }: Say): Promise<void> {
    const screen = this.#screen;
    const pacer = this.#pacer;
    const prefix = speaker === undefined ? '' : `${speaker}: `;
    const words = this.#isPlain ? plain : text.slice(prefix.length);
    // Without colour, brackets tell a thought from narration.
    const body = tone === 'thought' && screen.chalk.level === 0 && screen.canRedraw ? `(${words})` : words;
    this.#space(tone === 'system' ? tone : '');
    const spans: Span[] = [
      [prefix, screen.chalk.bold],
      [body, this.#paintFor(tone)],
    ];
    await screen.paragraph(spans, {
      hang: pace === 0 ? 2 : 0,
      tick: pacer?.isAnimated ? () => pacer.afterCharacter(pace) : undefined,
    });
    await pacer?.afterParagraph(pace);
  }

  async #banner(words: string, art: readonly string[]): Promise<void> {
    const screen = this.#screen;
    const { bold } = screen.chalk;
    this.#space();
    if (!this.#isPlain) {
      if (art.length > 0 && (await screen.centred(art, bold)) && screen.canRedraw) return;
      if (await screen.centred([words], bold)) return;
    }
    await screen.paragraph([[words, bold]]);
  }

  async #flash(text: string, seconds: number): Promise<void> {
    if (this.#screen.canRedraw) return this.#pacer?.flash(text, seconds);
    await this.#line([[text, this.#screen.chalk.bold]]);
    await this.#waitForReader();
  }

  async #waitForReader(): Promise<void> {
    if (!this.#pacer) return;
    this.#space();
    await this.#pacer.waitForReader();
    // The line that asked for a key has been erased, and the blank line above it remains.
    if (this.#screen.canRedraw) this.#group = 'top';
  }

  #clear(): void {
    if (!this.#screen.canRedraw) return;
    this.#screen.clear();
    this.#group = 'top';
  }

  async #prompt(prompt: Prompt, status: string): Promise<void> {
    const screen = this.#screen;
    const { chalk } = screen;
    this.#space();
    if (status) await screen.paragraph([[status, chalk.cyan]]);
    if (!this.#isPlain) screen.write(`${chalk.dim('─'.repeat(screen.width))}\n`);
    const rows = prompt.kind === 'text' && screen.canRedraw ? (prompt.board?.rows ?? []) : [];
    for (const row of rows) await screen.paragraph(tileRow(chalk, row));
    if (rows.length > 0) {
      screen.write('\n');
      await screen.paragraph(tileKey(chalk));
    }
    await screen.paragraph([[prompt.label, chalk.bold]]);
    for (const { key, label } of prompt.kind === 'choice' ? prompt.options : []) {
      await screen.paragraph([[`  ${key}. `, chalk.bold], [label]], { hang: key.length + 4 });
    }
  }
}
