import { PassThrough } from 'node:stream';
import type { Host } from '../host';
import { type Keyboard, Stop } from './keyboard';

/** An Enter this soon after a key that hurried the text is a second try at hurrying, and not an empty answer. */
const HURRY_ECHO_MS = 350;

export interface LineRequest {
  readonly marker: string;
  /** The time allowed, if the prompt is on a clock. */
  readonly ms: number | undefined;
  /** When a key last hurried the text. */
  readonly hurriedAt: number;
}

/** Reads lines with editing keys and a history of earlier answers. */
export class LineEditor {
  readonly #host: Host;
  readonly #keyboard: Keyboard;
  #history: string[] = [];

  constructor(host: Host, keyboard: Keyboard) {
    this.#host = host;
    this.#keyboard = keyboard;
  }

  /** Gives the line, or `undefined` if the time ran out. */
  async read({ marker, ms, hurriedAt }: LineRequest): Promise<string | undefined> {
    const { stdout, now } = this.#host;
    const deadline = now() + (ms ?? Number.POSITIVE_INFINITY);
    const prompt = (): string =>
      ms === undefined ? marker : `Time remaining: ${Math.max(0, Math.ceil((deadline - now()) / 1000))}\n${marker}`;
    if (!this.#keyboard.isRaw) {
      stdout.write(prompt());
      return this.#keyboard.listen<string>((line, done) => done(line.replace(/[\r\n]+$/, '')), { ms });
    }
    // A still prompt goes up before the editor is loaded, which takes a noticeable part of the start-up.
    if (ms === undefined) stdout.write(marker);
    const { createInterface }: typeof import('node:readline') = require('node:readline');
    // The editor gets only the keys that are meant for it, through a stream of its own.
    const input = new PassThrough();
    const editor = createInterface({ input, output: stdout, terminal: true, prompt: prompt(), history: this.#history });
    let submit = (_line: string): void => {};
    editor.on('line', (line) => submit(line));
    editor.on('history', (history) => {
      this.#history = history;
    });
    const endInput = (): void => this.#keyboard.stop(new Stop(false));
    editor.on('close', endInput);
    if (ms !== undefined) editor.prompt();
    const redraw = (): void => {
      if (editor.getPrompt() === prompt()) return;
      editor.setPrompt(prompt());
      editor.prompt(true);
    };
    const ticker = ms === undefined ? undefined : setInterval(redraw, 100);
    try {
      const feed = (keys: string, done: (line: string) => void): void => {
        if (/^[\r\n]+$/.test(keys) && editor.line === '' && now() - hurriedAt < HURRY_ECHO_MS) return;
        submit = done;
        // Given several keys at once, readline puts them at the end of the line and not at the cursor.
        for (const key of keys) input.write(key);
      };
      return await this.#keyboard.listen(feed, { ms, isEditing: true });
    } finally {
      clearInterval(ticker);
      editor.off('close', endInput).close();
    }
  }
}
