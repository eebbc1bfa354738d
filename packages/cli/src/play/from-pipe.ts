import { once } from 'node:events';
import { type Controls, type Cue, cleanText } from '@emptydesk/core/player';
import { EXIT } from '../failure';
import { readLines } from '../files/read-lines';
import type { Host } from '../host';
import { createPrinter } from '../terminal/printer';
import { openScreen } from '../terminal/screen';

const MAX_ECHO_LENGTH = 1000;

/** Connects a game to answers from a pipe or a file, and gives its renderer. `done` gets the exit status. */
export function fromPipe(
  host: Host,
  controls: Controls,
  done: (status: number | Promise<number>) => void,
): (cue: Cue) => void {
  const screen = openScreen(host, controls.settings());
  const print = createPrinter(screen, controls.words);

  let status: number = EXIT.ok;

  async function answerAll(): Promise<number> {
    for await (const text of readLines(host.stdin)) {
      screen.write(`${[...text].length > MAX_ECHO_LENGTH ? '' : cleanText(text)}\n`);
      controls.send({ type: 'input', text });
      if (!controls.game()) return status;
      if (host.stdout.writableNeedDrain) await once(host.stdout, 'drain');
    }
    screen.write('\n');
    return status;
  }

  process.on('SIGINT', () => {
    screen.write(`\n${controls.words().interrupted}\n`);
    process.exit(EXIT.interrupted);
  });
  // The game opens first, and may be over at once.
  queueMicrotask(() => done(controls.game() ? answerAll() : EXIT.ok));
  return (cue) => {
    print(cue);
    if (cue.type === 'rejected' && cue.reason === 'story-fault') status = EXIT.failure;
    if (cue.type === 'prompt') screen.write('> ');
  };
}
