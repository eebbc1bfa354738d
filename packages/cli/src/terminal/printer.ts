import type { Tone } from '@emptydesk/core';
import { type Cue, cleanText, type Messages, menuLines } from '@emptydesk/core/player';
import { boxed } from './bubble';
import { layOut } from './paragraph';
import type { Paint, Screen } from './screen';
import { tileKey, tileRow } from './tiles';

/** Gives a renderer that turns cues into text on the screen. */
export function createPrinter(screen: Screen, words: () => Messages): (cue: Cue) => void {
  const { chalk, canRedraw, write } = screen;
  const paints: Partial<Record<Tone, Paint>> = {
    thought: chalk.gray.italic,
    system: chalk.magenta,
    success: chalk.green,
    warning: chalk.yellow,
    error: chalk.red,
  };
  /** What was printed last. Lines of one group stay together, and anything else gets a blank line before it. */
  let lastGroup = 'top';
  let typeOn: ((share: number) => string) | undefined;

  function space(group = ''): void {
    if (lastGroup !== 'top' && (group === '' || group !== lastGroup)) write('\n');
    lastGroup = group;
  }

  function line(text: string, paint: Paint = String, group = ''): void {
    space(group);
    write(`${paint(screen.wrap(text))}\n`);
  }

  const reveal = (share: number): void => write(typeOn ? typeOn(share) + (share === 1 ? '\n' : '') : '');

  /** A message arrives whole, in a box. */
  function bubble({ speaker = '', parts }: Extract<Cue, { type: 'say' }>): void {
    space();
    write(boxed(screen, speaker, parts.map(({ text }) => text).join('')));
    typeOn = undefined;
  }

  function say(cue: Extract<Cue, { type: 'say' }>): void {
    space(cue.tone === 'system' ? cue.tone : '');
    typeOn = layOut(screen, cue, paints[cue.tone] ?? String);
    if (!cue.isTyped) reveal(1);
  }

  function picture({ text, art = [] }: Extract<Cue, { type: 'picture' }>): void {
    const drawn = screen.centred(art);
    space();
    write(`${drawn ? `${drawn}\n` : ''}${chalk.dim(screen.wrap(text))}\n`);
  }

  function banner(text: string, art: readonly string[] = []): void {
    const picture = screen.centred(art);
    const caption = picture && canRedraw ? undefined : (screen.centred([text]) ?? screen.wrap(text));
    space();
    write(`${chalk.bold([picture, caption].filter(Boolean).join('\n'))}\n`);
  }

  function ask({ prompt, status }: Extract<Cue, { type: 'prompt' }>): void {
    const rows = prompt.kind === 'text' && canRedraw ? (prompt.board?.rows ?? []) : [];
    const lines = [
      status && chalk.cyan(screen.wrap(status)),
      !screen.isPlain && chalk.dim('─'.repeat(screen.width())),
      ...rows.map((row) => tileRow(chalk, row)),
      rows.length > 0 && `\n${tileKey(chalk, words())}`,
      chalk.bold(screen.wrap(prompt.label)),
      ...menuLines(prompt).map(({ key = '-', id, label }) => {
        const text = screen.wrap(`  ${key}. ${label}`, key.length + 4);
        return id === undefined ? chalk.dim(text) : text.replace(`${key}.`, chalk.bold(`${key}.`));
      }),
    ];
    space();
    write(`${lines.filter(Boolean).join('\n')}\n`);
  }

  return (cue) => {
    switch (cue.type) {
      case 'title':
        return banner(cue.text, cue.art);
      case 'ending':
        return banner(cue.text);
      case 'heading':
        return line(cue.text, chalk.bold.underline);
      case 'say':
        return cue.isMessage && canRedraw ? bubble(cue) : say(cue);
      case 'picture':
        return picture(cue);
      case 'sound':
        return line(cue.text, chalk.dim);
      case 'reveal':
        return reveal(cue.share);
      case 'stat':
      case 'journal':
      case 'setting':
        return line(cue.text, chalk.cyan, 'change');
      case 'notice':
        return line(cue.text, paints[cue.tone]);
      case 'rejected':
        return line(cleanText(cue.text), chalk.red);
      case 'tiles':
        space('tiles');
        return write(`${canRedraw ? tileRow(chalk, cue) : screen.wrap(cue.text)}\n`);
      case 'flash':
        if (!canRedraw) return line(cue.text, chalk.bold);
        screen.overlay(true);
        return write(`\n\n${chalk.bold(screen.centred([cue.text]) ?? screen.wrap(cue.text))}\n\n`);
      case 'wait':
        space();
        // On a screen that can erase the label, the blank line above it remains.
        if (canRedraw) lastGroup = 'top';
        return write(chalk.dim(`[${cue.label}]`));
      case 'clear':
        if (canRedraw) lastGroup = 'top';
        return screen.clear();
      case 'prompt':
        return ask(cue);
      default:
        // Output types may grow, and every one has its text.
        return cue.text ? line(cue.text) : undefined;
    }
  };
}
