import { note } from '@emptydesk/core/player';
import type { Settings } from '../files/settings';
import type { Host } from '../host';
import { Keyboard, Stop } from '../terminal/keyboard';
import { LineEditor } from '../terminal/line-editor';
import { Pacer } from '../terminal/pacer';
import { Printer } from '../terminal/printer';
import { Screen } from '../terminal/screen';
import { type Console, TERMINATED } from './console';

/** A console for a person at a terminal. */
export function terminalConsole(host: Host, settings: Settings): Console {
  const screen = new Screen(host, settings);
  const keyboard = new Keyboard(host, screen.canRedraw, () => screen.showCursor(true));
  const pacer = new Pacer(host, screen, keyboard, settings);
  const printer = new Printer(screen, settings.plain, pacer);
  const editor = new LineEditor(host, keyboard);
  const hasClock = settings.timers && !settings.plain;
  let welcome = [
    note(`${pacer.isAnimated ? 'Any key hurries the text. ' : ''}Type /help at any prompt for the commands.`),
  ];

  process.on('SIGINT', () => keyboard.stop(new Stop(true)));
  process.prependOnceListener('SIGTERM', () => {
    screen.restore();
    keyboard.close();
  });

  return {
    isInteractive: true,
    async show(output, status) {
      screen.showCursor(false);
      for (const each of [...welcome, ...output]) {
        if (each.type === 'setting') pacer.isFast = each.value;
        if (each.type === 'prompt') await keyboard.drain();
        await printer.print(each, status);
      }
      welcome = [];
    },
    async read(ms) {
      pacer.endPassage();
      screen.showCursor(true);
      const marker = screen.chalk.bold.green('> ');
      const text = await editor.read({ marker, ms: hasClock ? ms : undefined, hurriedAt: pacer.hurriedAt });
      if (text !== undefined) return { type: 'input', text };
      screen.write('\n');
      return { type: 'timeout' };
    },
    close(isInterrupt) {
      screen.restore();
      keyboard.close();
      screen.write(isInterrupt ? `\n\n${screen.chalk.red(TERMINATED)}\n` : '\n');
    },
  };
}
