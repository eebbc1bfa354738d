import { cleanText } from '@emptydesk/core/player';
import { EXIT } from '../failure';
import { readLines } from '../files/read-lines';
import type { Settings } from '../files/settings';
import type { Host } from '../host';
import { Stop } from '../terminal/keyboard';
import { Printer } from '../terminal/printer';
import { Screen } from '../terminal/screen';
import { type Console, TERMINATED } from './console';

const MAX_ECHO_LENGTH = 1000;

/** A console for answers from a pipe or a file. Nothing waits and nothing is timed. */
export function pipedConsole(host: Host, settings: Settings): Console {
  const screen = new Screen(host, settings);
  const printer = new Printer(screen, settings.plain);
  const lines = readLines(host.stdin);

  process.on('SIGINT', () => {
    screen.write(`\n${TERMINATED}\n`);
    process.exit(EXIT.interrupted);
  });

  return {
    isInteractive: false,
    async show(output, status) {
      for (const each of output) await printer.print(each, status);
    },
    async read() {
      screen.write('> ');
      const { done, value: text } = await lines.next();
      screen.write(`${done || [...text].length > MAX_ECHO_LENGTH ? '' : cleanText(text)}\n`);
      if (done) throw new Stop(false);
      return { type: 'input', text };
    },
    close() {
      host.stdin.destroy();
    },
  };
}
