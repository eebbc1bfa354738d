import stringWidth from 'fast-string-width';
import type { Screen } from './screen';
import { wrap } from './wrap';

const PHONE_COLUMNS = 44;
const BORDER_COLUMNS = 4;

/** A phone's message: its sender, and under that its text in a rounded box. */
export function boxed({ chalk, width }: Screen, sender: string, text: string): string {
  const lines = wrap(text, Math.max(1, Math.min(PHONE_COLUMNS, width() - BORDER_COLUMNS)), 0).split('\n');
  const inner = Math.max(...lines.map((line) => stringWidth(line)));
  const side = chalk.blue('│');
  const rule = '─'.repeat(inner + 2);
  const rows = lines.map((line) => `${side} ${line}${' '.repeat(inner - stringWidth(line))} ${side}`);
  return [`  ${chalk.bold(sender)}`, chalk.blue(`╭${rule}╮`), ...rows, chalk.blue(`└${rule}╯`), ''].join('\n');
}
