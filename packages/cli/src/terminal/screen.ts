import type { Settings } from '@emptydesk/core/player';
import { Chalk } from 'chalk';
import stringWidth from 'fast-string-width';
import type { Host } from '../host';
import { wrap } from './wrap';

const MAX_WIDTH = 80;
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';
const ENTER_OVERLAY = '\x1b[?1049h';
const LEAVE_OVERLAY = '\x1b[?1049l';

export type Paint = (text: string) => string;
export type Screen = ReturnType<typeof openScreen>;

/** Whether standard output understands control sequences. */
export function isCapable({ stdout, env }: Host): boolean {
  return Boolean(stdout.isTTY) && env.TERM !== 'dumb';
}

/** Standard output, with wrapping, colour and the few control sequences that the game uses. */
export function openScreen(host: Host, { color, plain }: Settings) {
  const { stdout, env } = host;
  /** Whether the cursor may be moved. If not, text is only ever added. */
  const canRedraw = isCapable(host) && !plain && Boolean(host.stdin.isTTY);
  const width = (): number => Math.min(stdout.columns || MAX_WIDTH, MAX_WIDTH);
  const write = (text: string): void => void (text && stdout.write(text));
  const control = (sequence: string): void => write(canRedraw ? sequence : '');
  let isOverlaid = false;

  /** Opens or closes a blank page that has no scrollback. */
  function overlay(isOpen: boolean): void {
    if (isOpen !== isOverlaid)
      control(isOpen ? ENTER_OVERLAY + HOME + ERASE_BELOW : HOME + ERASE_BELOW + LEAVE_OVERLAY);
    isOverlaid = isOpen;
  }

  return {
    canRedraw,
    isPlain: plain,
    width,
    write,
    overlay,
    chalk: new Chalk({ level: isCapable(host) && color && !plain && !env.NO_COLOR ? 1 : 0 }),
    wrap: (text: string, hang = 0): string => (stdout.isTTY && !plain ? wrap(text, width(), hang) : text),
    /** Lines as one block in the middle of the text column, if they fit. */
    centred(lines: readonly string[]): string | undefined {
      const spare = width() - Math.max(...lines.map((line) => stringWidth(line)));
      if (plain || lines.length === 0 || spare < 0) return undefined;
      return lines.map((line) => line && ' '.repeat(Math.floor(spare / 2)) + line).join('\n');
    },
    /** Scrolls what is on the screen into the scrollback. Erasing it would lose the player's own earlier output. */
    clear: (): void => control('\n'.repeat(stdout.rows || 0) + HOME),
    showCursor: (isShown: boolean): void => control(isShown ? SHOW_CURSOR : HIDE_CURSOR),
    eraseLine: (): void => control(`\r${ERASE_BELOW}`),
  };
}
