import { createInterface, type Interface } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Screen } from './screen';

/** The line that is being typed, with editing keys and a history. A terminal that cannot redraw edits it itself. */
export function createLineEditor(stdout: NodeJS.WriteStream, screen: Screen) {
  const marker = screen.chalk.bold.green('> ');
  // The editor gets only the keys that are meant for it, through a stream of its own.
  let input = new PassThrough();
  let editor: Interface | undefined;
  const history: string[] = [];
  let unedited = '';

  /** Shows the line, with `above` over it. */
  function show(above: string): void {
    const prompt = above ? `${above}\n${marker}` : marker;
    if (screen.canRedraw) editor ??= createInterface({ input, output: stdout, terminal: true, history });
    else screen.write(prompt);
    editor?.setPrompt(prompt);
    editor?.prompt(true);
  }

  function type(keys: string): void {
    if (editor) input.write(keys);
    else unedited += keys;
  }

  const draft = (): string => editor?.line ?? unedited;

  /** Ends the line, and adds it to the history. */
  function finish(): void {
    editor?.once('history', (lines) => history.splice(0, history.length, ...lines));
    editor?.write(null, { name: 'return' });
    editor?.close();
    input = new PassThrough();
    editor = undefined;
    unedited = '';
  }

  /** A key was not meant. If the terminal edits its own lines, that key was an Enter, and the line has gone with it. */
  function ignore(): void {
    unedited = '';
  }

  function clear(): void {
    editor?.write(null, { ctrl: true, name: 'e' });
    editor?.write(null, { ctrl: true, name: 'u' });
  }

  return { clear, ignore, show, type, draft, finish };
}
