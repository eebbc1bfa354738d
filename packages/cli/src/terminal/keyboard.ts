import type { Host } from '../host';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_Z = '\x1a';
/** A paste can arrive in pieces. Input within this time of its last piece is still the paste. */
const PASTE_GAP_MS = 60;

/** Ends play from wherever it is waiting: the player pressed Ctrl-C, or their input has ended. */
export class Stop extends Error {
  readonly isInterrupt: boolean;

  constructor(isInterrupt: boolean) {
    super(isInterrupt ? 'Interrupted' : 'End of input');
    this.isInterrupt = isInterrupt;
  }
}

interface Listener {
  readonly onKeys: (keys: string) => void;
  readonly onStop: (stop: Stop) => void;
  /** A line editor gives Ctrl-D its own meaning. */
  readonly isEditing: boolean;
}

/**
 * A terminal's input. It is always being read, and keys that nothing is waiting for are dropped, so they cannot
 * answer a later prompt. Without raw mode, the terminal edits each line itself and keys arrive a line at a time.
 */
export class Keyboard {
  readonly isRaw: boolean;
  readonly #host: Host;
  readonly #onSuspend: () => void;
  #listener: Listener | undefined;
  #stop: Stop | undefined;
  #pasteEnds = 0;

  constructor(host: Host, isRaw: boolean, onSuspend: () => void) {
    this.isRaw = isRaw;
    this.#host = host;
    this.#onSuspend = onSuspend;
    if (isRaw) host.stdin.setRawMode(true);
    host.stdin.setEncoding('utf8');
    host.stdin.on('data', (keys: string) => this.#receive(keys));
    for (const event of ['end', 'error']) host.stdin.on(event, () => this.stop(new Stop(false)));
  }

  #receive(keys: string): void {
    const now = this.#host.now();
    if (keys.includes(CTRL_C)) this.stop(new Stop(true));
    else if (keys === CTRL_D && !this.#listener?.isEditing) this.stop(new Stop(false));
    else if (keys === CTRL_Z && process.platform !== 'win32') this.#suspend();
    else if (now < this.#pasteEnds) this.#pasteEnds = now + PASTE_GAP_MS;
    else {
      const [line = keys] = /^[^\r\n]*(?:\r\n?|\n)/.exec(keys) ?? [];
      if (line !== keys) this.#pasteEnds = now + PASTE_GAP_MS;
      this.#listener?.onKeys(line);
    }
  }

  #suspend(): void {
    this.#onSuspend();
    this.#host.stdin.setRawMode(false);
    // The whole process group stops, as it would have if the terminal had sent the signal. This returns on `fg`.
    process.kill(0, 'SIGTSTP');
    this.#host.stdin.setRawMode(true);
  }

  /** Makes this wait and every later one throw. */
  stop(stop: Stop): void {
    this.#stop ??= stop;
    this.#listener?.onStop(this.#stop);
  }

  /** Gives keys to `onKeys` until it calls `done`, or for `ms` if that comes first. Throws a `Stop`. */
  listen<T>(
    onKeys: (keys: string, done: (result: T) => void) => void,
    { ms, isEditing = false }: { ms?: number; isEditing?: boolean } = {},
  ): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#stop) throw this.#stop;
      const settle = (finish: () => void): void => {
        clearTimeout(timer);
        this.#listener = undefined;
        finish();
      };
      const timer = ms === undefined ? undefined : setTimeout(() => settle(() => resolve(undefined)), ms);
      this.#listener = {
        isEditing,
        onKeys: (keys) => onKeys(keys, (result) => settle(() => resolve(result))),
        onStop: (stop) => settle(() => reject(stop)),
      };
    });
  }

  /** Waits for a key, or for `ms`, and says whether one was pressed. */
  async key(ms?: number): Promise<boolean> {
    return (await this.listen<boolean>((_, done) => done(true), { ms })) ?? false;
  }

  /** Waits for `ms`, dropping any keys. */
  async sleep(ms: number): Promise<void> {
    await this.listen(() => {}, { ms });
  }

  /** Drops keys that have already been typed, and the rest of a paste. */
  async drain(): Promise<void> {
    // Two turns of the event loop are sure to include a poll for input.
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    while (this.#host.now() < this.#pasteEnds) await this.sleep(PASTE_GAP_MS);
  }

  close(): void {
    const { stdin } = this.#host;
    if (this.isRaw && stdin.readable) stdin.setRawMode(false);
    stdin.pause();
  }
}
